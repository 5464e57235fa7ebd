// Settings as rows of buttons, and the panel that stands beside the felt.
import { buttonId } from "./buttons.js";
import { html } from "./dom.js";
import { cardName, withCards } from "./faces.js";

function settingButton(button, press, attributes = {}, label = withCards(button.label)) {
  const node = html(
    "button",
    {
      class: "hl-button",
      type: "button",
      "aria-pressed": button.on,
      // The same after a redraw, so that the focus can be put back.
      "data-key": buttonId(button),
      ...attributes,
    },
    html("span", {}, ...label),
  );
  node.addEventListener("click", (event) => press(button, event));
  return node;
}

/** A choice with no label is a list of switches, each on or off by itself. */
export function choiceRows(choices = [], press) {
  return choices.map(({ label, buttons }) =>
    html(
      "div",
      { class: label ? "hl-choice" : "hl-toggles", role: "group", "aria-label": label || null },
      label && html("span", {}, label),
      html("div", {}, ...buttons.map((button) => settingButton(button, press))),
    ),
  );
}

function deckRow(buttons, press) {
  const cards = buttons.map((button) =>
    settingButton(button, press, { "aria-label": cardName(button.value) }),
  );
  return html("div", { class: "hl-deck" }, ...cards);
}

function section([heading, steps]) {
  const rows = steps.map(([question, answer]) =>
    html("li", {}, html("span", {}, ...withCards(question)), html("b", {}, ...withCards(answer))),
  );
  return html("div", {}, html("b", {}, ...withCards(heading)), html("ol", {}, ...rows));
}

export function asideContent({ title, sections = [], deck = [], choices }, press) {
  return [
    ...(title ? [html("b", { class: "hl-title" }, title)] : []),
    ...sections.map(section),
    ...(deck.length ? [html("div", {}, ...deck.map((row) => deckRow(row, press)))] : []),
    ...choiceRows(choices, press),
  ];
}

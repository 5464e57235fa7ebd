// Settings as rows of buttons, and the panel that stands beside the felt.
import { buttonId } from "./buttons.js";
import { dealChart, ideaLink, rankingList } from "./coach.js";
import { html } from "./dom.js";
import { cardName, withCards } from "./faces.js";

function settingButton(button, press, attributes = {}, label = withCards(button.label)) {
  const node = html(
    "button",
    {
      class: "hl-button",
      type: "button",
      "aria-pressed": button.on,
      "aria-disabled": button.off ? true : null,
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

function asideHeading(title, buttons, press) {
  return html(
    "div",
    { class: "hl-choice" },
    html("b", { class: "hl-title" }, ...withCards(title)),
    ...buttons.map((button) => settingButton(button, press)),
  );
}

export function asideContent(aside, press) {
  const { title, chart, paragraphs = [], idea, ranking, sections = [], deck = [], choices } = aside;
  // With a ranking, the choices go above it, as it may be longer than the panel.
  return [
    title && asideHeading(title, aside.beside_title ?? [], press),
    ...(chart || ranking ? choiceRows(choices, press) : []),
    chart?.length > 0 && dealChart(chart, press),
    ...paragraphs.map((text) =>
      html("p", {}, ...withCards(text), " ", idea ? ideaLink(idea) : null),
    ),
    ranking && rankingList(ranking, press),
    ...sections.map(section),
    deck.length > 0 && html("div", {}, ...deck.map((row) => deckRow(row, press))),
    ...(chart || ranking ? [] : choiceRows(choices, press)),
    aside.buttons && asideHeading("", aside.buttons, press),
  ].filter(Boolean);
}

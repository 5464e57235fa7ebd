// What opens over the felt: the More menu and the things that it looks up.
import { choiceRows } from "./choices.js";
import { copyText, html } from "./dom.js";
import { cardFace, cardName, withCards } from "./faces.js";
import { SPEEDS } from "./preferences.js";
import { scoreSheet } from "./sheet.js";

export function plainButton(label, onClick, attributes = {}) {
  const button = html("button", { class: "hl-button", type: "button", ...attributes }, label);
  button.addEventListener("click", onClick);
  return button;
}

function lastTrickPanel(scene) {
  const cards = (scene.last_trick ?? []).map(([seat, code], place) => {
    const notes = [place === 0 && "led", seat === scene.last_winner && "won"].filter(Boolean);
    const face = html("div", { role: "img", "aria-label": cardName(code) }, cardFace(code));
    return html("li", {}, face, html("b", {}, scene.names[seat]), notes.join(", "));
  });
  return html("ol", { class: "hl-last" }, ...cards);
}

function rulesPanel(scene) {
  return html(
    "ul",
    { class: "hl-rules" },
    ...scene.rules.map((rule) => html("li", {}, ...withCards(rule))),
  );
}

/** The latest deal of a game's record, as a record of its own. docs/records.md has the format. */
function latestDeal(record) {
  const [heading, ...deals] = record.split(/^(?=deal:)/m);
  return (
    heading.replace("record: game", "record: deal").replace(/^totals:.*\n/m, "") + deals.at(-1)
  );
}

// The text is already in the page, so this works when Python has gone.
function recordPanel({ record, record_note }) {
  const text = html("textarea", { readonly: "", rows: 7, "aria-label": "Record" }, record);
  const said = html("span", { role: "status" });
  const copy = (what) => () => {
    text.value = what;
    copyText(text, said);
  };
  const hasDeals = /^deal:/m.test(record);
  const wholeGame = record.includes("record: game") && plainButton("Copy the game", copy(record));
  const buttons = html(
    "p",
    {},
    wholeGame,
    plainButton("Copy this deal", copy(hasDeals ? latestDeal(record) : record)),
    said,
  );
  return html(
    "div",
    { class: "hl-record" },
    record_note ?? "A record holds every move, and gives away every hand.",
    text,
    buttons,
  );
}

/** Each panel is on offer when the scene has what it `needs`. */
export const PANELS = {
  scores: { title: "Scores", needs: "sheet", content: scoreSheet },
  lastTrick: { title: "Last trick", needs: "last_trick", content: lastTrickPanel },
  rules: { title: "Rules", needs: "rules", content: rulesPanel },
  record: { title: "Copy the record", needs: "record", content: recordPanel },
};

function checkbox(label, name, preferences, prefer) {
  const box = html("input", { type: "checkbox", checked: preferences[name] ? "" : null });
  box.addEventListener("change", () => prefer(name, box.checked));
  return html("label", {}, box, label);
}

function speedChoice(preferences, prefer) {
  const options = Object.keys(SPEEDS).map((speed) =>
    html("option", { selected: speed === preferences.speed ? "" : null }, speed),
  );
  const select = html("select", { "aria-label": "Speed" }, ...options);
  select.addEventListener("change", () => prefer("speed", select.value));
  return html("label", {}, "Speed", select);
}

export function morePanel(scene, preferences, { press, open, prefer, toggleFullScreen }) {
  const moves = (scene.menu ?? []).map((button) =>
    plainButton(button.label, (event) => press(button, event), {
      "aria-disabled": button.off ? true : null,
    }),
  );
  const lookUps = Object.keys(PANELS).filter(
    (id) => scene[PANELS[id].needs] && scene.layout !== "lesson",
  );
  const columns = [
    moves,
    [
      ...lookUps.map((id) => plainButton(PANELS[id].title, () => open(id))),
      plainButton("Full screen", toggleFullScreen),
    ],
    [
      ...(scene.layout === "review" ? [] : [checkbox("3D view", "tilted", preferences, prefer)]),
      checkbox("Four-colour deck", "fourColours", preferences, prefer),
      ...(scene.deck ? [checkbox("Card tracker", "tracker", preferences, prefer)] : []),
      checkbox("Sound", "sound", preferences, prefer),
      speedChoice(preferences, prefer),
    ],
  ];
  const lists = columns.filter((items) => items.length).map((items) => html("div", {}, ...items));
  return html(
    "div",
    {},
    Boolean(scene.settings) &&
      html("div", { class: "hl-settings" }, ...choiceRows(scene.settings, press)),
    html("div", { class: "hl-more" }, ...lists),
  );
}

export function dialog(title, content, close) {
  const heading = html(
    "div",
    { class: "hl-dialog-head" },
    html("b", {}, title),
    plainButton("Close", close),
  );
  const body = html(
    "div",
    { class: "hl-dialog-body", tabindex: 0, role: "group", "aria-label": title },
    content,
  );
  return html("div", { class: "hl-dialog", role: "dialog", "aria-label": title }, heading, body);
}

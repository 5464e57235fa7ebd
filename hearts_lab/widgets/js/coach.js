// The coach's parts of a table: what goes under its words, the chart of a deal, and a ranking.
import { html, svg } from "./dom.js";
import { cardName, signed, spoken, withCards } from "./faces.js";

/**
 * table/protocol.py describes these.
 * @typedef {{label?: string, action: string, value?: string | number, id?: string, on?: boolean}} Button
 * @typedef {(button: Button, event: Event) => void} Press
 * @typedef {{label: string, value: number, grade: string, said: string, place: number, current: boolean}} Dot
 * @typedef {{change?: string, quiet?: string, key?: [string, string][]}} Footnotes
 * @typedef {{cards: string, tag: string, figures: string[], button?: Button}} RankedMove
 */

// A grade has a sign as well as a colour.
/** @type {Record<string, string>} */
const SIGNS = { great: "!", good: "✓", slip: "?!", mistake: "?", blunder: "??" };
const LEAST_RANGE = 8;

// A mark has a shape and a sign as well as a colour.
/** @type {Record<string, {shape: string, sign: string}>} */
const MARKS = {
  danger: { shape: "M10 1.5 19 18H1Z", sign: "M10 7.5v4.6M10 15.2v.1" },
  exit: { shape: "M1 10a9 9 0 1 0 18 0A9 9 0 1 0 1 10", sign: "M5.5 10H14M10.5 6.2l4 3.8-4 3.8" },
};

/** @param {string} mark - a card's part in the plan */
export function markIcon(mark) {
  const { shape, sign } = MARKS[mark];
  const box = {
    class: "hl-plan-mark",
    "data-mark": mark,
    viewBox: "0 0 20 20",
    "aria-hidden": true,
  };
  return svg("svg", box, svg("path", { d: shape }), svg("path", { d: sign }));
}

/** @param {Footnotes} footnotes */
export function footnoteParts({ change, quiet, key = [] }) {
  return [
    ...(change ? [html("span", {}, html("b", {}, "Change of plan. "), ...withCards(change))] : []),
    ...(quiet ? [html("small", {}, ...withCards(quiet))] : []),
    ...key.map(([mark, meaning]) => html("small", {}, markIcon(mark), meaning)),
  ];
}

/**
 * For a screen reader, which isn't shown the marks until it comes to each card.
 * @param {{footnotes?: Footnotes, marks?: [string, string][]}} scene
 */
export function footnotesSpoken({ footnotes, marks = [] }) {
  const { change, quiet, key = [] } = footnotes ?? {};
  const marked = key.map(([mark, meaning]) => {
    const cards = marks.filter(([, each]) => each === mark).map(([code]) => cardName(code));
    return `${meaning}: ${cards.join(", ")}.`;
  });
  return [change && `Change of plan. ${change}`, quiet, ...marked].filter(Boolean).join(" ");
}

/**
 * @param {Button[]} questions
 * @param {Press} press
 */
export function questionButtons(questions, press) {
  return questions.map((question) => {
    const attributes = {
      class: "hl-question",
      type: "button",
      "aria-pressed": question.on,
      "data-key": `question:${question.action}`,
    };
    const node = html("button", attributes, question.label);
    node.addEventListener("click", (/** @type {Event} */ event) => press(question, event));
    return node;
  });
}

/** @param {{name: string, chapter: string, address: string}} idea */
export function ideaLink({ name, chapter, address }) {
  if (!address) return html("span", { class: "hl-idea" }, `(See the chapter “${chapter}”.)`);
  // The Lab extension opens such a link within JupyterLab.
  const link = { class: "hl-idea", href: address, target: "_blank", "data-hl-chapter": "" };
  const title = `It calls this idea “${name}”`;
  return html("a", { ...link, title }, `Read the chapter “${chapter}”`);
}

/**
 * The score that each decision could expect. A click on one goes there.
 * @param {Dot[]} dots
 * @param {Press} press
 */
export function dealChart(dots, press) {
  const values = dots.map(({ value }) => value);
  const least = Math.floor(Math.min(0, ...values));
  const most = Math.ceil(Math.max(least + LEAST_RANGE, ...values));
  const percentDown = (/** @type {number} */ value) => (100 * (most - value)) / (most - least);
  const points = dots.map(({ value }, n) => `${n + 0.5},${percentDown(value)}`).join(" ");
  const box = {
    viewBox: `0 0 ${dots.length} 100`,
    preserveAspectRatio: "none",
    "aria-hidden": true,
  };
  const columns = dots.map(({ label, value, grade, said, place, current }) => {
    const dot = html("i", { "data-grade": grade }, SIGNS[grade] ?? "");
    dot.style.top = `${percentDown(value)}%`;
    const attributes = {
      type: "button",
      title: said,
      "aria-label": said,
      "data-key": `dot:${place}`,
    };
    const column = html(
      "button",
      { ...attributes, "aria-current": current || null },
      html("span", {}, dot),
      html("small", {}, label),
    );
    column.addEventListener("click", (/** @type {Event} */ event) =>
      press({ action: "go", value: place }, event),
    );
    return column;
  });
  return html(
    "figure",
    { class: "hl-deal-chart" },
    html(
      "div",
      { class: "hl-axis", "aria-hidden": true },
      html("small", {}, signed(most)),
      html("small", {}, signed(least)),
    ),
    html("div", { class: "hl-plot" }, svg("svg", box, svg("polyline", { points })), ...columns),
    html("figcaption", {}, "Your expected score after the pass and each trick"),
  );
}

/**
 * @param {{columns: string[], moves: RankedMove[], note: string}} ranking
 * @param {Press} press
 */
export function rankingList({ columns, moves, note }, press) {
  const cells = (/** @type {string[]} */ texts) => texts.map((text) => html("span", {}, text));
  const rows = moves.map(({ cards, tag, figures, button }) => {
    const content = [
      html("span", {}, ...withCards(cards), tag ? html("em", {}, tag) : null),
      ...cells(figures),
    ];
    if (!button) return html("div", {}, ...content);
    const said = figures.map((figure, n) => `${columns[n]} ${figure}`);
    const name = [spoken(cards), tag, ...said].filter(Boolean).join(", ");
    const row = html("button", { type: "button", "aria-label": name }, ...content);
    row.addEventListener("click", (/** @type {Event} */ event) => press(button, event));
    return row;
  });
  if (columns.length === 0) return html("div", { class: "hl-ranking hl-no-figures" }, ...rows);
  const heading = html("div", { class: "hl-columns" }, ...cells(["best first", ...columns]));
  return html("div", { class: "hl-ranking" }, heading, ...rows, html("small", {}, note));
}

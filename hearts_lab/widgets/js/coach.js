// The coach's parts of a table: the link to an idea's chapter, the chart of a deal, and a ranking.
import { html, svg } from "./dom.js";
import { signed, spoken, withCards } from "./faces.js";

/**
 * table/protocol.py describes these.
 * @typedef {{label?: string, action: string, value?: string | number, id?: string}} Button
 * @typedef {(button: Button, event: Event) => void} Press
 * @typedef {{label: string, value: number, grade: string, said: string, place: number, current: boolean}} Dot
 * @typedef {{cards: string, tag: string, figures: string[], button?: Button}} RankedMove
 */

// A grade has a sign as well as a colour.
/** @type {Record<string, string>} */
const SIGNS = { great: "!", good: "✓", slip: "?!", mistake: "?", blunder: "??" };
const LEAST_RANGE = 8;

/** @param {{name: string, chapter: string, address: string}} idea */
export function ideaLink({ name, chapter, address }) {
  if (!address) return html("span", { class: "hl-idea" }, `${name} (chapter: ${chapter})`);
  // The Lab extension opens such a link within JupyterLab.
  const link = { class: "hl-idea", href: address, target: "_blank", "data-hl-chapter": "" };
  return html("a", { ...link, title: `Read the chapter “${chapter}”` }, `${name} ›`);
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
  const heading = html("div", { class: "hl-columns" }, ...cells(["best first", ...columns]));
  return html("div", { class: "hl-ranking" }, heading, ...rows, html("small", {}, note));
}

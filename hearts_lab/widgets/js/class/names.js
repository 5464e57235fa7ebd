// The one panel of the teacher's screen that says who anybody is.
import { html } from "../dom.js";
import { box } from "../forms.js";
import { keyedButton } from "./teachers_panels.js";

/** @type {Record<string, string>} */
const SIGNS = { "first time": "✓", later: "↻", wrong: "✗", unfinished: "…", "": "·" };
const KEY =
  "✓ right first time, ↻ right later, ✗ not yet right, … begun, ✎ written, · not begun. " +
  "A number is a deal's score.";

/**
 * @param {import("./teachers_panels.js").State} state
 * @param {import("./teachers_panels.js").Actions} actions
 */
export function namesPanel({ names, work, toConfirm }, { ask, change }) {
  if (!names) return null;
  if (names.length === 0) return box("Names", html("p", {}, "There are none."));

  /**
   * @param {string} key
   * @param {string[]} labels - before and after the first press
   * @param {object} request
   */
  const twoPresses = (key, [first, second], request) =>
    toConfirm === key
      ? html(
          "span",
          { class: "hl-steps" },
          keyedButton(`sure:${key}`, second, () => ask(request), { class: "hl-button hl-sure" }),
          keyedButton(key, "Cancel", () => change({ toConfirm: "" })),
        )
      : keyedButton(key, first, () => change({ toConfirm: key }));

  const rows = names.map((student) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, html("bdi", {}, student.name)),
      html("td", {}, whereTheyAre(student)),
      html("td", { class: "hl-signs" }, ...(student.marks ?? []).map(sign)),
      html(
        "td",
        {},
        twoPresses(student.id, ["Remove", "Yes, with their answers"], {
          do: "remove",
          student: student.id,
        }),
      ),
    ),
  );
  const everybody = ["Delete all names and answers", "Yes, delete them for good"];
  return box(
    "Names",
    html("table", {}, Boolean(work) && numbersOf(work?.exercises ?? []), ...rows),
    Boolean(work) && html("p", { class: "hl-small" }, KEY),
    html("p", {}, twoPresses("all", everybody, { do: "delete-all" })),
  );
}

/** @param {unknown[]} exercises */
function numbersOf(exercises) {
  const numbers = exercises.map((_, place) => html("span", {}, String(place + 1)));
  const heading = html("th", { class: "hl-signs", scope: "col" }, ...numbers);
  return html("tr", {}, html("td"), html("td"), heading, html("td"));
}

/** @param {import("./teachers_panels.js").Student} student */
function whereTheyAre({ is_here, is_finished, place, stuck }) {
  if (is_finished) return "finished";
  if (!is_here) return "offline";
  if (place === undefined) return "here";
  return stuck ? html("b", { class: "hl-stuck" }, `! stuck on ${stuck}`) : `on ${place + 1}`;
}

/**
 * @param {string | number} mark
 * @param {number} place
 */
function sign(mark, place) {
  const label = `${place + 1}: ${mark === "" ? "not begun" : mark}`;
  const attributes = { "data-mark": mark, role: "img", "aria-label": label, title: label };
  return html("span", attributes, typeof mark === "number" ? String(mark) : (SIGNS[mark] ?? "✎"));
}

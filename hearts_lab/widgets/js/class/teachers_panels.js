// The panels of the teacher's screen that have no names in them.
import { html } from "../dom.js";
import { withCards } from "../faces.js";
import { MAIN, box } from "../forms.js";
import { plainButton } from "../panels.js";

/**
 * @typedef {{name: string, title: string, done: number, on_it: number, stuck: number,
 *   can_be_asked: boolean}} Exercise
 * @typedef {{title: string, is_set: boolean, exercises: Exercise[], begun: number,
 *   finished: number}} Work
 * @typedef {{id: string, name: string, is_here: boolean, marks?: (string | number)[],
 *   is_finished?: boolean, place?: number, stuck?: string}} Student
 *
 * @typedef {object} State - what the server has said, and what the teacher has chosen
 * @property {{url: string, qr: string}[]} addresses
 * @property {number} address - which of them is on show
 * @property {boolean} [is_on_the_network]
 * @property {number} here - how many students are
 * @property {{poll: string} | null} [question]
 * @property {Work | null} [work]
 * @property {Student[] | null} [names]
 * @property {{lines: string[], charts: string[][], files: Record<string, string>} | null} [grades]
 * @property {[string, [string, string][]][]} [course]
 * @property {string} [isBusyWith] - the request that hasn't been answered yet
 * @property {string} [toConfirm] - whom the teacher has begun to delete
 *
 * @typedef {{ask: (request: any) => void, change: (changes: object) => void}} Actions
 */

/**
 * Its key lets it keep the focus when its panel is drawn again.
 * @param {string} key
 * @param {string} label
 * @param {() => void} onClick
 * @param {object} [attributes]
 */
export function keyedButton(key, label, onClick, attributes = {}) {
  return plainButton(label, onClick, { "data-key": key, ...attributes });
}

/**
 * @param {State} state
 * @param {Actions} actions
 */
export function joinPanel({ addresses, address, is_on_the_network }, { ask, change }) {
  const { url, qr } = addresses[address % addresses.length];
  const link = html("a", { href: url, target: "_blank" }, url.replace(/^http:\/\/|\/$/g, ""));
  const words = [html("p", { class: "hl-address" }, link)];
  if (is_on_the_network) {
    const another = () => change({ address: address + 1 });
    words.unshift(html("p", {}, "Scan the code, or type this into any browser:"));
    words.push(
      html(
        "p",
        { class: "hl-small" },
        "It doesn't open? Phones have to be on the same network as this computer, and some " +
          "schools keep them apart. Then ask for hands up, and set the work on paper.",
      ),
    );
    if (addresses.length > 1) words.push(keyedButton("address", "Try another address", another));
  } else {
    words.unshift(html("p", {}, "So far, only this computer can join, at:"));
    words.push(
      keyedButton("network", "Let phones on this network join", () => ask({ do: "network" }), MAIN),
      html("p", { class: "hl-small" }, "Anybody on it can then join, but only as a student."),
    );
  }
  const code = html("img", { src: qr, alt: `A QR code for ${url}` });
  const attributes = { class: "hl-join", "data-closed": is_on_the_network ? null : "" };
  return box("Join the class", html("div", attributes, code, html("div", {}, ...words)));
}

/**
 * @param {State} state
 * @param {Actions} actions
 */
export function workPanel({ work, isBusyWith, question }, { ask }) {
  if (!work) return null;
  const rows = work.exercises.map(({ name, title, done, on_it, stuck, can_be_asked }, place) => {
    const askIt = () => ask({ do: "ask", exercise: name });
    const label = { "aria-label": `Ask the class: ${title}` };
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, `${place + 1}. `, ...withCards(title)),
      html("td", {}, String(done)),
      html("td", {}, String(on_it)),
      html("td", {}, stuck ? html("b", { class: "hl-stuck" }, `! ${stuck}`) : "0"),
      html("td", {}, can_be_asked && keyedButton(`ask:${name}`, "Ask the class", askIt, label)),
    );
  });
  const headings = ["exercise", "done", "on it", "stuck"].map((text) => html("th", {}, text));
  const step = work.is_set
    ? keyedButton("work", "Stop the work", () => ask({ do: "stop-work" }))
    : keyedButton("work", "Set the work", () => ask({ do: "set-work" }), MAIN);
  const paused = [
    html("b", {}, "The phones are showing a question."),
    keyedButton("back", "Close it, and go back to the work", () => ask({ do: "close" }), MAIN),
  ];
  const grade = isBusyWith === "grades" ? "Grading…" : "Grade it";
  return box(
    work.title,
    html(
      "p",
      { class: "hl-steps" },
      step,
      work.begun > 0 && keyedButton("grade", grade, () => ask({ do: "grades" })),
      `Finished: ${work.finished}`,
    ),
    work.is_set && Boolean(question) && html("p", { class: "hl-steps" }, ...paused),
    html("table", {}, html("tr", {}, ...headings, html("td")), ...rows),
  );
}

/**
 * @param {State} state
 * @param {Actions} actions
 */
export function gradesPanel({ grades }, { change }) {
  if (!grades) return null;
  const files = Object.entries(grades.files).map(([name, href]) =>
    html("a", { class: "hl-button", download: name, href }, name),
  );
  return box(
    "Grades",
    html("ul", {}, ...grades.lines.map((line) => html("li", {}, ...withCards(line)))),
    ...grades.charts.flatMap(([words, src]) => [
      html("p", {}, words),
      html("img", { class: "hl-chart-image", src, alt: "A dot for each student's score" }),
    ]),
    html(
      "p",
      { class: "hl-steps" },
      "With names, to download:",
      ...files,
      keyedButton("close", "Close", () => change({ grades: null })),
    ),
  );
}

/**
 * @param {State} state
 * @param {Actions} actions
 */
export function askPanel({ course }, { ask }) {
  if (!course) return null;
  const chapters = course.map(([chapter, exercises]) =>
    html(
      "optgroup",
      { label: chapter },
      ...exercises.map(([name, title]) => html("option", { value: name }, title)),
    ),
  );
  const menu = html("select", { "aria-label": "An exercise of the course" }, ...chapters);
  const askIt = () => ask({ do: "ask", course: /** @type {HTMLSelectElement} */ (menu).value });
  return box(
    "Ask the class",
    html(
      "p",
      {},
      "In your notebooks, each demonstration and exercise now has the button Ask the class, " +
        "above its cards. Or choose one of the course's exercises:",
    ),
    html("p", { class: "hl-steps" }, menu, keyedButton("course", "Ask this one", askIt)),
  );
}

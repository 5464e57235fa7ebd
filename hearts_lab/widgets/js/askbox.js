// A question with a box for its answer. The words go with the click, so none can be left behind.
import { html } from "./dom.js";
import { Asker } from "./asker.js";

/** @param {import("./line.js").Line} line */
export function askBox(line) {
  const { question, button, rows, most_letters, too_long } = line.state;
  // A browser would offer the names of those who had used this computer before.
  const box = html(rows > 1 ? "textarea" : "input", { rows, autocomplete: "off" });
  const said = html("b", { role: "alert" });
  const send = html("button", { class: "hl-button hl-main" }, button);
  const label = html("label", {}, html("b", {}, question), box);
  const element = html("form", { class: "hl-copybox" }, label, html("p", {}, send, said));

  const asker = new Asker(line, said, ({ problem }) => (said.textContent = problem ?? ""));
  element.addEventListener("submit", (/** @type {Event} */ event) => {
    event.preventDefault();
    // Jupyter would drop a huge message without a word.
    if (box.value.length > most_letters) said.textContent = too_long;
    else asker.ask({ answer: box.value });
  });
  return { element, close: () => asker.close() };
}

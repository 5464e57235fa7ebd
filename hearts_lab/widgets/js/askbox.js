// A question with a box for its answer. The words go with the click, so none can be left behind.
import { html } from "./dom.js";

const ANSWER_TIME = 1500;

/** @param {import("./line.js").Line} line */
export function askBox(line) {
  const { question, button, rows, most_letters, too_long } = line.state;
  // A browser would offer the names of those who had used this computer before.
  const box = html(rows > 1 ? "textarea" : "input", { rows, autocomplete: "off" });
  const said = html("b", { role: "alert" });
  const send = html("button", { class: "hl-button hl-main" }, button);
  const label = html("label", {}, html("b", {}, question), box);
  const element = html("form", { class: "hl-copybox" }, label, html("p", {}, send, said));

  let watchdog = 0;
  let isWaiting = false;
  const ask = () => {
    isWaiting = true;
    said.textContent = "";
    clearTimeout(watchdog);
    const time = line.send({ answer: box.value }) ? ANSWER_TIME : 0;
    watchdog = window.setTimeout(() => (said.textContent = line.reportSilence()), time);
  };
  element.addEventListener("submit", (/** @type {Event} */ event) => {
    event.preventDefault();
    // Jupyter would drop a huge message without a word.
    if (box.value.length > most_letters) said.textContent = too_long;
    else ask();
  });
  line.onMessage = (/** @type {{problem?: string}} */ { problem }) => {
    clearTimeout(watchdog);
    isWaiting = false;
    said.textContent = problem ?? "";
  };
  line.onAdvice = () => isWaiting && (said.textContent = line.advice);
  line.onWoken = () => isWaiting && ask();
  return { element, close: () => clearTimeout(watchdog) };
}

// The buttons under the course map. This also asks Python to draw the map again when it may be old.
import { html } from "./dom.js";
import { download } from "./download.js";
import { keepCurrent } from "./progress_news.js";

const ANSWER_TIME = 1500;

/** @param {import("./line.js").Line} line */
export function progressButtons(line) {
  const save = html("button", { class: "hl-button", type: "button" }, "Save my progress");
  const load = html("button", { class: "hl-button", type: "button" }, "Load progress");
  const chooser = html("input", { type: "file", hidden: "" });
  const said = html("span", { role: "status" });
  const problem = html("b", { role: "alert" });
  const element = html("div", { class: "hl-progress-buttons" }, save, load, chooser, said, problem);

  let watchdog = 0;
  /** @type {[string, ArrayBuffer[]] | null} */
  let unanswered = null;
  const ask = (/** @type {string} */ request, /** @type {ArrayBuffer[]} */ files = []) => {
    unanswered = [request, files];
    said.textContent = "";
    clearTimeout(watchdog);
    const time = line.send({ do: request }, files) ? ANSWER_TIME : 0;
    watchdog = window.setTimeout(() => (said.textContent = line.reportSilence()), time);
  };
  line.onMessage = (/** @type {{download?: string, said?: string}} */ answer) => {
    clearTimeout(watchdog);
    unanswered = null;
    said.textContent = answer.said ?? "";
    if (answer.download) download("hearts-progress.txt", answer.download);
  };
  line.onAdvice = () => unanswered && (said.textContent = line.advice);
  line.onNewState = () => (problem.textContent = line.state.problem);
  line.onWoken = () => {
    line.onNewState();
    if (unanswered) ask(...unanswered);
  };
  line.onNewState();

  save.addEventListener("click", () => ask("save"));
  load.addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files;
    if (file?.size > line.state.most_bytes) said.textContent = line.state.too_long;
    else if (file) ask("load", [await file.arrayBuffer()]);
    chooser.value = ""; // so that the same file can be chosen again
  });

  const listeners = new AbortController();
  keepCurrent(element, () => line.send({ do: "update" }), listeners.signal);
  const close = () => {
    clearTimeout(watchdog);
    listeners.abort();
  };
  return { element, close };
}

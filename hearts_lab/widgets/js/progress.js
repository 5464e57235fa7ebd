// The buttons under the course map. This also asks Python to draw the map again when it may be old.
import { html } from "./dom.js";
import { keepKeys } from "./keyboard.js";
import { onProgress } from "./progress_news.js";

const ANSWER_TIME = 4000;
const NO_ANSWER = "Python isn't answering. Wait for any running cell, or run this one again.";

/** @param {import("@anywidget/types").RenderProps} widget */
function render({ model, el }) {
  const save = html("button", { class: "hl-button", type: "button" }, "Save my progress");
  const load = html("button", { class: "hl-button", type: "button" }, "Load progress");
  const chooser = html("input", { type: "file", hidden: "" });
  const said = html("span", { role: "status" });
  const problem = html("b", { role: "alert" });
  el.classList.add("hl-widget");
  el.append(html("div", { class: "hl-progress-buttons" }, save, load, chooser, said, problem));
  el.addEventListener("keydown", keepKeys);

  let watchdog = 0;
  const ask = (/** @type {string} */ request, /** @type {ArrayBuffer[]} */ files = []) => {
    said.textContent = "";
    clearTimeout(watchdog);
    watchdog = window.setTimeout(() => (said.textContent = NO_ANSWER), ANSWER_TIME);
    model.send({ do: request }, undefined, files);
  };
  const receive = (/** @type {{download?: string, said?: string}} */ answer) => {
    clearTimeout(watchdog);
    said.textContent = answer.said ?? "";
    if (answer.download) download("hearts-progress.txt", answer.download);
  };
  const showProblem = () => (problem.textContent = model.get("problem"));
  model.on("msg:custom", receive);
  model.on("change:problem", showProblem);
  showProblem();

  save.addEventListener("click", () => ask("save"));
  load.addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files;
    if (file?.size > model.get("most_bytes")) said.textContent = model.get("too_long");
    else if (file) ask("load", [await file.arrayBuffer()]);
    chooser.value = ""; // so that the same file can be chosen again
  });

  const listeners = new AbortController();
  keepCurrent(el, () => model.send({ do: "update" }), listeners.signal);
  return () => {
    clearTimeout(watchdog);
    listeners.abort();
  };
}

/**
 * There is no timer, as a kernel that is never idle would keep a Binder session for ever.
 * @param {HTMLElement} element
 * @param {() => void} update
 * @param {AbortSignal} signal
 */
function keepCurrent(element, update, signal) {
  const updateIfShown = () => {
    try {
      if (element.offsetParent) update();
    } catch {
      // The kernel has gone, and the map stays as it was.
    }
  };
  // An element gets a size when its notebook's tab is chosen.
  const sizeWatcher = new ResizeObserver(updateIfShown);
  sizeWatcher.observe(element);
  signal.addEventListener("abort", () => sizeWatcher.disconnect());
  window.addEventListener("focus", updateIfShown, { signal });
  onProgress(updateIfShown, signal);
}

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export default { render };

// The buttons under the course map. This also asks Python to draw the map again when it may be old.
import { Asker } from "./asker.js";
import { html } from "./dom.js";
import { download } from "./download.js";
import { keepCurrent } from "./progress_news.js";

/** @param {import("./line.js").Line} line */
export function progressButtons(line) {
  const save = html("button", { class: "hl-button", type: "button" }, "Save my progress");
  const load = html("button", { class: "hl-button", type: "button" }, "Load progress");
  const chooser = html("input", { type: "file", hidden: "" });
  const said = html("span", { role: "status" });
  const problem = html("b", { role: "alert" });
  const element = html("div", { class: "hl-progress-buttons" }, save, load, chooser, said, problem);

  const asker = new Asker(line, said, (answer) => {
    said.textContent = answer.said ?? "";
    if (answer.download) download("hearts-progress.txt", answer.download);
  });
  const askAgain = line.onWoken;
  line.onNewState = () => (problem.textContent = line.state.problem);
  line.onWoken = () => {
    line.onNewState();
    askAgain();
  };
  line.onNewState();

  save.addEventListener("click", () => asker.ask({ do: "save" }));
  load.addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files;
    if (file?.size > line.state.most_bytes) said.textContent = line.state.too_long;
    else if (file) asker.ask({ do: "load" }, [await file.arrayBuffer()]);
    chooser.value = ""; // so that the same file can be chosen again
  });

  const listeners = new AbortController();
  keepCurrent(element, () => line.send({ do: "update" }), listeners.signal);
  const close = () => {
    asker.close();
    listeners.abort();
  };
  return { element, close };
}

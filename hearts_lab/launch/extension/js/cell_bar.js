// The line above one of the course's cells: Show the code, Run, and "Getting ready…".
import { drawn } from "./controls.js";
import { shippedCell } from "./course.js";
import { button, element } from "./elements.js";

export class CellBar {
  #cell;
  #outputHeight = 0;
  #bar = element("div", "hl-cell-bar");
  #status = element("span", "hl-getting-ready");
  #problem = element("b", "hl-cell-problem");
  #toggle = button("hl-code-toggle", () => this.#fold(!this.#cell.hasClass("hl-folded")));

  /**
   * @param {import("./outputs.js").CodeCell} cell
   * @param {import("./course.js").ShippedNotebook} notebook
   * @param {() => void} runPressed
   */
  constructor(cell, notebook, runPressed) {
    this.#cell = cell;
    const run = button("hl-run", runPressed, "▶ Run");
    this.#problem.role = "alert";
    this.#bar.append(this.#problem, this.#status, run);
    if (!notebook.showsCode) {
      this.#bar.append(this.#toggle);
      this.#fold(true);
    }
    // Code that has changed is somebody's own, and is never hidden from them.
    cell.model.sharedModel.changed.connect((_, { sourceChange }) => {
      if (sourceChange && !shippedCell(notebook, cell)) this.#fold(false);
    });
    // Asking for it, as each table arrives, would have the whole page laid out again each time.
    const watcher = new ResizeObserver(
      ([output]) => (this.#outputHeight = output.contentRect.height),
    );
    watcher.observe(cell.outputArea.node);
    cell.disposed.connect(() => watcher.disconnect());
    this.show("waiting");
    // In a long notebook, a cell gets its parts only when it is nearly in sight.
    void cell.ready.then(() => cell.node.querySelector(".jp-Cell-header")?.append(this.#bar));
  }

  /** @param {"waiting" | "waking" | "live"} state - "waiting" is for somebody to press Run */
  show(state) {
    this.#cell.node.dataset.hlState = state;
    this.#status.textContent = state === "waking" ? "Getting ready…" : "";
  }

  /** @param {string} problem - or "", when there is none */
  say(problem) {
    this.#problem.textContent = problem;
  }

  stopWaiting() {
    if (this.#cell.node.dataset.hlState === "waking") this.show("waiting");
  }

  /** Keeps the place of a picture, or of an old kernel's tables, until the new ones are drawn. */
  holdHeight() {
    const { node } = this.#cell.outputArea;
    const count = () => node.querySelectorAll(".hl-widget > *").length;
    const wanted = Math.max(1, count());
    node.style.minHeight = `${this.#outputHeight}px`;
    // The old output is still there, and is about to be replaced.
    setTimeout(async () => {
      await drawn(() => count() >= wanted, 250);
      node.style.removeProperty("min-height");
    });
  }

  /** @param {boolean} isFolded */
  #fold(isFolded) {
    this.#cell.toggleClass("hl-folded", isFolded);
    this.#toggle.textContent = isFolded ? "Show the code" : "Hide the code";
    this.#toggle.setAttribute("aria-expanded", String(!isFolded));
  }
}

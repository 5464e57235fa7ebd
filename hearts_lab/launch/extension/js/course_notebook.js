// One of the course's notebooks, open in a tab: its code is folded, and its tables come alive.
import { CellBar } from "./cell_bar.js";
import { shippedCell } from "./course.js";
import { askWhatIsLive, codeCells, outputsOf, replaceOutputs, widgetId } from "./outputs.js";

/**
 * @typedef {import("./outputs.js").CodeCell} CodeCell
 * @typedef {import("./outputs.js").Kernel} Kernel
 */

// Python would import a file that lies beside the notebook, even one called hearts_lab.py. So that
// folder is off the path while our cells run, and comes last afterwards.
// Older kernels have it there by its full name, and `exec` keeps our names out of the notebook.
const HIDE_THE_FOLDER = `exec("""
import os, sys
sys.path[:] = [folder for folder in sys.path if os.path.realpath(folder) != os.path.realpath(".")]
""", {})`;
const SHOW_THE_FOLDER = `__import__("sys").path.append("")`;
const OUTPUT_TYPES = ["display_data", "execute_result", "stream", "error"];
const KERNEL_GONE = ["restarting", "autorestarting", "terminating", "dead"];

export class CourseNotebook {
  #panel;
  #shipped;
  #reopened;
  /** @type {Map<CodeCell, CellBar>} */
  #bars = new Map();
  #isAwake = false;
  #isWaking = false;

  /**
   * @param {import("./outputs.js").Panel} panel
   * @param {import("./course.js").ShippedNotebook} shipped
   * @param {Promise<void>} reopened - until then, it isn't known which tables are alive already
   */
  constructor(panel, shipped, reopened) {
    this.#panel = panel;
    this.#shipped = shipped;
    this.#reopened = reopened;
    for (const cell of codeCells(panel)) {
      if (shippedCell(shipped, cell)) this.#bars.set(cell, new CellBar(panel, cell, shipped));
    }
    this.#wakeWhenWanted();
    this.#keepLinkedCellInSight();
    void this.#ignoreKernelsMetadata();
  }

  /** When the notebook is shown and, after its kernel has gone, when a table is next touched. */
  #wakeWhenWanted() {
    const { node, sessionContext, disposed } = this.#panel;
    const watcher = new IntersectionObserver((changes) => {
      if (changes.at(-1)?.isIntersecting) void this.#wake();
    });
    watcher.observe(node);
    disposed.connect(() => watcher.disconnect());
    node.addEventListener("pointerdown", ({ target }) => {
      if (target instanceof Element && target.closest(".hl-felt")) void this.#wake();
    });
    sessionContext.statusChanged.connect((_, status) => {
      if (KERNEL_GONE.includes(status)) this.#isAwake = false;
    });
    sessionContext.kernelChanged.connect((_, { oldValue }) => {
      if (oldValue) this.#isAwake = false;
    });
  }

  /** A link can lead to a cell far down, and those above it change size as they come alive. */
  #keepLinkedCellInSight() {
    const { content } = this.#panel;
    const watcher = new ResizeObserver(() => {
      if (content.activeCellIndex > 0) content.activeCell?.node.scrollIntoView();
    });
    for (const cell of content.widgets) watcher.observe(cell.node);
    const readerTakesOver = { capture: true, passive: true, once: true };
    for (const type of ["wheel", "pointerdown", "keydown"])
      document.addEventListener(type, () => watcher.disconnect(), readerTakesOver);
  }

  async #wake() {
    if (this.#isAwake || this.#isWaking) return;
    this.#isAwake = this.#isWaking = true;
    const cells = this.#cellsThatRunUnasked();
    for (const cell of cells) this.#bars.get(cell)?.show("waking");
    try {
      const kernel = await this.#pythonKernel();
      if (kernel) await this.#runTopFirst(kernel, cells);
    } catch (error) {
      // Each cell that is left gets its Run button, which gives Jupyter's own account of the trouble.
      console.warn("Hearts Lab couldn't run this notebook's cells.", error);
      this.#isAwake = false;
    } finally {
      this.#isWaking = false;
      for (const bar of this.#bars.values()) bar.stopWaiting();
    }
  }

  #cellsThatRunUnasked() {
    const cells = [];
    let noneChangedSoFar = true;
    for (const cell of codeCells(this.#panel)) {
      const tags = shippedCell(this.#shipped, cell)?.tags;
      if (!tags) noneChangedSoFar = false;
      if (!tags || tags.includes("on-request")) continue;
      if (noneChangedSoFar || !tags.includes("uses-earlier-cells")) cells.push(cell);
    }
    return cells;
  }

  async #pythonKernel() {
    const { sessionContext } = this.#panel;
    await sessionContext.ready;
    await this.#reopened;
    // Binder stops the kernels of notebooks that have been left.
    if (!sessionContext.session?.kernel) await sessionContext.startKernel();
    const kernel = sessionContext.session?.kernel;
    if (!kernel) return null;
    const { language_info } = await kernel.info;
    return language_info.name === "python" ? kernel : null;
  }

  /**
   * @param {Kernel} kernel
   * @param {CodeCell[]} cells
   */
  async #runTopFirst(kernel, cells) {
    const hiding = kernel.requestExecute({ code: HIDE_THE_FOLDER, silent: true });
    const isLive = await askWhatIsLive(kernel);
    if ((await hiding.done).content.status !== "ok") return;
    // The tables below would compete with the first for the browser's time, so they wait for it.
    let isFirstTable = true;
    try {
      for (const cell of cells) {
        if (!this.#isAwake || this.#panel.isDisposed) return;
        if (cell.isDisposed) continue;
        if (!isLive(outputsOf(cell))) await this.#run(kernel, cell);
        this.#bars.get(cell)?.show("live");
        if (isFirstTable && outputsOf(cell).some(widgetId)) {
          isFirstTable = false;
          await drawn(cell);
        }
      }
    } finally {
      if (this.#isAwake) kernel.requestExecute({ code: SHOW_THE_FOLDER, silent: true });
    }
  }

  /**
   * Jupyter's own way would clear the picture first, and the page would jump.
   * @param {Kernel} kernel
   * @param {CodeCell} cell
   */
  async #run(kernel, cell) {
    // The text is looked up again, as it may have been changed while the cells above ran.
    const shipped = shippedCell(this.#shipped, cell);
    if (!shipped) return;
    const before = JSON.stringify(outputsOf(cell));
    /** @type {import("./outputs.js").Output[]} */
    const outputs = [];
    const running = kernel.requestExecute({ code: shipped.source, stop_on_error: false });
    running.onIOPub = ({ header, content }) => {
      if (!OUTPUT_TYPES.includes(header.msg_type)) return;
      outputs.push({ ...content, output_type: header.msg_type, transient: undefined });
    };
    const { content } = await running.done;
    const wasRunByHand = cell.isDisposed || JSON.stringify(outputsOf(cell)) !== before;
    if (wasRunByHand || !["ok", "error"].includes(content.status)) return;
    this.#bars.get(cell)?.holdHeight();
    replaceOutputs(this.#panel, cell, JSON.parse(JSON.stringify(outputs)), true);
  }

  /** A kernel writes its version into the notebook as it starts, which is nobody's edit. */
  async #ignoreKernelsMetadata() {
    const { context, sessionContext } = this.#panel;
    const text = () =>
      this.#panel.content.widgets.map((cell) => cell.model.sharedModel.getSource());
    const asOpened = JSON.stringify(text());
    await sessionContext.ready;
    const kernel = sessionContext.session?.kernel;
    await Promise.all([kernel?.info, kernel?.spec]);
    setTimeout(() => {
      if (!this.#panel.isDisposed && JSON.stringify(text()) === asOpened)
        context.model.dirty = false;
    });
  }
}

/**
 * Until the cell shows a table, or for a second, as one that is out of sight may not be drawn.
 * @param {CodeCell} cell
 */
async function drawn(cell) {
  const deadline = performance.now() + 1000;
  while (!cell.node.querySelector(".hl-card") && performance.now() < deadline)
    await new Promise((done) => setTimeout(done, 20));
}

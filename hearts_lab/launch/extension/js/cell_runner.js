// Keeps a course notebook's cells alive: as it opens, and again whenever its kernel has gone.
import { Bookmarks } from "./bookmarks.js";
import { drawn, fillFields, readFields } from "./controls.js";
import { shippedCell } from "./course.js";
import {
  askWhatIsLive,
  codeCells,
  outputsOf,
  replaceOutputs,
  tellWidgets,
  widgetId,
  widgetIsFound,
} from "./outputs.js";
import { hideTheFolder, runQuietly, showTheFolder } from "./quiet_run.js";
import { pageSetting } from "./settings.js";

/**
 * @typedef {import("./outputs.js").CodeCell} CodeCell
 * @typedef {import("./outputs.js").Kernel} Kernel
 */

const KERNEL_GONE = ["restarting", "autorestarting", "terminating", "dead"];
export const NO_KERNEL = pageSetting("heartsLabGame")
  ? "The game isn't answering. Check that hearts-lab play is still running, then reload this page."
  : "Jupyter can't be reached. If it has stopped, start it again, or open the Binder link again.";

export class CellRunner {
  #panel;
  #shipped;
  #bars;
  #reopened;
  #bookmarks;
  /** @type {Set<CodeCell>} those that the present kernel has run */
  #awake = new Set();
  /** @type {Set<CodeCell>} those that any kernel has run */
  #everRun = new Set();
  /** @type {Set<CodeCell>} those that somebody has clicked, and is waiting for */
  #asked = new Set();
  /** @type {Set<CodeCell>} A link or a quick reader may be far down, and shouldn't wait for the top. */
  #inSight = new Set();
  /** @type {Set<CodeCell>} those that are having a second try, as JupyterLab lost their widget */
  #notFound = new Set();
  /** @type {WeakSet<CodeCell>} */
  #watched = new WeakSet();
  /** @type {Promise<void> | null} */
  #running = null;
  /** From the end of one kernel until the cells have been run in the next. */
  hasLostItsKernel = false;

  /**
   * @param {import("./outputs.js").Panel} panel
   * @param {import("./course.js").ShippedNotebook} shipped
   * @param {Map<CodeCell, import("./cell_bar.js").CellBar>} bars
   * @param {Promise<void>} reopened - until then, it isn't known which tables are alive already
   */
  constructor(panel, shipped, bars, reopened) {
    this.#panel = panel;
    this.#shipped = shipped;
    this.#bars = bars;
    this.#reopened = reopened;
    this.#bookmarks = new Bookmarks(panel);
    const { sessionContext } = panel;
    const forgetTheKernel = () => {
      this.#awake = new Set();
      this.hasLostItsKernel = true;
    };
    sessionContext.statusChanged.connect((_, status) => {
      if (KERNEL_GONE.includes(status)) forgetTheKernel();
    });
    sessionContext.kernelChanged.connect((_, { oldValue }) => {
      if (oldValue) forgetTheKernel();
    });
    this.#watchForRunsByHand();
    panel.content.model?.cells.changed.connect(() => setTimeout(() => this.#watchForRunsByHand()));
    for (const cell of codeCells(panel)) {
      const watcher = new IntersectionObserver((changes) => {
        if (changes.at(-1)?.isIntersecting) this.#inSight.add(cell);
        else this.#inSight.delete(cell);
      });
      watcher.observe(cell.node);
      cell.disposed.connect(() => watcher.disconnect());
    }
  }

  /** Cells may have been added since the last time. */
  #watchForRunsByHand() {
    if (this.#panel.isDisposed) return;
    for (const cell of codeCells(this.#panel)) {
      if (this.#watched.has(cell)) continue;
      this.#watched.add(cell);
      cell.model.stateChanged.connect((_, { name, newValue }) => {
        if (name === "executionCount" && newValue) this.#noteRun(cell);
      });
    }
  }

  /** @param {CodeCell} cell */
  isAwake(cell) {
    return this.#awake.has(cell);
  }

  /**
   * Jupyter takes up to ten seconds to notice by itself that the server has ended a kernel.
   * This throws if the server has gone too, which Jupyter's own question would pass over.
   */
  async lookForTheKernel() {
    if (pageSetting("heartsLabSite")) return; // It has no server.
    const answer = await fetch(`${pageSetting("baseUrl")}api`, {
      cache: "no-store",
    });
    if (!answer.ok) throw new Error(`The server answers ${answer.status}.`);
    await this.#panel.sessionContext.sessionManager.refreshRunning();
  }

  /**
   * Whether a click may run it. A cell that was pasted or edited never runs by itself, and one that
   * may need it has to wait until somebody has run that.
   * @param {CodeCell} cell
   */
  mayRun(cell) {
    return Boolean(this.#tagsOf(cell)) && this.#changedAbove(cell).every((up) => this.isAwake(up));
  }

  /**
   * Whether it may need a changed cell that only an earlier kernel has run.
   * @param {CodeCell} cell
   */
  needsAChangedCell(cell) {
    return this.#changedAbove(cell).some((up) => this.#everRun.has(up) && !this.isAwake(up));
  }

  /**
   * Runs every cell that needn't wait to be asked and hasn't run, with this one before the rest.
   * @param {CodeCell} [asked]
   */
  wake(asked) {
    if (asked && this.mayRun(asked)) {
      this.#askForWhatItUses(asked);
      this.#asked.add(asked);
    }
    for (const cell of this.#cellsToRun()) this.#bars.get(cell)?.show("waking");
    if (this.#cellsToRun().length > 0 || this.hasLostItsKernel)
      this.#running ??= this.#runAll().finally(() => (this.#running = null));
    return this.#running;
  }

  /**
   * For a cell that is about to be run by hand: a kernel, in which the cells that it uses have run.
   * @param {CodeCell} cell
   */
  prepareFor(cell) {
    this.#askForWhatItUses(cell);
    return this.wake();
  }

  /**
   * A cell above that waits to be asked is run only if it had been before the kernel went.
   * @param {CodeCell} cell
   */
  #askForWhatItUses(cell) {
    if (!this.#usesOthers(cell)) return;
    for (const earlier of this.#above(cell)) {
      if (this.#runsUnasked(earlier) || this.#everRun.has(earlier)) this.#asked.add(earlier);
    }
  }

  /** @param {CodeCell} cell */
  #usesOthers(cell) {
    return this.#tagsOf(cell)?.includes("uses-earlier-cells");
  }

  /** @param {CodeCell} cell */
  #runsUnasked(cell) {
    return !this.#tagsOf(cell)?.includes("on-request") && this.#changedAbove(cell).length === 0;
  }

  /** @param {CodeCell} cell */
  #changedAbove(cell) {
    if (!this.#usesOthers(cell)) return [];
    const isBlank = (/** @type {CodeCell} */ up) => !up.model.sharedModel.getSource().trim();
    return this.#above(cell).filter((up) => !this.#tagsOf(up) && !isBlank(up));
  }

  /** @param {CodeCell} cell */
  #tagsOf(cell) {
    return shippedCell(this.#shipped, cell)?.tags;
  }

  /** @param {CodeCell} cell */
  #above(cell) {
    const cells = codeCells(this.#panel);
    return cells.slice(0, cells.indexOf(cell));
  }

  /** @param {CodeCell} cell */
  #noteRun(cell) {
    this.#awake.add(cell);
    this.#everRun.add(cell);
    this.#asked.delete(cell);
  }

  #cellsToRun() {
    const unasked = codeCells(this.#panel).filter((cell) => this.#runsUnasked(cell));
    const inSight = unasked.filter((cell) => this.#inSight.has(cell) && !this.#usesOthers(cell));
    const cells = [...new Set([...this.#asked, ...inSight, ...unasked])];
    return cells.filter((cell) => !cell.isDisposed && !this.isAwake(cell) && this.mayRun(cell));
  }

  async #runAll() {
    try {
      const kernel = await this.#pythonKernel();
      if (kernel) await this.#runInTurn(kernel);
    } catch (error) {
      // Each cell that is left gets its Run button, which gives Jupyter's own account of the trouble.
      console.warn("Hearts Lab couldn't run this notebook's cells.", error);
      for (const cell of this.#asked) tellWidgets(cell, "hl-advice", NO_KERNEL);
    } finally {
      this.#asked.clear();
      for (const bar of this.#bars.values()) bar.stopWaiting();
    }
  }

  async #pythonKernel() {
    const { sessionContext } = this.#panel;
    await sessionContext.ready;
    await this.#reopened;
    if (this.hasLostItsKernel) await this.lookForTheKernel();
    if (this.#panel.isDisposed) return null;
    if (!sessionContext.session?.kernel) await sessionContext.startKernel();
    const kernel = sessionContext.session?.kernel;
    if (!kernel) throw new Error("No kernel has started.");
    const { language_info } = await kernel.info;
    return language_info.name === "python" ? kernel : null;
  }

  /** @param {Kernel} kernel */
  async #runInTurn(kernel) {
    const [isLive] = await Promise.all([askWhatIsLive(kernel), hideTheFolder(kernel)]);
    const awake = this.#awake;
    const hasSameKernel = () => this.#awake === awake && !this.#panel.isDisposed;
    const bringToLife = async (/** @type {CodeCell} */ cell) => {
      if (isLive(outputsOf(cell)) && !this.#notFound.has(cell))
        this.#bookmarks.askFor(kernel, cell);
      else await this.#run(kernel, cell);
      if (!hasSameKernel()) return;
      this.#noteRun(cell);
      this.#bars.get(cell)?.show(this.#runsUnasked(cell) ? "live" : "waiting");
      if (outputsOf(cell).some(widgetId)) void this.#runAgainIfNotFound(cell);
    };
    let hasShownATable = false;
    try {
      while (hasSameKernel() && this.#cellsToRun().length > 0) {
        const cells = this.#cellsToRun();
        const [first] = cells;
        const isAwaited = this.#asked.has(first) || this.#inSight.has(first);
        if (hasShownATable && !isAwaited) {
          // The kernel takes them in order, and a slow page draws them sooner together.
          // But JupyterLite's never answers those that were waiting behind one that fails.
          const together = pageSetting("heartsLabSite") ? [first] : cells;
          await Promise.all(together.map(bringToLife));
          continue;
        }
        // The others would compete with it for the browser's time, so they wait.
        await bringToLife(first);
        if (!outputsOf(first).some(widgetId)) continue;
        hasShownATable = true;
        // One that is out of sight may not be drawn, so this doesn't wait long.
        await drawn(() => first.node.querySelector(".hl-card, .hl-copybox"), 50);
      }
      if (!hasSameKernel()) return;
      this.hasLostItsKernel = false;
    } finally {
      if (hasSameKernel()) showTheFolder(kernel);
    }
  }

  /** @param {CodeCell} cell */
  async #runAgainIfNotFound(cell) {
    if (await widgetIsFound(cell)) {
      this.#notFound.delete(cell);
    } else if (!this.#notFound.has(cell)) {
      this.#notFound.add(cell);
      this.#awake.delete(cell);
      await this.#running;
      await this.wake(cell);
    }
  }

  /**
   * @param {Kernel} kernel
   * @param {CodeCell} cell
   */
  async #run(kernel, cell) {
    const shipped = shippedCell(this.#shipped, cell);
    if (!shipped) return;
    const before = outputsOf(cell);
    const outputs = await runQuietly(kernel, shipped.source, cell.model.id);
    if (!outputs) return;
    const problem = await this.#bookmarks.carryOver(kernel, before, outputs);
    const wasRunByHand =
      cell.isDisposed || JSON.stringify(outputsOf(cell)) !== JSON.stringify(before);
    if (wasRunByHand) return;
    const typed = readFields(cell.outputArea.node);
    if (outputs.some(widgetId)) this.#bars.get(cell)?.holdHeight();
    if (!problem && outputs.some(widgetId)) tellWidgets(cell, "hl-hand-over");
    this.#bars.get(cell)?.say(problem);
    replaceOutputs(this.#panel, cell, outputs, true);
    await fillFields(cell.outputArea.node, typed);
  }
}

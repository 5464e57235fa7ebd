// One of the course's notebooks, open in a tab: its code is folded, and its tables come alive.
import { CellBar } from "./cell_bar.js";
import { CellRunner, NO_KERNEL } from "./cell_runner.js";
import { BUTTON, pressLater } from "./controls.js";
import { shippedCell } from "./course.js";
import { askToSaveOnlyEdits } from "./edits.js";
import { codeCells, outputsOf, tellWidgets, widgetId } from "./outputs.js";

/** @typedef {import("./outputs.js").CodeCell} CodeCell */

const WAITING = "Waiting for Python. Your click will count.";
const NEEDS_A_CHANGED_CELL =
  "Python has restarted. First run the cells that you changed above, with Shift+Enter.";

export class CourseNotebook {
  #panel;
  #runner;
  /** @type {Map<CodeCell, CellBar>} */
  #bars = new Map();

  /**
   * @param {import("./outputs.js").Panel} panel
   * @param {import("./course.js").ShippedNotebook} shipped
   * @param {Promise<void>} reopened - until then, it isn't known which tables are alive already
   */
  constructor(panel, shipped, reopened) {
    this.#panel = panel;
    this.#runner = new CellRunner(panel, shipped, this.#bars, reopened);
    for (const cell of codeCells(panel)) {
      if (!shippedCell(shipped, cell)) continue;
      this.#bars.set(cell, new CellBar(cell, shipped, () => void this.#runButtonPressed(cell)));
      this.#wakeOnAClick(cell);
    }
    this.#wakeWhenShown();
    this.#wakeBeforeShiftEnter();
    this.#keepLinkedCellInSight();
    askToSaveOnlyEdits(panel, shipped);
  }

  #wakeWhenShown() {
    const watcher = new IntersectionObserver((changes) => {
      if (changes.at(-1)?.isIntersecting) void this.#runner.wake();
    });
    watcher.observe(this.#panel.node);
    this.#panel.disposed.connect(() => watcher.disconnect());
  }

  /**
   * A click on a cell's own widget counts as asking for that cell.
   * @param {CodeCell} cell
   */
  #wakeOnAClick(cell) {
    const output = cell.outputArea.node;
    const hasOurWidget = () => outputsOf(cell).some(widgetId);
    output.addEventListener("pointerdown", () => {
      if (hasOurWidget() && !this.#runner.isAwake(cell)) void this.#runner.wake(cell);
    });
    output.addEventListener("hl-silence", () => {
      if (this.#runner.mayRun(cell)) tellWidgets(cell, "hl-advice", WAITING);
      else if (this.#runner.needsAChangedCell(cell))
        tellWidgets(cell, "hl-advice", NEEDS_A_CHANGED_CELL);
      void this.#wakeIfAsleep(cell);
    });
    /** @type {(() => Promise<void>) | null} */
    let press = null;
    const pressAgainIfAsleep = async (/** @type {MouseEvent} */ event) => {
      const button = /** @type {Element} */ (event.target).closest(BUTTON);
      // A second click, from somebody who has seen nothing happen, isn't meant to count twice.
      if (!button || !event.isTrusted || !hasOurWidget() || press) return;
      press = pressLater(output, button);
      const pressNow = (await this.#wakeIfAsleep(cell)) ? press : null;
      press = null;
      await pressNow?.();
    };
    output.addEventListener("click", pressAgainIfAsleep, { capture: true });
  }

  /**
   * Says whether the cell was asleep, and has been woken.
   * @param {CodeCell} cell
   */
  async #wakeIfAsleep(cell) {
    try {
      if (this.#runner.isAwake(cell)) await this.#runner.lookForTheKernel();
    } catch {
      tellWidgets(cell, "hl-advice", NO_KERNEL);
      return false;
    }
    if (this.#runner.isAwake(cell)) return false;
    await this.#runner.wake(cell);
    return this.#runner.isAwake(cell);
  }

  /** @param {CodeCell} cell */
  async #runButtonPressed(cell) {
    await this.#runner.lookForTheKernel().catch(() => {});
    const needsAChangedCell = this.#runner.needsAChangedCell(cell);
    this.#bars.get(cell)?.say(needsAChangedCell ? NEEDS_A_CHANGED_CELL : "");
    if (needsAChangedCell) return;
    const hasAPosition = outputsOf(cell).some(widgetId) && !this.#runner.isAwake(cell);
    if (hasAPosition && this.#runner.mayRun(cell)) return this.#runner.wake(cell);
    await this.#runner.prepareFor(cell);
    // Jupyter's own way shows a slow cell's progress, and its account of any trouble.
    const kind = /** @type {typeof import("@jupyterlab/cells").CodeCell} */ (cell.constructor);
    await kind.execute(cell, this.#panel.sessionContext);
  }

  /** Otherwise the cell would be the first thing that a new kernel ran, before those it uses. */
  #wakeBeforeShiftEnter() {
    const { content, disposed } = this.#panel;
    const holdBack = async (/** @type {KeyboardEvent} */ event) => {
      const runsACell = event.key === "Enter" && (event.shiftKey || event.ctrlKey || event.metaKey);
      const cell = codeCells(this.#panel).find((each) => each === content.activeCell);
      const isHere = content.node.contains(/** @type {Node} */ (event.target));
      if (!runsACell || !cell || !isHere || !event.isTrusted) return;
      // It runs all the same, as it may not use the changed cell. If it fails, this says why.
      this.#bars.get(cell)?.say(this.#runner.needsAChangedCell(cell) ? NEEDS_A_CHANGED_CELL : "");
      if (!this.#runner.hasLostItsKernel) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      await this.#runner.prepareFor(cell);
      if (content.activeCell === cell) cell.node.dispatchEvent(new KeyboardEvent("keydown", event));
    };
    window.addEventListener("keydown", holdBack, { capture: true });
    disposed.connect(() => window.removeEventListener("keydown", holdBack, { capture: true }));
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
}

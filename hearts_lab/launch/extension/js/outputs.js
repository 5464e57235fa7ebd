// Reading and replacing the outputs of a notebook's cells.
import { pageSetting } from "./settings.js";

export const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";

/**
 * @typedef {import("@jupyterlab/notebook").NotebookPanel} Panel
 * @typedef {import("@jupyterlab/cells").CodeCell} CodeCell
 * @typedef {import("@jupyterlab/services").Kernel.IKernelConnection} Kernel
 * @typedef {Record<string, any>} Output - as it is in a notebook's file
 */

/** @param {Panel} panel */
export function codeCells(panel) {
  const cells = panel.content.widgets.filter((cell) => cell.model.type === "code");
  return /** @type {CodeCell[]} */ (cells);
}

/**
 * The first that can be seen.
 * @param {Panel} panel
 */
export function cellInSight({ content }) {
  const { top } = content.node.getBoundingClientRect();
  return content.widgets.find(({ node }) => node.getBoundingClientRect().bottom > top);
}

/**
 * @param {CodeCell} cell
 * @returns {Output[]}
 */
export function outputsOf(cell) {
  return cell.model.outputs.toJSON();
}

/**
 * The id of the widget in one of Hearts Lab's outputs. Anybody else's has none.
 * @param {Output} output
 * @returns {string | undefined}
 */
export function widgetId(output) {
  return output.metadata?.hearts_lab ? output.data?.[WIDGET_VIEW]?.model_id : undefined;
}

/**
 * Gives a test of whether some outputs show one of our widgets that the kernel still has.
 * @param {Kernel} kernel
 */
export async function askWhatIsLive(kernel) {
  // JupyterLite's kernel never answers this question. It doesn't outlive its page, either.
  if (pageSetting("heartsLabSite")) return () => false;
  const { content } = await kernel.requestCommInfo({ target_name: "jupyter.widget" });
  const live = new Set(content.status === "ok" ? Object.keys(content.comms) : []);
  return (/** @type {Output[]} */ outputs) => outputs.some((out) => live.has(widgetId(out) ?? ""));
}

/**
 * Resolves to whether JupyterLab has drawn the cell's widget, or has said that it can't find it.
 * A page that is reloaded at the wrong moment misses some of what the kernel has made.
 * @param {CodeCell} cell
 * @returns {Promise<boolean>}
 */
export function widgetIsFound(cell) {
  const { node } = cell.outputArea;
  return new Promise((done) => {
    const look = () => {
      const outputs = [...node.querySelectorAll(".jp-OutputArea-output.jupyter-widgets")];
      const hasFailed =
        outputs.some((output) => output.textContent?.startsWith("Error displaying widget")) ||
        node.querySelector(".jupyter-widgets-error-widget");
      if (!hasFailed && !node.querySelector(".hl-widget > *")) return;
      watcher.disconnect();
      done(!hasFailed);
    };
    const watcher = new MutationObserver(look);
    watcher.observe(node, { childList: true, subtree: true });
    look();
  });
}

/**
 * widgets/js/line.js listens for "hl-advice", and widgets.js for "hl-hand-over".
 * @param {CodeCell} cell
 * @param {"hl-advice" | "hl-hand-over"} type
 * @param {string} [detail]
 */
export function tellWidgets(cell, type, detail) {
  for (const widget of cell.outputArea.node.querySelectorAll(".hl-widget"))
    widget.dispatchEvent(new CustomEvent(type, { detail }));
}

/**
 * Nobody has edited anything, so closing the notebook won't ask about saving it.
 * @param {Panel} panel
 * @param {CodeCell} cell
 * @param {Output[]} outputs
 * @param {boolean} trusted - only if the outputs came from the kernel, and not from a file
 */
export function replaceOutputs(panel, cell, outputs, trusted) {
  const notebook = panel.context.model;
  const wasEdited = notebook.dirty;
  // In this order, so that the old outputs are never trusted.
  cell.model.outputs.clear();
  cell.model.trusted = trusted;
  cell.model.outputs.fromJSON(/** @type {any} */ (outputs));
  notebook.dirty = wasEdited;
}

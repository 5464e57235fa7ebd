// A saved notebook names the widgets that its cells showed. Once their kernel has gone, JupyterLab
// prints "model not found" in their place. Without the name, it shows the output's picture instead.
//
// This runs no code, and touches only Hearts Lab's own outputs.
import {
  askWhatIsLive,
  codeCells,
  outputsOf,
  replaceOutputs,
  WIDGET_VIEW,
  widgetId,
} from "./outputs.js";

/**
 * @typedef {import("./outputs.js").Panel} Panel
 * @typedef {Record<string, import("./outputs.js").Output[]>} OutputsByCell
 */

/**
 * Takes our widgets out of a notebook that has just been opened, and returns what it had.
 * @param {Panel} panel
 */
export function showPicturesInstead(panel) {
  /** @type {OutputsByCell} */
  const saved = {};
  for (const cell of codeCells(panel)) {
    const outputs = outputsOf(cell);
    if (!outputs.some(widgetId)) continue;
    saved[cell.model.id] = structuredClone(outputs);
    for (const output of outputs.filter(widgetId)) delete output.data[WIDGET_VIEW];
    replaceOutputs(panel, cell, outputs, cell.model.trusted);
  }
  return saved;
}

/**
 * After a reload the kernel is still running, so its tables go back, whether saved or not.
 * @param {Panel} panel
 * @param {OutputsByCell} saved
 */
export async function showLiveTablesAgain(panel, saved) {
  const storageKey = () => `hearts-lab/outputs/${panel.context.path}`;
  /** @type {OutputsByCell} */
  const beforeReload = JSON.parse(sessionStorage.getItem(storageKey()) ?? "{}");
  const remember = () => {
    const cells = codeCells(panel).filter((cell) => cell.model.trusted);
    const tables = cells.filter((cell) => outputsOf(cell).some(widgetId));
    const outputs = Object.fromEntries(tables.map((cell) => [cell.model.id, outputsOf(cell)]));
    if (tables.length > 0) sessionStorage.setItem(storageKey(), JSON.stringify(outputs));
  };
  sessionStorage.removeItem(storageKey());
  window.addEventListener("pagehide", remember);
  panel.disposed.connect(() => window.removeEventListener("pagehide", remember));
  if (Object.keys({ ...saved, ...beforeReload }).length === 0) return;

  await panel.sessionContext.ready;
  const kernel = panel.sessionContext.session?.kernel;
  if (!kernel) return;
  const isLive = await askWhatIsLive(kernel);
  for (const cell of codeCells(panel)) {
    const { id, trusted } = cell.model;
    if (isLive(outputsOf(cell))) continue;
    if (isLive(beforeReload[id] ?? [])) replaceOutputs(panel, cell, beforeReload[id], true);
    else if (isLive(saved[id] ?? [])) replaceOutputs(panel, cell, saved[id], trusted);
  }
}

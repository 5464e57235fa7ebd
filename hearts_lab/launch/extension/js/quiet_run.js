// Running a shipped cell's code, without touching the cell.

/**
 * @typedef {import("./outputs.js").Kernel} Kernel
 * @typedef {import("./outputs.js").Output} Output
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

/** @param {Kernel} kernel */
export async function hideTheFolder(kernel) {
  const { content } = await kernel.requestExecute({ code: HIDE_THE_FOLDER, silent: true }).done;
  if (content.status !== "ok")
    throw new Error("The notebook's folder can't be taken off the path.");
}

/** @param {Kernel} kernel */
export function showTheFolder(kernel) {
  kernel.requestExecute({ code: SHOW_THE_FOLDER, silent: true });
}

/**
 * Jupyter's own way would clear the picture first, and the page would jump.
 * Gives the outputs, or null if the code wasn't run.
 * @param {Kernel} kernel
 * @param {string} code
 * @param {string} cellId
 * @returns {Promise<Output[] | null>}
 */
export async function runQuietly(kernel, code, cellId) {
  /** @type {Output[]} */
  const outputs = [];
  const running = kernel.requestExecute({ code, stop_on_error: false }, true, { cellId });
  running.onIOPub = ({ header, content }) => {
    // Only a progress bar is given an id, by which it is taken away again.
    const isProgressBar = /** @type {Output} */ (content).transient?.display_id;
    if (!OUTPUT_TYPES.includes(header.msg_type) || isProgressBar) return;
    outputs.push({ ...content, output_type: header.msg_type, transient: undefined });
  };
  const { content } = await running.done;
  return ["ok", "error"].includes(content.status) ? JSON.parse(JSON.stringify(outputs)) : null;
}

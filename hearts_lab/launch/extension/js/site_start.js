// The static site's first seconds: Python starts while JupyterLab does, and the page says so.

import { shippedNotebook } from "./course.js";
import { element } from "./elements.js";

/** @typedef {import("@jupyterlab/application").JupyterFrontEnd} App */

const STARTING =
  "Starting Python, which runs the cards, in your browser. You can play as soon as it is ready.";
const SLOW =
  "Python still hasn't started. It has to be downloaded, so a slow connection may need longer. " +
  "If nothing happens, check your connection and reload this page.";
const PATIENCE = 45_000;

/** @param {import("./outputs.js").Panel} panel */
export async function sayPythonIsStarting(panel) {
  const notice = element("p", "hl-site-notice hl-site-starting");
  notice.role = "status";
  document.body.append(notice);
  panel.disposed.connect(() => notice.remove());
  // A screen reader reads out a change to it, and not what it came with.
  setTimeout(() => (notice.textContent = STARTING));
  setTimeout(() => (notice.textContent = SLOW), PATIENCE);
  await panel.sessionContext.ready;
  await panel.sessionContext.session?.kernel?.info;
  notice.remove();
}

/**
 * The notebook in the address finds this kernel when it opens, some seconds later.
 * @param {App} app
 * @param {Promise<void>} storageHasStarted
 */
export async function startPythonEarly(app, storageHasStarted) {
  await storageHasStarted;
  const path = new URLSearchParams(location.search).get("path");
  if (!path || !(await shippedNotebook(path))) return;
  await app.activatePlugin("@jupyterlite/pyodide-kernel-extension:kernel");
  const session = await app.serviceManager.sessions.startNew({
    path,
    name: path.split("/").at(-1) ?? path,
    type: "notebook",
    kernel: { name: "python" },
  });
  session.dispose(); // That ends only this connection to it.
}

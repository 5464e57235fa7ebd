// Hearts Lab's extension for JupyterLab, Notebook 7 and JupyterLite. docs/installing.md says what
// it does, and what it never does.
import { openChaptersInJupyter } from "./chapter_links.js";
import { shippedNotebook } from "./course.js";
import { CourseNotebook } from "./course_notebook.js";
import { typesetOnlyFormulas } from "./formulas.js";
import { showOnlyTheGame } from "./game_page.js";
import { showLiveTablesAgain, showPicturesInstead } from "./reopening.js";
import { pageSetting } from "./settings.js";
import { prepareSiteKernels } from "./site_kernel.js";
import { lookAfterProgress } from "./site_storage.js";
// @ts-expect-error - esbuild reads it as text
import styles from "./extension.css";

/**
 * @param {import("@jupyterlab/application").JupyterFrontEnd} app
 * @param {import("@jupyterlab/notebook").NotebookPanel} panel
 */
async function opened(app, panel) {
  if (pageSetting("heartsLabSite")) prepareSiteKernels(panel);
  openChaptersInJupyter(app, panel);
  void shippedNotebook(panel.context.localPath).then((ours) => ours && typesetOnlyFormulas(panel));
  await panel.context.ready;
  const savedOutputs = showPicturesInstead(panel);
  const reopened = showLiveTablesAgain(panel, savedOutputs);
  const shipped = await shippedNotebook(panel.context.localPath);
  if (!shipped || panel.isDisposed) return;
  new CourseNotebook(panel, shipped, reopened);
  gamePage?.show(panel);
}

const plugin = {
  id: "hearts-lab:notebooks",
  autoStart: true,
  /** @param {import("@jupyterlab/application").JupyterFrontEnd} app */
  activate(app) {
    if (pageSetting("heartsLabSite")) lookAfterProgress(app);
    app.docRegistry.addWidgetExtension("Notebook", {
      createNew: (panel) => void opened(app, /** @type {any} */ (panel)),
    });
  },
};

document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));
const gamePage = pageSetting("heartsLabGame") ? showOnlyTheGame() : null;

// This is all that JupyterLab asks of a prebuilt extension which imports nothing from it.
const page = /** @type {any} */ (window);
page._JUPYTERLAB ??= {};
page._JUPYTERLAB["hearts-lab"] = {
  init() {},
  get: async () => () => ({ __esModule: true, default: plugin }),
};

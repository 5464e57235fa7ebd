// Hearts Lab's extension for JupyterLab, Notebook 7 and JupyterLite. docs/installing.md says what
// it does, and what it never does.
import { openChaptersInJupyter } from "./chapter_links.js";
import { shippedNotebook } from "./course.js";
import { CourseNotebook } from "./course_notebook.js";
import { showOnlyTheGame } from "./game_page.js";
import { showLiveTablesAgain, showPicturesInstead } from "./reopening.js";
import { pageSetting } from "./settings.js";
// @ts-expect-error - esbuild reads it as text
import styles from "./extension.css";

/**
 * @param {import("@jupyterlab/application").JupyterFrontEnd} app
 * @param {import("@jupyterlab/notebook").NotebookPanel} panel
 */
async function opened(app, panel) {
  openChaptersInJupyter(app, panel);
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
    app.docRegistry.addWidgetExtension("Notebook", {
      createNew: (panel) => void opened(app, /** @type {any} */ (panel)),
    });
  },
};

document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));
const gamePage = pageSetting("heartsLabGame") ? showOnlyTheGame() : null;

if (pageSetting("heartsLabSite") && !window.isSecureContext) {
  const textContent =
    "This site isn't on https, so your games and progress will be lost when the page is " +
    "reloaded. Press Save my progress, on the first page, before you leave.";
  const notice = Object.assign(document.createElement("p"), { textContent, role: "alert" });
  notice.className = "hl-site-notice";
  document.body.append(notice);
}

// This is all that JupyterLab asks of a prebuilt extension which imports nothing from it.
const page = /** @type {any} */ (window);
page._JUPYTERLAB ??= {};
page._JUPYTERLAB["hearts-lab"] = {
  init() {},
  get: async () => () => ({ __esModule: true, default: plugin }),
};

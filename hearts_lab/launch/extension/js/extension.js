// Hearts Lab's extension for JupyterLab, Notebook 7 and JupyterLite. docs/installing.md says what
// it does, and what it never does.
import { shippedNotebook } from "./course.js";
import { CourseNotebook } from "./course_notebook.js";
import { holdBackKernel, startKernelEarly } from "./early_kernel.js";
import { element } from "./elements.js";
import { typesetOnlyFormulas } from "./formulas.js";
import { showOnlyTheGame } from "./game_page.js";
import { offerTheLinkTo } from "./homework_link.js";
import { openInJupyter, watchLinks } from "./links.js";
import { enlivenProse } from "./prose.js";
import { ReadingView } from "./reading_view.js";
import { showLiveTablesAgain, showPicturesInstead } from "./reopening.js";
import { pageSetting } from "./settings.js";
import { prepareSiteKernels } from "./site_kernel.js";
import { sayPythonIsStarting, startPythonEarly } from "./site_start.js";
import { startStorage } from "./site_storage.js";
import { watchForSolving } from "./ticks.js";
// @ts-expect-error - esbuild reads it as text
import cellStyles from "./extension.css";
// @ts-expect-error - likewise
import proseStyles from "./prose.css";
// @ts-expect-error - likewise
import barStyles from "./reading_bar.css";
// @ts-expect-error - likewise
import pageStyles from "./reading_view.css";

/**
 * @param {import("@jupyterlab/application").JupyterFrontEnd} app
 * @param {import("@jupyterlab/notebook").NotebookPanel} panel
 * @param {ReadingView | null} readingView
 */
async function opened(app, panel, readingView) {
  if (pageSetting("heartsLabSite")) {
    holdBackKernel(panel.sessionContext, siteHasStarted);
    prepareSiteKernels(panel);
    void sayPythonIsStarting(panel);
  } else {
    void startKernelEarly(panel);
  }
  const isReading = () => Boolean(readingView?.isShowing(panel));
  const follow = (/** @type {import("./links.js").Place} */ place) =>
    isReading() ? readingView?.turner.goTo(place) : openInJupyter(app, place);
  offerTheLinkTo(panel);
  watchLinks(panel, follow, isReading);
  void readingView?.add(panel);
  void shippedNotebook(panel.context.localPath).then((ours) => ours && typesetOnlyFormulas(panel));
  await panel.context.ready;
  const savedOutputs = showPicturesInstead(panel);
  const reopened = showLiveTablesAgain(panel, savedOutputs);
  const shipped = await shippedNotebook(panel.context.localPath);
  if (!shipped || panel.isDisposed) return;
  new CourseNotebook(panel, shipped, reopened);
  void enlivenProse(panel, shipped.page);
  if (shipped.page) watchForSolving(panel);
  gamePage?.show(panel);
}

/** @type {unknown} */
let sharedPackages;
/** @type {Promise<unknown>} In the static site, a notebook's kernel waits for this. */
let siteHasStarted;

const plugin = {
  id: "hearts-lab:notebooks",
  autoStart: true,
  /** @param {import("@jupyterlab/application").JupyterFrontEnd} app */
  activate(app) {
    if (pageSetting("heartsLabSite")) {
      const storageHasStarted = startStorage(app, sharedPackages).catch(console.warn);
      // If it can't, the notebook starts its own as usual.
      siteHasStarted = startPythonEarly(app, storageHasStarted).catch(console.warn);
    }
    const readingView = pageSetting("heartsLabReadingView") ? new ReadingView(app) : null;
    app.docRegistry.addWidgetExtension("Notebook", {
      createNew: (panel) => void opened(app, /** @type {any} */ (panel), readingView),
    });
  },
};

document.head.append(element("style", "", cellStyles, proseStyles, barStyles, pageStyles));
const gamePage = pageSetting("heartsLabGame") ? showOnlyTheGame() : null;

// This is all that JupyterLab asks of a prebuilt extension which imports nothing from it.
const page = /** @type {any} */ (window);
page._JUPYTERLAB ??= {};
page._JUPYTERLAB["hearts-lab"] = {
  init: (/** @type {unknown} */ shared) => void (sharedPackages = shared),
  get: async () => () => ({ __esModule: true, default: plugin }),
};

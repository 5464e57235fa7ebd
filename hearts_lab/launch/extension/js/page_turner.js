// In the reading view, one page takes the place of another, and the browser's Back button works.
import { shippedNotebook } from "./course.js";
import { doneConnecting } from "./early_kernel.js";
import { hasUnsavedEdits } from "./edits.js";
import { openInJupyter } from "./links.js";
import { cellInSight } from "./outputs.js";
import { pageSetting } from "./settings.js";

/**
 * @typedef {import("./links.js").App} App
 * @typedef {import("./links.js").Place} Place
 * @typedef {import("./outputs.js").Panel} Panel
 */

const LAST_PAGE = `hearts-lab/last-page${pageSetting("baseUrl")}`;
const SET_WHILE_READING = `hearts-lab/single-document${pageSetting("baseUrl")}`;

/** @param {App} app */
export function pageTurner(app) {
  return "mode" in app.shell ? new InJupyterLab(app) : new InNotebook7(app);
}

/**
 * A page that may be hosting a game stays open behind the others, or its friends would be cut off.
 * @param {string} path
 */
async function mayBeClosed(path) {
  const shipped = await shippedNotebook(path);
  return !shipped?.cells.some((cell) => cell.tags.includes("needs-a-computer"));
}

/** @param {string} path */
function encodePath(path) {
  return path.split("/").map(encodeURIComponent).join("/");
}

class InJupyterLab {
  #app;
  /** @type {Panel | null} */
  #panel = null;
  /** Somebody may press Back again before the page has come. */
  #turning = Promise.resolve();
  /** @type {Map<string, Promise<void>>} By path. A page that came back would join its dying kernel. */
  #kernelsEnding = new Map();

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    window.addEventListener("popstate", (event) => {
      if (!event.state?.heartsLabPlace) return;
      event.stopImmediatePropagation(); // JupyterLite would open the notebook as well.
      this.#turnTo(event.state.heartsLabPlace);
    });
    // JupyterLab adds a step to the history soon after its mode or its document changes, even on
    // the way back. Where the change was ours, it may only bring the address up to date.
    history.pushState = (state, unused, address) => {
      const path = history.state?.heartsLabPlace?.path;
      const isOurs = this.#panel || (path && decodeURIComponent(String(address)).includes(path));
      // JupyterLite's own steps never lead anywhere.
      if (isOurs || pageSetting("heartsLabSite"))
        history.replaceState(history.state, unused, address);
      else addStep(state, address);
      this.#nameThePageInTheAddress();
    };
  }

  /** @param {string} path */
  addressOf(path) {
    if (pageSetting("heartsLabSite")) return `?path=${encodePath(path)}`;
    return `${pageSetting("baseUrl")}lab/tree/${encodePath(path)}`;
  }

  /** @param {Panel} panel */
  startReading(panel) {
    this.#panel = panel;
    this.#nameThePageInTheAddress();
    if (/** @type {any} */ (this.#app.shell).mode === "single-document") return;
    // The mode is kept only in the address. A reload keeps that, and has to know that it was ours.
    sessionStorage.setItem(SET_WHILE_READING, "yes");
    void this.#app.commands.execute("application:set-mode", { mode: "single-document" });
  }

  stopReading() {
    if (sessionStorage.getItem(SET_WHILE_READING)) {
      keepWhatIsOpen(this.#app.shell);
      void this.#app.commands.execute("application:set-mode", { mode: "multiple-document" });
    }
    sessionStorage.removeItem(SET_WHILE_READING);
    this.#panel = null;
  }

  /** JupyterLite takes the name out, and then a reload or a bookmark would lose the page. */
  #nameThePageInTheAddress() {
    if (!this.#panel || !pageSetting("heartsLabSite")) return;
    const address = new URL(location.href);
    address.searchParams.set("path", this.#panel.context.path);
    history.replaceState(history.state, "", address);
  }

  /** @param {Place} place */
  goTo(place) {
    if (this.#panel && this.#panel.context.path !== place.path) {
      history.replaceState({ heartsLabPlace: placeInSight(this.#panel) }, "");
      addStep({ heartsLabPlace: place });
    }
    this.#turnTo(place);
  }

  /** @param {Place} place */
  #turnTo(place) {
    this.#turning = this.#turning.then(() => this.#replacePage(place)).catch(console.error);
  }

  /** @param {Place} place */
  async #replacePage(place) {
    await this.#kernelsEnding.get(place.path);
    const old = this.#panel;
    const opened = await openInJupyter(this.#app, place);
    if (old && opened && opened !== old) void this.#close(old);
  }

  /** @param {Panel} panel */
  async #close(panel) {
    const { path, localPath } = panel.context;
    const { sessionContext } = panel;
    if (!(await mayBeClosed(localPath))) return;
    // A kernel that was still starting would be left running.
    await sessionContext.ready;
    await doneConnecting(sessionContext.session?.kernel);
    const isBack = panel.isVisible;
    if (isBack || panel.isDisposed) return;
    const { kernelPreference } = sessionContext;
    sessionContext.kernelPreference = { ...kernelPreference, shutdownOnDispose: false };
    panel.disposed.connect(() => {
      const ending = this.#app.serviceManager.sessions.stopIfNeeded(path);
      this.#kernelsEnding.set(path, ending);
    });
    // Closing asks about saving, which it would do even if only the kernel's name were new.
    if (hasUnsavedEdits(panel)) panel.close();
    else panel.dispose();
  }
}

/**
 * After a reload, JupyterLab takes a moment to bring its tabs back. It then lays them out as they
 * were before the reading began, which leaves out any page that has been turned to since.
 * @param {any} shell
 */
function keepWhatIsOpen(shell) {
  const [open, current] = [[...shell.widgets("main")], shell.currentWidget];
  const putBack = () => {
    const leftOut = open.filter((tab) => !tab.isDisposed && !tab.parent);
    if (leftOut.length === 0) return;
    shell.layoutModified.disconnect(putBack);
    for (const tab of leftOut) shell.add(tab, "main");
    if (current) shell.activateById(current.id);
  };
  shell.layoutModified.connect(putBack);
}

/**
 * @param {unknown} state
 * @param {string | URL | null} [address]
 */
function addStep(state, address) {
  History.prototype.pushState.call(history, state, "", address);
}

/** @param {Panel} panel */
function placeInSight(panel) {
  const { content, context } = panel;
  const cell = cellInSight(panel);
  const isAtTheTop = !cell || cell === content.widgets[0];
  return { path: context.path, fragment: isAtTheTop ? "" : `#cell-id=${cell.model.id}` };
}

/** There each notebook is a page of the browser's already, and its kernel outlasts it. */
class InNotebook7 {
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** @param {string} path */
  addressOf(path) {
    if (pageSetting("heartsLabSite")) return `?path=${encodePath(path)}`;
    return `${pageSetting("baseUrl")}notebooks/${encodePath(path)}`;
  }

  /** @param {Panel} panel */
  async startReading({ context }) {
    const last = sessionStorage.getItem(LAST_PAGE);
    sessionStorage.setItem(LAST_PAGE, context.path);
    if (last && last !== context.path && (await mayBeClosed(last)))
      await this.#app.serviceManager.sessions.stopIfNeeded(last);
  }

  stopReading() {
    sessionStorage.removeItem(LAST_PAGE);
  }

  /** @param {Place} place */
  goTo({ path, fragment = "" }) {
    location.assign(this.addressOf(path) + fragment);
  }
}

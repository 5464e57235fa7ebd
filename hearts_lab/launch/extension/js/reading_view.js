// A learner's notebook as one clean page. JupyterLab is all still there, behind it, as it was.
import { coursePages, shippedNotebook } from "./course.js";
import { button, element, icon } from "./elements.js";
import { cellInSight } from "./outputs.js";
import { OwnLook } from "./own_look.js";
import { pageTurner } from "./page_turner.js";
import { finishEditingProse, protectProse, turnOffShortcuts } from "./protection.js";
import { ReadingBar } from "./reading_bar.js";
import { noteTheTableInUse, returnToTheTableInUse } from "./table_in_use.js";

/** @typedef {import("./outputs.js").Panel} Panel */

const WANTS_JUPYTER = "hearts-lab/shows-jupyterlab/1";
const LONGEST_WAIT_FOR_A_PAGE = 5000; // once Jupyter has started

export class ReadingView {
  #app;
  turner;
  /** @type {WeakMap<object, Promise<import("./course.js").Page | undefined>>} by their panels */
  #pages = new WeakMap();
  /** @type {{look: OwnLook, bar: ReadingBar} | null} */
  #frame = null;
  /** @type {Panel | null} */
  #panel = null;
  /** @type {HTMLElement[]} */
  #aroundThePage = [];
  #curtain = element("div", "hl-curtain", icon("heart"), "Opening Hearts Lab…");

  /** @param {import("./links.js").App} app */
  constructor(app) {
    this.#app = app;
    this.turner = pageTurner(app);
    turnOffShortcuts(app, () => this.#panel !== null);
    app.shell.currentChanged?.connect(() => void this.#update());
    window.addEventListener("pagehide", () => this.#panel && noteTheTableInUse(this.#panel));
    void this.#hideJupyterStarting();
  }

  /** @param {Panel} panel */
  isShowing(panel) {
    return panel === this.#panel;
  }

  /** @param {Panel} panel - any notebook, which has just been opened */
  async add(panel) {
    const page = shippedNotebook(panel.context.localPath).then((shipped) => shipped?.page);
    this.#pages.set(panel, page);
    if (!(await page) || panel.isDisposed) return;
    protectProse(panel, () => this.isShowing(panel));
    this.#addSwitchBack(panel);
  }

  /** @param {Panel} panel */
  #addSwitchBack(panel) {
    const pressed = () => this.#choose(panel, { wantsJupyter: false });
    const node = button("hl-switch-back", pressed, icon("heart"), "Reading view");
    // The extension imports nothing from Jupyter, and any shell is a plain Lumino widget.
    const Widget = Object.getPrototypeOf(this.#app.shell.constructor);
    panel.toolbar.insertItem(0, "hearts-lab-reading-view", new Widget({ node }));
  }

  /**
   * @param {Panel} panel
   * @param {{wantsJupyter: boolean}} choice
   */
  async #choose(panel, { wantsJupyter }) {
    if (wantsJupyter) localStorage.setItem(WANTS_JUPYTER, "yes");
    else localStorage.removeItem(WANTS_JUPYTER);
    const cell = cellInSight(panel);
    await this.#update();
    panel.activate();
    requestAnimationFrame(() => cell?.node.scrollIntoView());
  }

  async #update() {
    const panel = /** @type {Panel} */ (this.#app.shell.currentWidget);
    const page = await this.#pages.get(panel);
    if (panel !== this.#app.shell.currentWidget) return;
    if (!page || localStorage.getItem(WANTS_JUPYTER)) this.#showJupyter();
    else if (panel !== this.#panel) this.#showPage(panel, page);
  }

  /**
   * @param {Panel} panel
   * @param {import("./course.js").Page} page
   */
  #showPage(panel, page) {
    this.#putPageBack();
    this.#panel = panel;
    void this.turner.startReading(panel);
    this.#frame ??= this.#makeFrame();
    this.#frame.look.setTitle(page.title);
    this.#frame.bar.show(panel, page);
    void panel.context.ready.then(() => this.#curtain.remove());
    document.body.classList.add("hl-reading");
    finishEditingProse(panel);
    panel.content.addClass("hl-reader");
    // Jupyter calls its cells a feed, in which a screen reader would look for articles.
    panel.content.viewportNode.role = "group";
    panel.content.node.dataset.jpSuppressContextMenu = "";
    for (let node = panel.node; node !== document.body; node = node.parentElement ?? document.body)
      this.#aroundThePage.push(node);
    for (const node of this.#aroundThePage) node.classList.add("hl-around-reader");
    returnToTheTableInUse(panel);
  }

  #makeFrame() {
    const look = new OwnLook();
    const bar = new ReadingBar(this.turner, {
      switchTheme: () => look.switchTheme(),
      showJupyter: () => this.#panel && this.#choose(this.#panel, { wantsJupyter: true }),
    });
    return { look, bar };
  }

  #putPageBack() {
    for (const node of this.#aroundThePage.splice(0)) node.classList.remove("hl-around-reader");
    if (!this.#panel) return;
    const { content } = this.#panel;
    content.removeClass("hl-reader");
    content.viewportNode.role = "feed";
    delete content.node.dataset.jpSuppressContextMenu;
    this.#panel = null;
  }

  #showJupyter() {
    if (!this.#frame) return;
    this.#putPageBack();
    this.#frame.bar.remove();
    this.#frame.look.giveBack();
    this.#frame = null;
    document.body.classList.remove("hl-reading");
    this.turner.stopReading();
  }

  /** Otherwise a visitor would see its logo, its menus and its files go by before the page came. */
  async #hideJupyterStarting() {
    const address = decodeURIComponent(location.pathname + location.search);
    const leadsToAPage = (await coursePages()).some(({ path }) => address.includes(path));
    if (!leadsToAPage || localStorage.getItem(WANTS_JUPYTER) || this.#panel) return;
    document.body.append(this.#curtain);
    await this.#app.restored;
    setTimeout(() => this.#curtain.remove(), LONGEST_WAIT_FOR_A_PAGE);
  }
}

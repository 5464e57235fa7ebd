// The slim bar above a page: the contents, where you are, light or dark, and Show JupyterLab.
import { contentsList } from "./contents.js";
import { button, element, icon } from "./elements.js";
import { askWhatIsSolved, countSolved, whenTicksChange } from "./ticks.js";

/** @typedef {import("./course.js").Page} Page */

export class ReadingBar {
  #turner;
  #bar = element("header", "hl-reading-bar");
  #where = element("p", "hl-where");
  #drawer = element("dialog", "hl-contents");
  #list = element("nav", "");
  /** @type {{panel: import("./outputs.js").Panel, page: Page} | null} */
  #shown = null;
  #stopWatching = whenTicksChange(() => this.#draw());

  /**
   * @param {ReturnType<typeof import("./page_turner.js").pageTurner>} turner
   * @param {{switchTheme: () => void, showJupyter: () => void}} actions
   */
  constructor(turner, { switchTheme, showJupyter }) {
    this.#turner = turner;
    const label = (/** @type {string} */ words) => element("span", "hl-bar-label", words);
    const contents = button("", () => this.#openContents(), icon("contents"), label("Contents"));
    contents.ariaHasPopup = "dialog";
    const theme = button(
      "hl-theme",
      switchTheme,
      element("span", "hl-when-light", icon("moon"), label("Dark")),
      element("span", "hl-when-dark", icon("sun"), label("Light")),
    );
    const jupyter = button("hl-show-jupyter", showJupyter, "Show JupyterLab");
    const switches = element("div", "hl-switches", theme, jupyter);
    this.#bar.append(contents, this.#where, switches, this.#drawer);
    this.#makeDrawer();
    document.body.prepend(this.#bar);
  }

  #makeDrawer() {
    const drawer = this.#drawer;
    const close = button("", () => drawer.close(), icon("close"));
    close.ariaLabel = "Close";
    const heading = element("h2", "", icon("heart"), "Hearts Lab");
    drawer.ariaLabel = "Contents";
    this.#list.ariaLabel = "The course";
    drawer.append(element("div", "hl-contents-top", heading, close), this.#list);
    // A click on the dimmed page behind it is a click on the dialog itself.
    drawer.addEventListener("click", ({ target }) => target === drawer && drawer.close());
  }

  /**
   * @param {import("./outputs.js").Panel} panel
   * @param {Page} page
   */
  show(panel, page) {
    this.#shown = { panel, page };
    this.#drawer.close();
    this.#draw();
  }

  remove() {
    this.#stopWatching();
    this.#bar.remove();
  }

  #draw() {
    if (!this.#shown) return;
    const { page } = this.#shown;
    const stage = element("span", "hl-stage-name", page.stage);
    this.#where.replaceChildren(stage, element("b", "", page.title), pips(page));
    if (this.#drawer.open) void this.#drawContents();
  }

  async #openContents() {
    this.#drawer.showModal();
    await this.#drawContents();
    // More may have been solved in another tab, or loaded from a file.
    if (this.#shown) void askWhatIsSolved(this.#shown.panel);
  }

  async #drawContents() {
    const goTo = (/** @type {string} */ path) => {
      this.#drawer.close();
      this.#turner.goTo({ path });
    };
    const addressOf = (/** @type {string} */ path) => this.#turner.addressOf(path);
    this.#list.replaceChildren(...(await contentsList(this.#shown?.page, addressOf, goTo)));
    /** @type {HTMLElement | null} */ (this.#list.querySelector("[aria-current]"))?.focus();
  }
}

/**
 * One for each of the chapter's exercises.
 * @param {Page} page
 */
function pips(page) {
  const solved = countSolved(page);
  if (page.exercises.length === 0) return "";
  const each = page.exercises.map((_, place) => element("i", place < solved ? "hl-filled" : ""));
  const row = element("span", "hl-pips", ...each);
  row.role = "img";
  row.title = row.ariaLabel = `${solved} of ${page.exercises.length} exercises solved`;
  return row;
}

// The page's colours, title and icon, for as long as it is ours. Jupyter's own way to change the
// theme would write it in the user's settings, where it would outlast the page.
import { element, HEART } from "./elements.js";
import { pageSetting } from "./settings.js";

const CHOICE = "hearts-lab/theme/1";
const THEMES = pageSetting("baseUrl") + pageSetting("themesUrl").replace(/^\.?\//, "");
const SYSTEM_IS_DARK = matchMedia("(prefers-color-scheme: dark)");
const ICON = `data:image/svg+xml,${encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path fill="#d1293d" d="${HEART}"/></svg>`,
)}`;

/** A value that Jupyter sets from time to time. Ours is kept in its place until it is let go. */
class HeldValue {
  #read;
  #write;
  #ours = "";
  #theirs;
  #watcher = new MutationObserver(() => this.#putBack());

  /**
   * @param {Node} node - which changes when the value does
   * @param {MutationObserverInit} changes
   * @param {() => string} read
   * @param {(value: string) => void} write
   */
  constructor(node, changes, read, write) {
    this.#read = read;
    this.#write = write;
    this.#theirs = read();
    this.#watcher.observe(node, changes);
  }

  /** @param {string} value */
  set(value) {
    this.#ours = value;
    this.#write(value);
    this.#watcher.takeRecords();
  }

  #putBack() {
    this.#theirs = this.#read();
    this.set(this.#ours);
  }

  letGo() {
    this.#watcher.disconnect();
    this.#write(this.#theirs);
  }
}

/**
 * @param {Element} node
 * @param {string} name
 */
function holdAttribute(node, name) {
  return new HeldValue(
    node,
    { attributeFilter: [name] },
    () => node.getAttribute(name) ?? "",
    (value) => node.setAttribute(name, value),
  );
}

function holdTitle() {
  return new HeldValue(
    /** @type {Element} */ (document.querySelector("title")),
    { childList: true },
    () => document.title,
    (value) => (document.title = value),
  );
}

export class OwnLook {
  #title = holdTitle();
  #isLight = holdAttribute(document.body, "data-jp-theme-light");
  #icons = [...document.querySelectorAll("link[rel~=icon], link.favicon")].map((link) =>
    holdAttribute(link, "href"),
  );
  #theme = Object.assign(element("link", ""), { rel: "stylesheet" });
  #showTheme = () => {
    const name = isDark() ? "dark" : "light";
    this.#theme.href = `${THEMES}/@jupyterlab/theme-${name}-extension/index.css`;
    document.documentElement.dataset.hlTheme = name;
    this.#isLight.set(String(!isDark()));
  };

  constructor() {
    this.setTitle("");
    for (const icon of this.#icons) icon.set(ICON);
    this.#showTheme();
    // After the body, and so after the user's own theme, whenever Jupyter comes to load that.
    document.documentElement.append(this.#theme);
    SYSTEM_IS_DARK.addEventListener("change", this.#showTheme);
  }

  /** @param {string} chapter - or "" */
  setTitle(chapter) {
    this.#title.set(chapter ? `${chapter} · Hearts Lab` : "Hearts Lab");
  }

  /** Whoever goes back to the system's theme follows the system again. */
  switchTheme() {
    const wantsDark = !isDark();
    if (wantsDark === SYSTEM_IS_DARK.matches) localStorage.removeItem(CHOICE);
    else localStorage.setItem(CHOICE, wantsDark ? "dark" : "light");
    this.#showTheme();
  }

  giveBack() {
    SYSTEM_IS_DARK.removeEventListener("change", this.#showTheme);
    for (const held of [this.#title, this.#isLight, ...this.#icons]) held.letGo();
    this.#theme.remove();
    delete document.documentElement.dataset.hlTheme;
  }
}

function isDark() {
  const choice = localStorage.getItem(CHOICE);
  return choice ? choice === "dark" : SYSTEM_IS_DARK.matches;
}

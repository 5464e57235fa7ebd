// Which cells may run without being asked. A stranger's code never may, so there are three guards:
// somebody has to turn this on, the notebook has to be in the course's folder, and the cell's text
// has to be exactly what was shipped. What a notebook says about itself counts for nothing.
import { pageSetting } from "./settings.js";

/**
 * @typedef {{source: string, tags: string[]}} ShippedCell
 * @typedef {{title: string, stage: string, exercises: string[]}} Page
 * @typedef {{word: string, meaning: string, explainedIn: string}} Term
 * @typedef {object} ShippedNotebook
 * @property {boolean} showsCode
 * @property {ShippedCell[]} cells
 * @property {Page} [page] - if it is for learners
 * @property {Term[]} [terms] - if it is the glossary
 */

const FOLDER = pageSetting("heartsLabCourse");
const SCRIPT = /** @type {HTMLScriptElement} */ (document.currentScript).src;

/** @type {Promise<Record<string, ShippedNotebook>> | null} */
const SHIPPED =
  typeof FOLDER === "string"
    ? fetch(new URL("shipped.json", SCRIPT), { cache: "no-cache" }).then((file) => file.json())
    : null;

/**
 * What was shipped under a notebook's name, or null if it isn't one of the course's.
 * @param {string} path - from the top of the server's files
 */
export async function shippedNotebook(path) {
  if (!SHIPPED) return null;
  for (const [name, notebook] of Object.entries(await SHIPPED)) {
    if (path === pathOf(name)) return notebook;
  }
  return null;
}

/** The learners' notebooks, in the order of the contents. */
export async function coursePages() {
  const notebooks = Object.entries((await SHIPPED) ?? {});
  return notebooks.flatMap(([name, { page }]) =>
    page ? [{ name, path: pathOf(name), page }] : [],
  );
}

export async function glossary() {
  return Object.values((await SHIPPED) ?? {}).flatMap(({ terms }) => terms ?? []);
}

/** @param {string} name - its place in the course's folder */
function pathOf(name) {
  const folders = FOLDER.split("/").filter((/** @type {string} */ part) => part && part !== ".");
  return [...folders, name].join("/");
}

/**
 * @param {ShippedNotebook} notebook
 * @param {import("@jupyterlab/cells").Cell} cell
 */
export function shippedCell(notebook, cell) {
  const source = cell.model.sharedModel.getSource();
  return notebook.cells.find((shipped) => shipped.source === source);
}

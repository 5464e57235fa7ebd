// The course's contents, stage by stage, with a tick for each chapter that is solved.
import { coursePages } from "./course.js";
import { element, icon } from "./elements.js";
import { countSolved } from "./ticks.js";

/** @typedef {import("./course.js").Page} Page */

// It is no page of the reading view, and opens in the whole of Jupyter.
const FOR_TEACHERS = {
  path: "classroom/00_for_teachers.ipynb",
  page: { title: "For teachers", stage: "Any time", exercises: [] },
};

/**
 * @param {Page | undefined} here
 * @param {(path: string) => string} addressOf
 * @param {(path: string) => void} goTo
 */
export async function contentsList(here, addressOf, goTo) {
  /** @type {Map<string, HTMLElement>} */
  const lists = new Map();
  for (const { path, page } of [...(await coursePages()), FOR_TEACHERS]) {
    const link = element("a", "", ...entry(page));
    link.href = addressOf(path);
    if (page === here) link.ariaCurrent = "page";
    link.addEventListener("click", (event) => {
      const wantsAnotherTab = event.ctrlKey || event.metaKey || event.shiftKey;
      if (wantsAnotherTab) return;
      event.preventDefault();
      goTo(path);
    });
    if (!lists.has(page.stage)) lists.set(page.stage, element("ul", ""));
    lists.get(page.stage)?.append(element("li", "", link));
  }
  return [...lists].flatMap(([stage, list]) => [element("h3", "", stage), list]);
}

/** @param {Page} page */
function entry(page) {
  const [solved, all] = [countSolved(page), page.exercises.length];
  const title = element("span", "hl-entry-title", page.title);
  if (all === 0) return [element("span", "hl-no-ring"), title];
  if (solved === all) {
    const tick = element("span", "hl-ring hl-ticked", icon("tick"));
    return [tick, title, element("span", "hl-only-spoken", " (all solved)")];
  }
  const ring = element("span", "hl-ring");
  ring.style.setProperty("--share", String(solved / all));
  if (solved === 0) return [ring, title];
  const spoken = element("span", "hl-only-spoken", " solved");
  return [ring, title, element("small", "", ` ${solved} of ${all}`, spoken)];
}

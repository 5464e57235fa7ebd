// A word of the glossary shows its meaning, once in each section after the place that explains it.
import { coursePages, glossary } from "./course.js";
import { element, textsIn, wrap } from "./elements.js";
import { explainTermsIn } from "./term_tip.js";

/** @typedef {import("./course.js").Term} Term */

const NEVER_MARKED = "a, code, th, .hl-chapter-end";

/**
 * Gives a function that marks the terms in all of a page's prose. It may be called again.
 * @param {import("./outputs.js").Panel} panel
 * @param {import("./course.js").Page} page
 */
export async function termMarker(panel, page) {
  const pages = await coursePages();
  const here = pages.findIndex((each) => each.page === page);
  if (pages[here].name === "glossary.ipynb") return null;
  const placeOf = (/** @type {Term} */ term) =>
    pages.findIndex(({ name }) => name === term.explainedIn);
  // The longest first, so that "opening lead" isn't taken for "lead".
  const terms = (await glossary()).sort((one, other) => other.word.length - one.word.length);
  const pattern = new RegExp(terms.map((term) => `(${formsOf(term)})`).join("|"), "gi");
  explainTermsIn(panel);

  return (/** @type {HTMLElement[]} */ prose) => {
    const explained = new Set(terms.filter((term) => placeOf(term) < here));
    /** @type {Set<Term>} */
    const seenInSection = new Set();
    for (const node of prose) removeMarks(node);
    for (const text of prose.flatMap((node) => textsIn(node, NEVER_MARKED))) {
      if (text.parentElement?.closest("h1, h2, h3")) {
        seenInSection.clear();
        continue;
      }
      const toMark = [];
      for (const match of text.data.matchAll(pattern)) {
        const term = terms[match.slice(1).findIndex(Boolean)];
        // A chapter has a word in bold where it explains it.
        const isExplainedNow = placeOf(term) === here && text.parentElement?.closest("strong");
        if (isExplainedNow) explained.add(term);
        else if (explained.has(term) && !seenInSection.has(term)) toMark.push({ match, term });
        if (explained.has(term)) seenInSection.add(term);
      }
      // From the end, so that the earlier places stay true.
      for (const { match, term } of toMark.reverse()) wrap(text, match, mark(term));
    }
  };
}

/**
 * A pattern that has "follows suit" and "free tricks" too.
 * @param {Term} term
 */
function formsOf({ word }) {
  const parts = word.split(" ").map((part) => `${part}(?:s|es|ed|ing)?`);
  return `\\b${parts.join(" ")}(?![\\w-])`;
}

/** @param {Term} term */
function mark({ word, meaning }) {
  const marked = element("span", "hl-term");
  marked.tabIndex = 0;
  marked.role = "term";
  Object.assign(marked.dataset, { word, meaning });
  return marked;
}

/** @param {HTMLElement} prose */
function removeMarks(prose) {
  for (const marked of prose.querySelectorAll(".hl-term")) marked.replaceWith(...marked.childNodes);
  prose.normalize();
}

// A sentence that isn't saved yet is known only to the page, so its tab keeps it. A question for
// the class, another exercise or a reload would otherwise lose it.

const KEY = "hearts-lab/drafts/1";

/**
 * @param {HTMLElement} table - one that has just been drawn
 * @param {string} which - tells this student's go at this exercise from any other
 */
export function keepDraft(table, which) {
  const box = /** @type {HTMLTextAreaElement} */ (table.querySelector(".hl-sentence textarea"));
  const draft = load()[which];
  if (draft !== undefined) {
    box.value = draft;
    box.dispatchEvent(new Event("input"));
  }
  box.addEventListener("input", () => store({ ...load(), [which]: box.value }));
}

export function forgetDrafts() {
  store({});
}

/** @type {Record<string, string>} For a browser whose storage is switched off. */
let kept = {};

/** @param {Record<string, string>} drafts */
function store(drafts) {
  kept = drafts;
  try {
    sessionStorage.setItem(KEY, JSON.stringify(drafts));
  } catch {
    // They are still in `kept`.
  }
}

/** @returns {Record<string, string>} */
function load() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null") ?? kept;
  } catch {
    return kept;
  }
}

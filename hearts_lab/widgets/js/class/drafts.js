// A sentence that isn't saved yet is known only to the page, so its tab keeps it. A question for
// the class, another exercise or a reload would otherwise lose it.
import { keptByTheTab } from "../tab_memory.js";

/** @type {Record<string, string>} */
const NO_DRAFTS = {};
const drafts = keptByTheTab("hearts-lab/drafts/1", NO_DRAFTS);

/**
 * @param {HTMLElement} table - one that has just been drawn
 * @param {string} which - tells this student's go at this exercise from any other
 */
export function keepDraft(table, which) {
  const box = /** @type {HTMLTextAreaElement} */ (table.querySelector(".hl-sentence textarea"));
  const draft = drafts.get()[which];
  if (draft !== undefined) {
    box.value = draft;
    box.dispatchEvent(new Event("input"));
  }
  box.addEventListener("input", () => drafts.set({ ...drafts.get(), [which]: box.value }));
}

export function forgetDrafts() {
  drafts.set(NO_DRAFTS);
}

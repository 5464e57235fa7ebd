// The cards picked for a pass are known only to the page, so its tab keeps them through a reload.
import { keptByTheTab } from "./tab_memory.js";

/** @type {(string | undefined)[]} */
const NO_PICKS = [];
const memory = keptByTheTab("hearts-lab/picks/1", { hand: "", picks: NO_PICKS });

/** @param {HTMLElement} table - one that is about to be drawn for the first time */
export function keepPicks(table) {
  const cards = (/** @type {string} */ state) => [
    .../** @type {NodeListOf<HTMLElement>} */ (table.querySelectorAll(`[data-card]${state}`)),
  ];
  const codes = (/** @type {string} */ state) => cards(state).map((card) => card.dataset.card);
  const hand = () => codes("[aria-pressed]").sort().join();

  table.addEventListener("click", () => {
    if (hand()) memory.set({ hand: hand(), picks: codes("[aria-pressed='true']") });
  });
  const firstDrawing = new MutationObserver(() => {
    if (!hand()) return;
    firstDrawing.disconnect();
    const kept = memory.get();
    if (kept.hand !== hand()) return;
    for (const card of cards("[aria-pressed='false']")) {
      if (kept.picks.includes(card.dataset.card)) card.click();
    }
  });
  firstDrawing.observe(table, { subtree: true, childList: true });
}

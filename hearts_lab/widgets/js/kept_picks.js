// The cards picked for a pass are known only to the page, so its tab keeps them through a reload.

const KEY = "hearts-lab/picks/1";

/** @param {HTMLElement} table - one that is about to be drawn for the first time */
export function keepPicks(table) {
  const cards = (/** @type {string} */ state) => [
    .../** @type {NodeListOf<HTMLElement>} */ (table.querySelectorAll(`[data-card]${state}`)),
  ];
  const codes = (/** @type {string} */ state) => cards(state).map((card) => card.dataset.card);
  const hand = () => codes("[aria-pressed]").sort().join();

  table.addEventListener("click", () => {
    if (hand()) store({ hand: hand(), picks: codes("[aria-pressed='true']") });
  });
  const firstDrawing = new MutationObserver(() => {
    if (!hand()) return;
    firstDrawing.disconnect();
    const kept = load();
    if (kept?.hand !== hand()) return;
    for (const card of cards("[aria-pressed='false']")) {
      if (kept.picks.includes(card.dataset.card)) card.click();
    }
  });
  firstDrawing.observe(table, { subtree: true, childList: true });
}

/** @typedef {{hand: string, picks: (string | undefined)[]}} Kept */

/** @param {Kept} kept */
function store(kept) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(kept));
  } catch {
    // This browser has its storage switched off.
  }
}

/** @returns {Kept | null} */
function load() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

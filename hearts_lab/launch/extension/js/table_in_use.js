// In the reading view, a reload comes back to the table that was being played.

/** @typedef {import("./outputs.js").Panel} Panel */

const KEPT = "hearts-lab/table-in-use";

/**
 * A click on a table makes its cell the active one.
 * @param {Panel} panel
 */
export function noteTheTableInUse(panel) {
  const cell = panel.content.activeCell;
  if (cell?.model.type !== "code") return;
  const { top, bottom } = cell.node.getBoundingClientRect();
  if (bottom < 0 || top > innerHeight) return;
  const place = { path: panel.context.path, fragment: `#cell-id=${cell.model.id}` };
  sessionStorage.setItem(KEPT, JSON.stringify(place));
}

/** @param {Panel} panel */
export function returnToTheTableInUse(panel) {
  const place = JSON.parse(sessionStorage.getItem(KEPT) ?? "null");
  if (place?.path !== panel.context.path) return;
  sessionStorage.removeItem(KEPT);
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (arrival?.type === "reload") panel.setFragment(place.fragment);
}

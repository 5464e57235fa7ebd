// What is added to the course's prose as it is shown. The notebook itself is never touched.
import { chapterEnd } from "./chapter_end.js";
import { colourSuits } from "./suits.js";
import { termMarker } from "./terms.js";

/**
 * @param {import("./outputs.js").Panel} panel
 * @param {import("./course.js").Page} [page] - if it is for learners
 */
export async function enlivenProse(panel, page) {
  const markTerms = page && (await termMarker(panel, page));
  const showEnd = page && chapterEnd(panel, page);
  if (panel.isDisposed) return;
  const cells = panel.content.widgets.filter((cell) => cell.model.type === "markdown");
  const prose = cells.map((cell) => /** @type {any} */ (cell).renderer.node);
  const enliven = () => {
    showEnd?.(prose);
    markTerms?.(prose);
    prose.forEach(colourSuits);
  };
  // Jupyter draws each cell's prose in its own time, and afresh after an edit.
  const watcher = new MutationObserver(enliven);
  for (const node of prose) watcher.observe(node, { childList: true });
  panel.disposed.connect(() => watcher.disconnect());
  enliven();
}

// In the reading view, no slip of the hand edits or deletes anything.

/**
 * Jupyter's shortcuts are single letters, which delete and change cells. Those in a cell's own
 * editor stay, and so does Shift+Enter on a table, which is how it is started afresh.
 * @param {import("./links.js").App} app
 * @param {() => boolean} isReading
 */
export function turnOffShortcuts({ commands }, isReading) {
  const usual = commands.processKeydownEvent.bind(commands);
  commands.processKeydownEvent = (event) => {
    const target = /** @type {Element} */ (event.target);
    const runsACell = event.key === "Enter" && event.shiftKey && target.closest(".jp-CodeCell");
    if (!isReading() || runsACell || target.closest(".jp-CodeCell .cm-editor")) usual(event);
  };
}

/**
 * @param {import("./outputs.js").Panel} panel
 * @param {() => boolean} isReading
 */
export function protectProse(panel, isReading) {
  const { content } = panel;
  const keepFromJupyter = (/** @type {MouseEvent} */ event) => {
    const isOnProse = /** @type {Element} */ (event.target).closest(".jp-MarkdownCell");
    if (isReading() && isOnProse) event.stopPropagation();
  };
  content.node.addEventListener("dblclick", keepFromJupyter, { capture: true });
  // An arrow key can lead out of a cell's code, and Jupyter then goes on editing the next cell.
  content.stateChanged.connect(() => {
    const isEditingProse = content.mode === "edit" && content.activeCell?.model.type === "markdown";
    if (isReading() && isEditingProse) queueMicrotask(() => finishEditingProse(panel));
  });
}

/** @param {import("./outputs.js").Panel} panel */
export function finishEditingProse({ content }) {
  content.mode = "command";
  for (const cell of content.widgets) {
    if (cell.model.type === "markdown") Object.assign(cell, { rendered: true });
  }
}

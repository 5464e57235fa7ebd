// JupyterLab counts a new output, a folded one and a kernel's version as changes to a notebook. It
// then asks about saving them, and may save by itself at a moment when a running cell has no plot.
import { shippedCell } from "./course.js";
import { codeCells, outputsOf } from "./outputs.js";

const SET_BY_JUPYTER = ["collapsed", "execution", "jupyter", "scrolled", "trusted"];

/** @type {WeakMap<object, () => boolean>} by their panels */
const testsForEdits = new WeakMap();

/** @param {import("./outputs.js").Panel} panel - one of the course's */
export function hasUnsavedEdits(panel) {
  return testsForEdits.get(panel)?.() ?? false;
}

/** @param {import("@jupyterlab/cells").Cell} cell */
function written({ model }) {
  const metadata = Object.entries(model.metadata).filter(([key]) => !SET_BY_JUPYTER.includes(key));
  return [model.type, model.sharedModel.getSource(), metadata];
}

/**
 * @param {import("./outputs.js").Panel} panel
 * @param {import("./course.js").ShippedNotebook} shipped
 */
export function askToSaveOnlyEdits(panel, shipped) {
  const { context, content } = panel;
  const edits = () => {
    // The outputs of somebody's own code are theirs, and are worth saving.
    const ownCells = codeCells(panel).filter((cell) => !shippedCell(shipped, cell));
    const ownOutputs = ownCells.map(outputsOf);
    return JSON.stringify([content.widgets.map(written), ownOutputs]);
  };
  let saved = edits();
  let beingSaved = saved;
  testsForEdits.set(panel, () => edits() !== saved);
  context.saveState.connect((_, state) => {
    if (state === "started") beingSaved = edits();
    if (state === "completed") saved = beingSaved;
  });
  const forgetOtherChanges = () => {
    if (!panel.isDisposed && context.model.dirty && !hasUnsavedEdits(panel))
      context.model.dirty = false;
  };
  // The cells on the screen are brought up to date only after the model has said that it changed.
  context.model.stateChanged.connect(() => setTimeout(forgetOtherChanges));
  forgetOtherChanges();
}

// JupyterLab loads MathJax for any prose at all, which holds up a slow laptop for seconds.

/**
 * Has it wait until somebody writes a formula, as the course has none.
 * @param {import("./outputs.js").Panel} panel - whose cells haven't been drawn yet
 */
export function typesetOnlyFormulas(panel) {
  const { rendermime } = panel.content;
  const usual = rendermime.latexTypesetter;
  if (!usual) return;
  const latexTypesetter = Object.create(usual);
  latexTypesetter.typeset = (/** @type {HTMLElement} */ node) => {
    const mayHaveAFormula = /[$\\]/.test(node.textContent ?? "");
    if (mayHaveAFormula) return usual.typeset(node);
  };
  Object.assign(rendermime, { latexTypesetter });
}

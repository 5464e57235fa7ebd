// The note that gives a term's meaning, on hover, focus or tap.
import { element } from "./elements.js";
import { colourSuits } from "./suits.js";

const MARGIN = 8;

const tip = Object.assign(element("div", "hl-term-tip"), { id: "hl-term-tip", role: "tooltip" });
/** @type {HTMLElement | null} */
let explaining = null;

/** @param {import("./outputs.js").Panel} panel */
export function explainTermsIn(panel) {
  const { node } = panel.content;
  const lookAt = (/** @type {Event} */ { target }) => {
    const term = /** @type {Element} */ (target).closest(".hl-term");
    if (term instanceof HTMLElement) show(term);
    else hide();
  };
  for (const type of ["mouseover", "focusin", "click"]) node.addEventListener(type, lookAt);
  node.addEventListener("focusout", hide);
  node.addEventListener("mouseleave", (event) => event.relatedTarget === tip || hide());
  node.addEventListener("keydown", ({ key }) => key === "Escape" && hide());
  node.addEventListener("scroll", place, { capture: true, passive: true });
  panel.disposed.connect(hide);
}

/** @param {HTMLElement} term */
function show(term) {
  hide();
  explaining = term;
  tip.replaceChildren(element("b", "", `${term.dataset.word}: `), `${term.dataset.meaning}.`);
  colourSuits(tip);
  term.setAttribute("aria-describedby", tip.id);
  document.body.append(tip);
  place();
}

function place() {
  if (!explaining) return;
  const [word] = explaining.getClientRects();
  if (!word) return hide();
  const { offsetWidth: width, offsetHeight: height } = tip;
  const centred = word.left + word.width / 2 - width / 2;
  const left = Math.max(MARGIN, Math.min(centred, innerWidth - width - MARGIN));
  const fitsAbove = word.top - height > 2 * MARGIN;
  const top = fitsAbove ? word.top - height - MARGIN / 2 : word.bottom + MARGIN / 2;
  tip.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
}

function hide() {
  explaining?.removeAttribute("aria-describedby");
  explaining = null;
  tip.remove();
}

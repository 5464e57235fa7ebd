// Ordinary ipywidgets controls end with their kernel. What somebody has typed in them, and the
// button that they have pressed, are carried over to those that take their place.

const FIELDS =
  ".jupyter-widgets:not(.hl-widget) > :is(input, textarea, select), .widget-checkbox input";
export const BUTTON = "button.jupyter-button";

/** @typedef {{label: string, value: string, checked: boolean, caret: number | null}} Typed */

/** @param {HTMLElement} output */
function fieldsIn(output) {
  return /** @type {HTMLInputElement[]} */ ([...output.querySelectorAll(FIELDS)]);
}

/** @param {HTMLInputElement} field */
function labelOf(field) {
  return field.closest(".jupyter-widgets")?.querySelector("label")?.textContent ?? "";
}

/**
 * @param {HTMLElement} output
 * @returns {Typed[]}
 */
export function readFields(output) {
  return fieldsIn(output).map((field) => ({
    label: labelOf(field),
    value: field.value,
    checked: field.checked,
    caret: field === document.activeElement ? (field.selectionStart ?? 0) : null,
  }));
}

/**
 * @param {HTMLElement} output
 * @param {Typed[]} typed
 */
export async function fillFields(output, typed) {
  if (typed.length === 0) return;
  await drawn(() => fieldsIn(output).length >= typed.length);
  fieldsIn(output).forEach((field, place) => {
    if (labelOf(field) !== typed[place]?.label) return;
    const { value, checked, caret } = typed[place];
    if (field.checked !== checked) field.click();
    if (field.value !== value) {
      field.value = value;
      for (const type of ["input", "change"])
        field.dispatchEvent(new Event(type, { bubbles: true }));
    }
    if (caret === null) return;
    field.focus({ preventScroll: true });
    if (["text", "textarea"].includes(field.type)) field.setSelectionRange(caret, caret);
  });
}

/**
 * Gives a function that presses the button which has taken this one's place.
 * @param {HTMLElement} output
 * @param {Element} button
 */
export function pressLater(output, button) {
  const alike = () =>
    [...output.querySelectorAll(BUTTON)].filter((each) => each.textContent === button.textContent);
  const place = alike().indexOf(button);
  return async () => {
    await drawn(() => alike().length > place);
    /** @type {HTMLElement | undefined} */ (alike()[place])?.click();
  };
}

/**
 * Jupyter doesn't say when a widget has been drawn. The tries are counted, and not the seconds,
 * which a stalled page would use up.
 * @param {() => unknown} isThere
 */
export async function drawn(isThere, tries = 500) {
  for (let count = 0; count < tries && !isThere(); count++)
    await new Promise((done) => setTimeout(done, 20));
}

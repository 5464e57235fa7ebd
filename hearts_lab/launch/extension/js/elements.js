// Making the extension's own elements. A string is always put in as text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string} className
 * @param {() => unknown} pressed
 * @param {(Node | string)[]} children
 */
export function button(className, pressed, ...children) {
  const made = element("button", className, ...children);
  made.addEventListener("click", pressed);
  // Jupyter would take Enter and Space for itself.
  made.dataset.lmSuppressShortcuts = "true";
  return made;
}

export const HEART =
  "M12 21.5C7 16.8 2.5 13.4 2.5 8.6a5 5 0 0 1 9.5-2.2 5 5 0 0 1 9.5 2.2c0 4.8-4.5 8.2-9.5 12.9z";

const OUTLINES = {
  heart: HEART,
  contents: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6L6 18",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  arrow: "M4 12h15M13 6l6 6-6 6",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  sun:
    "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2v2M12 20v2M2 12h2M20 12h2" +
    "M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5",
};

/** @param {keyof typeof OUTLINES} name */
export function icon(name) {
  const made = element("span", `hl-icon hl-icon-${name}`);
  made.ariaHidden = "true";
  made.innerHTML = `<svg viewBox="0 0 24 24"><path d="${OUTLINES[name]}"/></svg>`;
  return made;
}

/**
 * @param {HTMLElement} root
 * @param {string} leftOut - a selector
 */
export function textsIn(root, leftOut) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  return texts.filter((text) => !text.parentElement?.closest(leftOut));
}

/**
 * @param {Text} text
 * @param {RegExpExecArray} match - found in that text
 * @param {HTMLElement} wrapper
 */
export function wrap(text, match, wrapper) {
  const range = new Range();
  range.setStart(text, match.index);
  range.setEnd(text, match.index + match[0].length);
  range.surroundContents(wrapper);
}

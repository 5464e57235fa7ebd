// Making elements. Words only ever go in as text nodes, so a name can't turn into markup.

const SVG = "http://www.w3.org/2000/svg";

function filled(node, attributes, children) {
  setAttributes(node, attributes);
  node.append(...children.filter((child) => child !== null && child !== false));
  return node;
}

export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS(SVG, tag), attributes, children);
}

/** Sets attributes, and removes those whose value is null or undefined. */
export function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) node.removeAttribute(name);
    else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, value);
  }
}

/** Puts children in order without touching those already in place: a moved node loses focus. */
export function arrange(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, place) => {
    if (parent.children[place] !== child)
      parent.insertBefore(child, parent.children[place] ?? null);
  });
}

/** Copies a text area's text and says so or, where that isn't allowed, leaves it selected. */
export async function copyText(area, status) {
  if (!area.value.trim()) {
    status.textContent = "There is nothing to copy.";
    return;
  }
  area.select();
  try {
    await navigator.clipboard.writeText(area.value);
    status.textContent = "Copied.";
  } catch {
    status.textContent = "Selected: press Ctrl+C or ⌘C to copy it.";
  }
}

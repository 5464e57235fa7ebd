// Playing without a pointer: keys stay in the table, arrows move along the hand, focus is never lost.

const CARD_BUTTONS = "button.hl-card";
const PLAYABLE = ".hl-active:not(.hl-dimmed)";

/** JupyterLab would take "d d" as "delete this cell". Running and saving still get through. */
export function keepKeys(event) {
  const forJupyter =
    (event.shiftKey && event.key === "Enter") ||
    ((event.ctrlKey || event.metaKey) && event.key === "s");
  if (!forJupyter) event.stopPropagation();
}

export function moveAlongCards(root, event) {
  const cards = [...root.querySelectorAll(CARD_BUTTONS)];
  const here = cards.indexOf(event.target);
  const steps = {
    ArrowLeft: here - 1,
    ArrowUp: here - 1,
    ArrowRight: here + 1,
    ArrowDown: here + 1,
    Home: 0,
    End: -1,
  };
  if (here < 0 || !(event.key in steps)) return;
  event.preventDefault();
  cards.at(steps[event.key] % cards.length).focus({ preventScroll: true });
}

/** All the cards together are one stop for the Tab key. */
export function setTabStop(root) {
  const cards = [...root.querySelectorAll(CARD_BUTTONS)];
  const stop = cards.includes(document.activeElement)
    ? document.activeElement
    : (root.querySelector(PLAYABLE) ?? cards[0]);
  for (const card of cards) card.tabIndex = card === stop ? 0 : -1;
}

/** Redraws, and if that leaves the focus nowhere useful, puts it on what comes next. */
export function keepingFocus(root, redraw) {
  const focused = root.contains(document.activeElement) ? document.activeElement : null;
  const place = [...root.querySelectorAll(CARD_BUTTONS)].indexOf(focused);
  const wasIdle = place >= 0 && !focused.matches(".hl-active");
  redraw();
  const twin = [...root.querySelectorAll("[data-key]")].find(
    (node) => node.dataset.key === focused?.dataset.key,
  );
  if (twin) {
    twin.focus({ preventScroll: true });
    return setTabStop(root);
  }
  // A stray key mustn't show one person's cards to another, or put another game on the table.
  const safeButton = ".hl-actions button:not([data-action=reveal], [data-action=resume])";
  const next =
    root.querySelector(PLAYABLE) ??
    root.querySelector(`${safeButton}.hl-main`) ??
    root.querySelector(`${safeButton}:not([data-action=hint])`);
  const lost = focused && (!focused.isConnected || focused === root);
  // A card that the player has chosen to look at during their turn keeps the focus.
  const useless = place >= 0 && !focused.matches(wasIdle ? PLAYABLE : ".hl-active");
  if (lost || (useless && next)) {
    const cards = [...root.querySelectorAll(CARD_BUTTONS)];
    const neighbour = place < 0 ? null : (cards[place] ?? cards.at(-1));
    (next ?? neighbour ?? root).focus({ preventScroll: true });
  }
  setTabStop(root);
}

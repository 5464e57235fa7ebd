// Puts a widget in its cell. assets.py puts CARD_ART in front of this.
//
// When a kernel is woken, its cell gets a new output. What was on the screen moves into that, so
// that picked cards, typed words and the click that is waiting for an answer all stay.
import { askBox } from "./askbox.js";
import { copyBox } from "./copybox.js";
import { inbox, namesOnRequest } from "./grades.js";
import { installArt } from "./faces.js";
import { keepKeys } from "./keyboard.js";
import { Line } from "./line.js";
import { progressButtons } from "./progress.js";
import { onlineSeat } from "./relay.js";
import { teachersCell } from "./class/teachers_cell.js";
import { tableInACell } from "./widget.js";

/* global CARD_ART */

/**
 * @typedef {{element: HTMLElement, close: () => void}} View
 * @typedef {View & {line: Line, focused?: HTMLElement}} Shown
 */

/** @type {Record<string, (line: Line) => View>} */
const KINDS = {
  table: tableInACell,
  askbox: askBox,
  copybox: copyBox,
  inbox,
  names: namesOnRequest,
  progress: progressButtons,
  seat: onlineSeat,
  teacher: teachersCell,
};

/** @type {Map<string, Shown>} Those whose cells are being woken, by the id that Python gave them. */
const waiting = new Map();

// @ts-expect-error - see the first line
installArt(CARD_ART);

/**
 * @param {string} kind
 * @param {import("./line.js").Models} models
 * @param {HTMLElement} place
 * @param {AbortSignal} signal - the output has gone
 */
export function show(kind, models, place, signal) {
  const { id } = models.fromPython.get("state");
  place.classList.add("hl-widget");
  place.addEventListener("keydown", keepKeys);
  /** @type {Shown | null} */
  let shown = waiting.get(id) ?? null;
  waiting.delete(id);
  if (shown) {
    shown.line.wake(models, place);
    void moveInto(place, shown);
  } else {
    const line = new Line(models, place);
    shown = { ...KINDS[kind](line), line };
    place.append(shown.element);
    if (line.state.takes_the_focus) void takeTheFocus(place);
    if (line.state.comes_into_view) void comeIntoView(place);
  }

  const handOver = () => {
    if (shown) waiting.set(id, setAside(shown));
    shown = null;
  };
  place.addEventListener("hl-hand-over", handOver, { signal });
  signal.addEventListener("abort", () => {
    shown?.close();
    shown?.line.close();
    // The model outlives its view and keeps this closure, which must not keep the table.
    shown = null;
  });
}

/**
 * @param {Shown} shown
 * @returns {Shown}
 */
function setAside(shown) {
  const { element } = shown;
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  // Leaving the page would end full screen, which only a click could start again.
  if (document.fullscreenElement === element) move(element, document.body);
  return { ...shown, focused: element.contains(focused) ? focused : undefined };
}

/**
 * Jupyter has a widget drawn first, and puts it in the page afterwards.
 * @param {HTMLElement} place
 */
function inThePage(place) {
  return new Promise((done) => {
    const watcher = new ResizeObserver(() => place.isConnected && done(watcher.disconnect()));
    watcher.observe(place);
  });
}

/**
 * For a widget that takes the place of the one which had the focus.
 * @param {HTMLElement} place
 */
async function takeTheFocus(place) {
  await inThePage(place);
  const first = /** @type {HTMLElement} */ (place.querySelector(".hl-table, input, textarea"));
  if (document.activeElement === document.body) first.focus({ preventScroll: true });
}

/** @param {HTMLElement} place */
async function comeIntoView(place) {
  await takeTheFocus(place);
  // Jupyter scrolls to a cell that gets the focus, so this has to come after that.
  setTimeout(() => place.scrollIntoView({ block: "nearest" }), 50);
}

/**
 * @param {HTMLElement} place
 * @param {Shown} shown
 */
async function moveInto(place, { element, focused }) {
  await inThePage(place);
  move(element, place);
  if (document.activeElement === document.body) focused?.focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} element
 * @param {HTMLElement & {moveBefore?: (node: Node, before: null) => void}} parent
 */
function move(element, parent) {
  if (parent.moveBefore && element.isConnected) parent.moveBefore(element, null);
  else parent.append(element);
}

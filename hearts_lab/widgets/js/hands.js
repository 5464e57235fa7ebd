// How the cards of one hand fit into the room that it has. Pure arithmetic, in pixels.

export const TALL = 1.4; // a card's height over its width
const INDEX = 0.31; // the part of a card's width that shows its rank and suit
const HALF_COVERED = 0.5; // the part of a card's height that shows when another row lies on it
const WORTH_OF_A_ROW = 0.8; // another row has to make the cards larger than this makes up for

/**
 * @typedef {object} Limits
 * @property {number} room - the width that the hand may take
 * @property {number} tallest - the height that it may take
 * @property {number} widest - the largest that a card should be
 * @property {number} spacing - from one card to the next if there is room, in card widths
 * @property {number} [strip] - how much of each card must show, to be clicked or tapped
 * @property {number} [rowGap] - between rows. Without it, each row half covers the one behind
 *
 * @typedef {Limits & {size: number, rows: number, width: number, height: number}} Shape
 */

/**
 * The best shape for a hand. Given the hand as dealt, it stays the same all through the deal.
 * @param {number} count
 * @param {Limits} limits
 * @returns {Shape}
 */
export function fitHand(count, limits) {
  const { strip = 0 } = limits;
  if (count === 0) return { ...limits, size: limits.widest, rows: 1, width: 0, height: 0 };
  const shapes = [1, 2, 3, 4, 5].map((rows) => inRows(count, rows, limits));
  const possible = shapes.filter(({ size }) => size >= strip);
  if (possible.length === 0 && strip > 0) return fitHand(count, { ...limits, strip: strip - 2 });
  const merit = (/** @type {Shape} */ { size, rows }) => size * WORTH_OF_A_ROW ** rows;
  return possible.sort((one, other) => merit(other) - merit(one))[0] ?? shapes[0];
}

/**
 * Hidden cards lie in one row, as close together as they have to.
 * @param {number} count
 * @param {Limits} limits
 * @returns {Shape}
 */
export function fitPile(count, limits) {
  if (count === 0) return fitHand(count, limits);
  const size = Math.min(limits.widest, limits.tallest / TALL);
  const width = Math.min(limits.room, size * (1 + limits.spacing * (count - 1)));
  return { ...limits, size, rows: 1, width, height: size * TALL };
}

/**
 * @param {number} count
 * @param {number} rows
 * @param {Limits} limits
 * @returns {Shape}
 */
function inRows(count, rows, limits) {
  const { room, tallest, widest, spacing, strip = 0, rowGap } = limits;
  const covered = Math.ceil(count / rows) - 1; // how many in a row have a card lying on them
  const gaps = (rowGap ?? 0) * (rows - 1);
  const cardHeights = rowGap === undefined ? 1 + HALF_COVERED * (rows - 1) : rows;
  const size = Math.min(
    widest,
    room / (1 + INDEX * covered),
    room - strip * covered,
    (tallest - gaps) / (TALL * cardHeights),
  );
  const width = Math.min(room, size + Math.max(size * spacing, strip) * covered);
  return { ...limits, size, rows, width, height: size * TALL * cardHeights + gaps };
}

/**
 * Where each card that is left goes, in a hand of that shape which is centred on a point.
 * @param {number} count
 * @param {number} dealt
 * @param {Shape} shape
 * @param {{x: number, y: number}} centre
 * @param {number} bend - how far the ends of a fan that fills its room droop, in card widths
 */
export function spread(count, dealt, shape, centre, bend) {
  const { size, room, width, spacing, strip = 0, rowGap } = shape;
  const rows = Math.ceil(count / Math.ceil(dealt / shape.rows));
  const perRow = Math.ceil(count / rows);
  const step = Math.min(Math.max(size * spacing, strip), (width - size) / Math.max(perRow - 1, 1));
  const stepDown = rowGap === undefined ? size * TALL * HALF_COVERED : size * TALL + rowGap;
  const lastRowY = centre.y + (shape.height - size * TALL) / 2;
  const radius = bend && shape.rows === 1 ? (room - size) ** 2 / (8 * bend * size) : Infinity;
  return Array.from({ length: count }, (_, place) => {
    const [row, column] = [Math.floor(place / perRow), place % perRow];
    const inRow = Math.min(perRow, count - row * perRow);
    const offset = (column - (inRow - 1) / 2) * step;
    const rowsInFront = rows - 1 - row;
    return {
      x: centre.x + offset,
      y: lastRowY - rowsInFront * stepDown + offset ** 2 / (2 * radius),
      size,
      angle: (offset / radius) * (180 / Math.PI),
      showsAcross: column === inRow - 1 ? 1 : Math.min(1, step / size),
      showsDown: rowsInFront > 0 ? Math.min(1, stepDown / (size * TALL)) : 1,
    };
  });
}

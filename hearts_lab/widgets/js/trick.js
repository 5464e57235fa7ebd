// The mat in the middle of the table, on which each card of a trick lies toward its player.
//
// For each number of players, trick_spots.json lists the spots clockwise from the nearest: card
// widths across, card heights down, and the side on which there is room for a tag. Still pictures
// use the same list.
import SPOTS from "../../draw/trick_spots.json" with { type: "json" };
import { html } from "./dom.js";
import { TALL } from "./hands.js";

export const TILT = 34; // in degrees, of a card that lies on the 3D table
const TILTED_HEIGHT = 0.87; // how tall that makes it look
const PADDING = 7;

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Box - x and y are its centre
 * @typedef {Box & {tagSide: string}} Spot
 * @typedef {Box & {spots: Spot[]}} Mat
 */

/** @param {number} players */
function spotsFor(players) {
  const everyTable = /** @type {Record<string, (number | string)[][]>} */ (SPOTS);
  return /** @type {[number, number, string][]} */ (everyTable[players]);
}

/** @param {number} players */
function cardsAcrossFor(players) {
  return 2 * Math.max(...spotsFor(players).map(([across]) => across)) + 1;
}

/**
 * @param {number} players
 * @param {number} cardWidth
 */
export function matWidthFor(players, cardWidth) {
  return cardWidth * cardsAcrossFor(players) + 2 * PADDING;
}

/**
 * The largest mat that fits in a space.
 * @param {number} players
 * @param {Box} space
 * @param {{widest: number, em: number, tilted: boolean}} cards
 * @returns {Mat}
 */
export function fitMat(players, space, { widest, em, tilted }) {
  const spots = spotsFor(players);
  const tall = tilted ? TALL * TILTED_HEIGHT : TALL;
  const cardsAcross = cardsAcrossFor(players);
  const cardsDown = 2 * Math.max(...spots.map(([, down]) => down)) + 1;
  // Two full rows leave no corner for a tag.
  const paddingDown = players > 4 ? em * 1.5 : PADDING;
  const size = Math.min(
    widest,
    (space.width - 2 * PADDING) / cardsAcross,
    (space.height - 2 * paddingDown) / (cardsDown * tall),
  );
  return {
    x: space.x,
    y: space.y,
    width: matWidthFor(players, size),
    height: size * tall * cardsDown + 2 * paddingDown,
    spots: spots.map(([across, down, tagSide]) => ({
      x: space.x + across * size,
      y: space.y + down * size * tall,
      width: size,
      height: size * tall,
      tagSide,
    })),
  };
}

/**
 * The mat, and an outline where the next card goes.
 * @param {{mat: Box, nextSpot?: Box}} layout
 */
export function matElements({ mat, nextSpot }) {
  const elements = [boxElement("hl-mat", mat)];
  if (nextSpot) elements.push(boxElement("hl-next-spot", nextSpot));
  return elements;
}

/**
 * @param {string} className
 * @param {Box} box
 */
function boxElement(className, { x, y, width, height }) {
  const element = html("div", { class: className });
  Object.assign(element.style, {
    left: `${x - width / 2}px`,
    top: `${y - height / 2}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
  return element;
}

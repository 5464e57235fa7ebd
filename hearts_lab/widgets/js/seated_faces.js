// The opponents' faces on the felt, each in front of the cards that it is holding.
import { arrange, html } from "./dom.js";
import { portraitOf } from "./portraits.js";

// A face would hide a smaller hand, whose cards a question may need counted.
const FEWEST_IN_A_PILE = 6;

/**
 * @typedef {{x: number, y: number, size: number}} Seat - the middle of its hand, and a card's width
 * @typedef {object} Scene
 * @property {string[]} [names]
 * @property {(string[] | number)[]} [hands]
 * @property {number} [dealt]
 * @property {number} [bottom]
 * @property {number | null} [turn]
 * @property {[seat: number, mood: string]} [mood]
 */

/**
 * Whether a seat has hidden cards for its face to sit in front of. An open hand mustn't be covered.
 * @param {Scene} scene
 * @param {number} seat
 */
export function hasAPile({ hands, dealt = 0 }, seat) {
  return typeof hands?.[seat] === "number" && dealt >= FEWEST_IN_A_PILE;
}

export class SeatedFaces {
  element = html("div", { class: "hl-seated" });
  /** @type {Map<string, SVGElement | null>} */
  #faces = new Map();
  /** @type {Scene} */
  #scene = {};

  /**
   * @param {Scene} scene
   * @param {Seat[]} seats
   */
  draw(scene, seats) {
    const shown = [];
    for (const [seat, { x, y, size }] of seats.entries()) {
      const isSeated = hasAPile(scene, seat) && seat !== scene.bottom;
      const face = isSeated && this.#faceOf(scene.names?.[seat] ?? "");
      if (!face) continue;
      Object.assign(face.style, { left: `${x}px`, top: `${y}px`, width: `${size * 1.4}px` });
      face.classList.toggle("hl-pondering", scene.turn === seat);
      // A mood passes by itself, however quickly the scenes go by.
      if (scene !== this.#scene && scene.mood?.[0] === seat) face.dataset.mood = scene.mood[1];
      shown.push(face);
    }
    arrange(this.element, shown);
    this.#scene = scene;
  }

  /** @param {string} name */
  #faceOf(name) {
    if (!this.#faces.has(name)) {
      const face = portraitOf(name);
      face?.addEventListener("animationend", () => delete face.dataset.mood);
      this.#faces.set(name, face);
    }
    return this.#faces.get(name);
  }
}

// The animals' faces, each 100 by 100, in the same pen as the court cards.
// A face has every expression drawn on it, and css/portraits.css shows the one for its mood.
import { svg } from "./dom.js";

const [INK, CREAM, PINK] = ["#1c2130", "#fff6e6", "#f0a3a8"];

/**
 * @typedef {[fill: string, outline: string]} Shape
 * @typedef {object} Animal
 * @property {string} sky - the colour behind it
 * @property {Shape[]} half - its left side, from back to front. The right is a mirror image
 * @property {Shape[]} middle - drawn over both sides
 * @property {[x: number, y: number, radius: number]} eye - the left one
 * @property {string} iris
 * @property {number} [mouth] - how far down it is. A beak needs none
 */

/** @type {Record<string, Animal>} */
const ANIMALS = {
  Fox: {
    sky: "#bfe0f2",
    half: [
      ["#e3772b", "M50 80Q22 82 14 104H50"],
      [CREAM, "M50 82Q36 88 38 104H50"],
      ["#e3772b", "M41 31Q33 13 20 9Q13 27 21 46"],
      ["#5b2f1e", "M33 31Q29 21 23 17Q20 27 24 37Z"],
      ["#e3772b", "M50 26Q28 26 20 44Q17 54 9 61Q28 84 50 86"],
      [CREAM, "M50 86Q28 84 9 61Q22 56 33 60Q42 63 45 68H50"],
    ],
    middle: [[INK, "M44 65Q50 62 56 65Q55 71 50 72Q45 71 44 65Z"]],
    eye: [36, 50, 5.4],
    iris: "#fff",
    mouth: 74,
  },
  Owl: {
    sky: "#d9cdf2",
    half: [
      ["#8a6242", "M50 24Q38 24 30 26Q23 19 15 16Q14 29 18 38Q11 54 17 72Q11 86 12 104H50"],
      ["#e8cfa4", "M50 78Q30 80 28 104H50"],
      ["none", "M36 91q3 4 6 0M44 86q3 4 6 0M44 97q3 4 6 0"],
      [CREAM, "M50 42Q44 32 33 33Q18 37 20 55Q24 75 50 76"],
    ],
    middle: [["#eab93c", "M44 59Q50 53 56 59Q55 67 50 71Q45 67 44 59Z"]],
    eye: [35, 50, 9.5],
    iris: "#f6c945",
  },
  Hare: {
    sky: "#cfe9c0",
    half: [
      ["#b89a78", "M50 84Q28 84 22 104H50"],
      ["#b89a78", "M46 42Q49 16 38 1Q24 0 25 16Q27 32 35 46"],
      [PINK, "M41 37Q42 18 35 8Q30 10 31 18Q33 29 37 38Z"],
      ["#b89a78", "M50 37Q30 37 26 56Q18 68 26 79Q35 89 50 89"],
      [CREAM, "M50 68Q36 64 34 76Q37 88 50 89"],
      ["none", "M35 73L15 70M35 77L16 80"],
    ],
    middle: [[PINK, "M45 67Q50 65 55 67L50 73Z"]],
    eye: [38, 56, 5.6],
    iris: "#fff",
    mouth: 76,
  },
  Lynx: {
    sky: "#f7dcc0",
    half: [
      ["#cfa367", "M50 82Q24 84 18 104H50"],
      [INK, "M24 18L21 5L28 16Z"],
      ["#cfa367", "M42 31Q35 19 24 15Q17 28 22 44"],
      [CREAM, "M34 31Q31 24 26 22Q24 29 26 36Z"],
      [CREAM, "M22 50Q12 62 11 76L19 73L19 86L36 80"],
      ["#cfa367", "M50 27Q26 27 20 48Q18 76 50 86"],
      ["none", "M44 31V39M22 58H29M24 65L31 63"],
      [CREAM, "M50 64Q35 62 35 74Q38 85 50 86"],
    ],
    middle: [["#b5605c", "M44 63Q50 61 56 63L50 70Z"]],
    eye: [36, 50, 5.8],
    iris: "#cfe58a",
    mouth: 73,
  },
  Bear: {
    sky: "#f6e6a6",
    half: [
      ["#7a5238", "M50 78Q18 78 10 104H50"],
      ["#7a5238", "M36 26A12 12 0 1 0 21 41"],
      ["#d2a77c", "M30 28A5.5 5.5 0 1 0 23 35"],
      ["#7a5238", "M50 22Q20 22 16 54Q16 86 50 88"],
      ["#d2a77c", "M50 55Q34 56 34 71Q36 85 50 85"],
    ],
    middle: [[INK, "M42 62Q50 58 58 62Q57 70 50 71Q43 70 42 62Z"]],
    eye: [35, 47, 4.8],
    iris: "#fff",
    mouth: 74,
  },
};

/** @param {Shape[]} shapes */
function paths(shapes) {
  return shapes.map(([fill, d]) => svg("path", { fill, d }));
}

/**
 * Each path, and then its mirror image.
 * @param {Element[]} half
 */
function bothSides(half) {
  const mirror = { transform: "matrix(-1 0 0 1 100 0)" };
  return half.flatMap((path) => [path, svg("g", mirror, path.cloneNode())]);
}

/** @param {Animal} animal */
function openEyes({ eye: [left, y, r], iris }) {
  const both = [left, 100 - left];
  const pupil = iris === "#fff" ? 0.82 : 0.64;
  const pupils = both.flatMap((x) => [
    svg("circle", { cx: x, cy: y, r: r * pupil, fill: INK, stroke: "none" }),
    svg("circle", {
      cx: x + r * 0.22,
      cy: y - r * 0.25,
      r: r * 0.26,
      fill: "#fff",
      stroke: "none",
    }),
  ]);
  const whites = both.map((x) => svg("circle", { cx: x, cy: y, r, fill: iris }));
  return [...whites, svg("g", { class: "hl-pupils" }, ...pupils)];
}

/** @param {Animal} animal */
function expressions(animal) {
  const [x, y] = animal.eye;
  const mouth = mouths(animal.mouth);
  const shutEyes = (/** @type {string} */ d) =>
    bothSides([svg("path", { d, fill: "none", "stroke-width": 3 })]);
  const sweat = paths([["#8fd4ff", "M79 27q-7 10 0 13q7-3 0-13Z"]]);
  const screwedUp = shutEyes(`M${x - 5} ${y - 5}l10 5l-10 5`);
  return [
    svg("g", { "data-for": "calm" }, ...openEyes(animal), ...paths(mouth.calm)),
    svg("g", { "data-for": "wince" }, ...screwedUp, ...sweat, ...paths(mouth.wince)),
    svg(
      "g",
      { "data-for": "grin" },
      ...shutEyes(`M${x - 6} ${y + 2}q6-9 12 0`),
      ...paths(mouth.grin),
    ),
  ];
}

/**
 * @param {number} [down]
 * @returns {Record<string, Shape[]>}
 */
function mouths(down) {
  if (!down) return { calm: [], wince: [], grin: [["#7a1426", "M43 62Q44 77 50 78Q56 77 57 62Z"]] };
  return {
    calm: [["none", `M50 ${down - 3}v3q-4 4-8 1m8-1q4 4 8 1`]],
    wince: [["#fff", `M41 ${down + 6}q0-6 9-6t9 6q-9-2-18 0Z`]],
    grin: [
      ["#7a1426", `M38 ${down - 2}q12 4 24 0q-2 12-12 12t-12-12Z`],
      ["#fff", `M39 ${down - 1}q11 4 22 0l-1 3q-10 3-20 0Z`],
    ],
  };
}

/**
 * The face that goes with a name, or null. Online, a bot's name says that it is one.
 * @param {string} name
 */
export function portraitOf(name) {
  const kind = name.replace(" (bot)", "");
  if (!Object.hasOwn(ANIMALS, kind)) return null;
  const animal = ANIMALS[kind];
  const pen = { stroke: INK, "stroke-width": 1.8, "stroke-linejoin": "round" };
  return svg(
    "svg",
    { class: "hl-portrait", viewBox: "0 0 100 100", "aria-hidden": true },
    svg("path", { d: "M0 0H100V100H0Z", fill: animal.sky }),
    svg(
      "g",
      { ...pen, "stroke-linecap": "round" },
      ...bothSides(paths(animal.half)),
      ...expressions(animal),
      ...paths(animal.middle),
    ),
  );
}

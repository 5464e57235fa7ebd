// Diamonds and hearts are red in words, as they are on the cards.
import { element, textsIn, wrap } from "./elements.js";

const RED_CARD = /(?:\b(?:10|[2-9JQKA]))?[♦♥]/g;

/** @param {HTMLElement} prose */
export function colourSuits(prose) {
  for (const text of textsIn(prose, ".hl-red-suit, code")) {
    // From the end, so that the earlier places stay true.
    for (const match of [...text.data.matchAll(RED_CARD)].reverse())
      wrap(text, match, element("span", "hl-red-suit"));
  }
}

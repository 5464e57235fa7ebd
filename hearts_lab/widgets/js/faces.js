// Cards and suits as pictures and as words.
import { html, svg } from "./dom.js";

const SUIT_WORDS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
const SUIT_LETTERS = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };
const RANK_WORDS = {
  2: "two",
  3: "three",
  4: "four",
  5: "five",
  6: "six",
  7: "seven",
  8: "eight",
  9: "nine",
  T: "ten",
  J: "jack",
  Q: "queen",
  K: "king",
  A: "ace",
};
const CARD_OR_SUIT = /((?:10|[2-9JQKA])?[♣♦♥♠])/;

/** One copy of the art serves the whole page. It lives outside any cell, as cells get hidden. */
export function installArt(definitions) {
  if (document.getElementById("hl-art")) return;
  const art = svg("svg", { id: "hl-art", width: 0, height: 0, "aria-hidden": true });
  art.style.position = "absolute";
  art.innerHTML = definitions;
  document.body.append(art);
}

export function cardName(code) {
  return `${RANK_WORDS[code[0]]} of ${SUIT_WORDS[code[1]]}`;
}

/** A card's face, or its back when there is no code. */
export function cardFace(code) {
  const attributes = { class: "hl-face", viewBox: "0 0 100 140", "aria-hidden": true };
  return svg(
    "svg",
    { ...attributes, "data-suit": code?.[1] },
    svg("use", { href: `#hl-${code ?? "back"}` }),
  );
}

export function suitIcon(suit) {
  const attributes = { class: "hl-suit", viewBox: "-50 -50 100 100", role: "img" };
  return svg(
    "svg",
    { ...attributes, "aria-label": SUIT_WORDS[suit] },
    svg("use", { href: `#hl-${suit}` }),
  );
}

/** Text in which each card, such as "Q♠", looks like the corner of that card. */
export function withCards(text) {
  return text.split(CARD_OR_SUIT).map((part, place) => {
    if (place % 2 === 0) return part;
    const suit = SUIT_LETTERS[part.at(-1)];
    const copyable = html("span", { class: "hl-unseen", "aria-hidden": true }, part.at(-1));
    return html(
      "span",
      { class: "hl-named", "data-suit": suit },
      part.slice(0, -1),
      suitIcon(suit),
      copyable,
    );
  });
}

export function spoken(text) {
  return text.replace(new RegExp(CARD_OR_SUIT, "g"), (part) => {
    const suit = SUIT_LETTERS[part.at(-1)];
    return part.length === 1 ? SUIT_WORDS[suit] : cardName(part.replace("10", "T")[0] + suit);
  });
}

export function signed(number) {
  return String(number).replace("-", "−");
}

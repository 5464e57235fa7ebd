// A shower of suits over the felt, for a win. It falls once, and no click has to wait for it.
import { html } from "./dom.js";
import { suitIcon } from "./faces.js";

const PIECES = 28;

export function confetti() {
  const pieces = Array.from({ length: PIECES }, (_, place) => {
    const style = `left: ${(100 * (place + Math.random())) / PIECES}%; --chance: ${Math.random()}`;
    return html("span", { style }, suitIcon("CDHS"[place % 4]));
  });
  return html("div", { class: "hl-confetti", "aria-hidden": true }, ...pieces);
}

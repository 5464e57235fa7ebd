// What stands on and above the felt besides cards: name plates, the status line, the tracker.
import { html, svg } from "./dom.js";
import { cardFace, cardName, signed, suitIcon, withCards } from "./faces.js";
import { portraitOf } from "./portraits.js";
import { hasAPile } from "./seated_faces.js";

function takenSoFar(points, tricks) {
  if (tricks !== undefined)
    return html("span", { class: "hl-points" }, `${tricks} ${tricks === 1 ? "trick" : "tricks"}`);
  return (
    points !== undefined &&
    html(
      "span",
      { class: points > 0 ? "hl-points hl-some" : "hl-points" },
      `${signed(points)} ${Math.abs(points) === 1 ? "pt" : "pts"}`,
    )
  );
}

export function plates(scene, layout, showVoids) {
  // If only one had room for a face, it would look like the answer to "Who wins?".
  const facesFit = layout.seats.every(({ plate }, seat) => plate.hasFace || hasAPile(scene, seat));
  return layout.seats.map(({ plate: { x, y, width, side, stacked } }, seat) => {
    const voids = showVoids ? [...(scene.voids?.[seat] ?? "")] : [];
    // While a finished trick lies on the table, the next turn shows only if it can be taken.
    const due = scene.turn === seat && (scene.winner === undefined || scene.active);
    const name = html("b", {}, scene.names[seat]);
    const taken = takenSoFar(scene.points?.[seat], scene.tricks?.[seat]);
    const shownVoids =
      voids.length > 0 && html("span", { class: "hl-voids" }, "no ", ...voids.map(suitIcon));
    // There is room for one or the other, and the odds last only until the next click.
    const figure =
      scene.queen_chances && seat !== scene.bottom
        ? html("span", { class: "hl-total" }, ...withCards(`Q♠ ${scene.queen_chances[seat]}%`))
        : Boolean(scene.totals) &&
          html("span", { class: "hl-total" }, `total ${signed(scene.totals[seat])}`);
    const face = facesFit && !hasAPile(scene, seat) ? portraitOf(scene.names[seat]) : null;
    const lines =
      scene.totals || shownVoids
        ? [html("div", {}, name, shownVoids), html("div", {}, taken, figure)]
        : [html("div", {}, face, name, taken)];
    const attributes = {
      class: stacked ? "hl-plate hl-stacked" : "hl-plate",
      "data-seat": seat,
      "data-due": due ? "" : null,
    };
    const plate = html("div", attributes, ...lines);
    // Beside a hand, it keeps close to the cards, however short the name.
    Object.assign(plate.style, {
      left: `${x - (side * width) / 2}px`,
      top: `${y}px`,
      maxWidth: `${width}px`,
      translate: `${50 * (side - 1)}% -50%`,
    });
    return plate;
  });
}

export function statusFacts(scene) {
  return (scene.status ?? []).map(([text, standsOut]) =>
    html("span", { class: standsOut ? "hl-fact hl-stands-out" : "hl-fact" }, ...withCards(text)),
  );
}

/** The whole deck by suit, with the cards that have gone struck out. */
export function trackerRows({ deck = [], gone = [] }) {
  return [..."CDSH"].map((suit) => {
    const cards = deck.filter((code) => code[1] === suit);
    const played = cards.filter((code) => gone.includes(code)).map(cardName);
    const ranks = cards.map((code) =>
      html(gone.includes(code) ? "s" : "b", {}, code[0].replace("T", "10")),
    );
    const label = `Gone: ${played.join(", ") || `no ${cardName(`A${suit}`).split(" ").at(-1)}`}`;
    return html(
      "div",
      { "data-suit": suit, role: "img", "aria-label": label },
      suitIcon(suit),
      ...ranks,
    );
  });
}

const EMBLEMS = {
  hearts: () => html("span", { class: "hl-halves" }, suitIcon("H"), suitIcon("H")),
  queen: () => cardFace("QS"),
  moon: () =>
    svg(
      "svg",
      { viewBox: "0 0 40 40" },
      svg("path", { d: "M24 2a18 18 0 1 0 14 24A15 15 0 0 1 24 2Z" }),
    ),
};

/** A banner that plays once and removes itself. */
export function momentBanner([kind, caption]) {
  const banner = html(
    "div",
    { class: "hl-moment", "data-kind": kind, "aria-hidden": true },
    EMBLEMS[kind](),
    caption,
  );
  banner.addEventListener("animationend", (event) => event.target === banner && banner.remove());
  return banner;
}

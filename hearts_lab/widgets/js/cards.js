// The cards on the felt: one element each, kept from scene to scene, and moved by transforms.
import { markIcon } from "./coach.js";
import { arrange, html, setAttributes } from "./dom.js";
import { cardFace, cardName } from "./faces.js";

const MOVE_TIME = 330;
const DEAL_TIME = 650;
const EASING = "cubic-bezier(.2,.7,.2,1)";

function transformOf({ x, y, size, angle = 0, tilt = 0 }, drawnSize) {
  const [left, top] = [x - drawnSize / 2, y - drawnSize * 0.7];
  return `translate(${left}px,${top}px) rotateX(${tilt}deg) rotate(${angle}deg) scale(${size / drawnSize})`;
}

export class CardLayer {
  element = html("div", { class: "hl-cards" });
  #leaving = html("div", { "aria-hidden": true });
  #groups = new Map();
  #cards = new Map(); // by key: { node, pose }
  #scene = {};
  #seats = [];

  /** `pace` scales the animations, and 0 turns them off. */
  draw(scene, layout, picks, pace) {
    const before = this.#cards;
    const dealing = scene.motion === "deal" && scene !== this.#scene;
    const passing = scene.motion === "pass" && scene !== this.#scene;
    const lastSeen = new Map(
      [...before.values()].map(({ node, pose }) => [pose.code, { node, pose }]),
    );
    const zones = new Map();
    this.#cards = new Map();

    for (const pose of layout.cards) {
      const clickable =
        pose.code && (scene.active?.includes(pose.code) || pose.zone === scene.bottom);
      const key = `${pose.zone} ${pose.code ?? pose.place} ${Boolean(clickable)}`;
      const old = before.get(key);
      const node =
        old?.node ?? html(clickable ? "button" : "div", { class: "hl-card" }, cardFace(pose.code));
      const from =
        pace &&
        (dealing
          ? { ...layout.centre, size: pose.size * 0.5 }
          : this.#origin(pose, old ?? lastSeen.get(pose.code), layout, passing));
      this.#place(node, pose);
      this.#mark(node, pose, scene, picks);
      if (from) this.#fly(node, from, pose, pace, dealing ? pose.place / scene.dealt : null);
      this.#cards.set(key, { node, pose });
      zones.set(pose.zone, [...(zones.get(pose.zone) ?? []), node]);
    }

    const staying = new Set(layout.cards.map((pose) => pose.code));
    this.#arrange(zones, scene);
    this.element.toggleAttribute("data-plain-queen", Boolean(scene.plain_queen));
    if (pace && !dealing) {
      for (const { pose } of before.values()) {
        if (!staying.has(pose.code) && pose.code) this.#seeOff(pose, layout, pace, passing);
      }
      if (passing) this.#passHidden(scene, layout, pace);
    }
    [this.#scene, this.#seats] = [scene, layout.seats];
  }

  /** Ends every animation now. */
  settle() {
    for (const animation of this.element.getAnimations({ subtree: true })) animation.finish();
  }

  #arrange(zones, scene) {
    const groups = [...zones].map(([zone, nodes]) => {
      if (!this.#groups.has(zone))
        this.#groups.set(zone, html("div", { role: "group", "data-zone": zone }));
      const group = this.#groups.get(zone);
      const name = scene.names?.[zone];
      const owner = zone === scene.you ? "Your" : `${name}'s`;
      const count = Array.isArray(scene.hands?.[zone]) ? "" : `, ${nodes.length} hidden cards`;
      setAttributes(group, { "aria-label": name ? `${owner} hand${count}` : "On the table" });
      arrange(group, nodes);
      return [zone, group];
    });
    // A fixed order, so that no group has to move and drop the focus.
    groups.sort(([one], [other]) => String(one).localeCompare(String(other)));
    arrange(this.element, [...groups.map(([, group]) => group), this.#leaving]);
  }

  /** Where a card comes from: where it is now, or the hand of whoever played or passed it. */
  #origin(pose, known, layout, passing) {
    if (known) {
      const same = ["x", "y", "size", "angle", "tilt"].every(
        (key) => known.pose[key] === pose[key],
      );
      return same && known.pose.zone === pose.zone ? null : known.pose;
    }
    if (pose.zone === "trick") return this.#seats[pose.seat] ?? null;
    return passing ? layout.seats.at(pose.seat - this.#scene.pass_offset) : null;
  }

  #place(node, pose) {
    // The element covers only the part of the card that shows, so its middle is safe to click.
    Object.assign(node.style, {
      width: `${pose.size * (pose.showsAcross ?? 1)}px`,
      height: `${pose.size * 1.4 * (pose.showsDown ?? 1)}px`,
      transform: transformOf(pose, pose.size),
      zIndex: pose.z,
    });
    node.style.setProperty("--size", `${pose.size}px`);
  }

  #mark(node, pose, scene, picks) {
    const { code, zone, seat, place } = pose;
    if (!code) return;
    const among = (codes) => codes?.includes(code) ?? false;
    const inTrick = zone === "trick";
    const marks = {
      active: among(scene.active),
      dimmed: among(scene.dimmed),
      lit: among(scene.lit),
      refused: scene.refused === code,
      picked: picks.has(code) || among(scene.picked),
      winning: inTrick && scene.winner === seat,
    };
    for (const [mark, on] of Object.entries(marks)) node.classList.toggle(`hl-${mark}`, on);
    const note = scene.notes?.find(([card]) => card === code)?.[1];
    node.classList.toggle("hl-noted", Boolean(note));
    const tag =
      note ||
      (!inTrick && among(scene.received) && "new") ||
      (marks.winning && "wins") ||
      (inTrick && place === 0 && "led");
    this.#tag(node, tag === "new" && pose.size * pose.showsAcross < 30 ? "+" : tag, pose);
    const mark = !inTrick && scene.marks?.find(([card]) => card === code)?.[1];
    this.#markForThePlan(node, mark || null);
    const button = node.tagName === "BUTTON";
    const inName = button && inTrick && tag; // Voice control finds a button by the words on it.
    const notes = [marks.dimmed && "can't be played now", !inName && tag, mark]
      .filter(Boolean)
      .join(", ");
    setAttributes(node, {
      "data-card": code,
      role: button ? null : "img",
      "aria-label":
        cardName(code) +
        (inTrick ? `, played by ${scene.names[seat]}` : "") +
        (inName ? `, ${tag}` : ""),
      "aria-description": notes || null,
      "aria-pressed": button && marks.active && scene.pick !== undefined ? marks.picked : null,
      "aria-disabled": button && !marks.active ? true : null,
    });
  }

  #markForThePlan(node, mark) {
    if ((node.dataset.mark ?? null) === mark) return;
    setAttributes(node, { "data-mark": mark });
    node.querySelector(".hl-plan-mark")?.remove();
    if (mark) node.append(markIcon(mark));
  }

  #tag(node, tag, { tagSide }) {
    const hasChangedSides = tag && node.querySelector(".hl-tag")?.dataset.side !== tagSide;
    if ((node.dataset.tag ?? "") === (tag || "") && !hasChangedSides) return;
    setAttributes(node, { "data-tag": tag || null });
    node.querySelector(".hl-tag")?.remove();
    if (tag) node.append(html("span", { class: "hl-tag", "data-side": tagSide }, tag));
  }

  /** While dealing, `turn` is how far through the deal this card comes, from 0 to 1. */
  #fly(node, from, pose, pace, turn) {
    const start = { transform: transformOf(from, pose.size), ...(turn !== null && { opacity: 0 }) };
    const far = Math.hypot(from.x - pose.x, from.y - pose.y) > pose.size * 1.5;
    const delay = turn * DEAL_TIME * pace;
    node.animate([{ ...start, offset: 0 }], {
      duration: MOVE_TIME * pace * (far ? 1.2 : 0.8),
      delay,
      easing: EASING,
      fill: "backwards",
    });
  }

  /** A card that has left the scene flies to whoever took it or was passed it. */
  #seeOff(pose, layout, pace, passing) {
    const players = layout.seats.length;
    const taker = pose.zone === "trick" ? (this.#scene.winner ?? pose.seat) : null;
    const seat = passing ? (pose.seat + this.#scene.pass_offset) % players : taker;
    if (layout.seats[seat]) this.#ghost(pose, layout.seats[seat], pace * (passing ? 1.6 : 1.3));
  }

  #passHidden(scene, { seats }, pace) {
    seats.forEach((from, seat) => {
      const receiver = (seat + scene.pass_offset) % seats.length;
      if (Array.isArray(scene.hands[seat]) || Array.isArray(scene.hands[receiver])) return;
      for (const angle of [-14, 0, 14])
        this.#ghost({ ...from, angle, z: 40, code: null }, seats[receiver], pace * 1.6);
    });
  }

  #ghost(pose, to, pace) {
    const node = html("div", { class: "hl-card" }, cardFace(pose.code));
    this.#place(node, pose);
    this.#leaving.append(node);
    const end = { transform: transformOf({ ...to, size: pose.size * 0.5 }, pose.size), opacity: 0 };
    const flight = node.animate([{ opacity: 1, offset: 0.7 }, end], {
      duration: MOVE_TIME * pace,
      easing: "ease-in-out",
      fill: "forwards",
    });
    flight.onfinish = flight.oncancel = () => node.remove();
  }
}

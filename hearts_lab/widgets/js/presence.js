// Above an online table: who is there, and how long the turn has left.
import { html } from "./dom.js";

/** @type {Record<string, string>} */
const ABSENCES = {
  offline: "offline",
  away: "out of time",
  left: "has left",
  again: "left to play again",
};
const HURRY_SECONDS = 10;

export class Presence {
  #people = html("span", { class: "hl-people", role: "status" });
  #clock = html("span", { class: "hl-clock", role: "timer", hidden: "" });
  element = html("div", { class: "hl-presence" }, this.#people, this.#clock);
  /** @type {[string, string][]} */
  people = [];
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #ticker;

  /** @param {[string, string][]} people - each name, with its presence */
  show(people) {
    this.people = people;
    const tags = people.map(([name, presence]) =>
      html(
        "span",
        { "data-presence": presence },
        html("bdi", {}, name),
        presence in ABSENCES && ` (${ABSENCES[presence]})`,
      ),
    );
    this.#people.replaceChildren(...tags);
  }

  /** @param {number | null} secondsLeft - null stops the clock */
  setClock(secondsLeft) {
    clearInterval(this.#ticker);
    this.#clock.hidden = secondsLeft === null;
    if (secondsLeft === null) return;
    const endsAt = performance.now() + 1000 * secondsLeft;
    const tick = () => {
      const seconds = Math.max(0, Math.ceil((endsAt - performance.now()) / 1000));
      this.#clock.replaceChildren(`${seconds} s`, html("span", {}, " to move"));
      this.#clock.classList.toggle("hl-hurry", seconds <= HURRY_SECONDS);
    };
    tick();
    this.#ticker = setInterval(tick, 250);
  }
}

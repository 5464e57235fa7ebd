// A student's page in a live class. The server says what is on it.
import { html } from "../dom.js";
import { MAIN, box, form } from "../forms.js";
import { plainButton } from "../panels.js";
import { LiveTable } from "../table.js";
import { Connection } from "./connection.js";
import { forgetDrafts, keepDraft } from "./drafts.js";

/**
 * @typedef {{exercises: [string, boolean][], place: number, prompt: string}} Work
 * @typedef {{get: () => string | null, set: (name: string) => void}} Memory
 * @typedef {{action: string, value: unknown, step: number}} Click
 */

const NOT_YET = "That hasn't reached your teacher yet. It will be sent when the line is back.";

export class StudentsScreen {
  #connection;
  #memory;
  #name = html("b");
  #notMe = plainButton("Not you?", () => this.#askName(""));
  #places = html("nav", { class: "hl-places", "aria-label": "Exercises" });
  #body = html("div", { class: "hl-screen" });
  #next = html("p", { class: "hl-next" });
  #typedName = "";
  /** @type {LiveTable | null} */
  #table = null;
  #tableId = "";
  #at = ""; // the server's word for what is on the table
  /** @type {{click: Click, at: string} | null} */
  #unanswered = null;

  /**
   * @param {(request: object) => void} post
   * @param {Memory} memory - keeps the name
   */
  constructor(post, memory) {
    this.#connection = new Connection(post);
    this.#memory = memory;
    const bar = html("div", { class: "hl-bar" }, this.#name, this.#notMe);
    const parts = [bar, this.#connection.trouble, this.#places, this.#body, this.#next];
    this.element = html("div", { class: "hl-online hl-student" }, ...parts);
    // A phone that wakes may have a line that looks open, and is dead.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) this.#connection.reopen();
    });
    this.#typedName = memory.get() ?? "";
    this.#askName(this.#typedName);
    if (this.#typedName) this.#connection.open({ name: this.#typedName, again: true });
  }

  /** @param {any} message */
  receive(message) {
    const isComingBack = !this.#connection.isOpen;
    this.#connection.hear(message);
    if (message.removed) {
      this.#memory.set((this.#typedName = ""));
      forgetDrafts();
    }
    if (message.final) return this.#askName(this.#typedName);
    // A name that was refused mustn't be tried again and again.
    if (message.error && isComingBack && !this.#name.textContent) this.#connection.close();
    if (message.at === undefined) return;
    this.#at = message.at;
    if (message.screen) this.#show(message, isComingBack);
    else this.#table?.link.receive(message.table);
    if (message.screen || message.work) this.#showWork(message.work);
    const unanswered = this.#unanswered;
    this.#unanswered = null;
    if (isComingBack && unanswered?.at === this.#at) {
      this.#table?.link.send(unanswered.click.action, unanswered.click.value);
    }
  }

  /** @param {string} typed */
  #askName(typed) {
    this.#connection.close();
    this.#showTable(null, "");
    this.#showWork();
    this.#name.textContent = "";
    this.#notMe.hidden = true;
    const input = html("input", { name: "name", required: "", maxlength: 60, value: typed });
    const comeIn = (/** @type {{name: string}} */ { name }) => {
      this.#typedName = name;
      this.#connection.open({ name });
    };
    this.#body.replaceChildren(
      box(
        "Join the class",
        html("p", {}, "Only your teacher sees your name. The class sees votes, and no names."),
        form("Join", comeIn, html("label", {}, html("span", {}, "Your name"), input)),
      ),
    );
  }

  /**
   * @param {{screen: string, name: string, id: string, table?: any}} message
   * @param {boolean} isComingBack
   */
  #show({ screen, name, id, table }, isComingBack) {
    if (isComingBack) this.#memory.set(this.#typedName);
    this.#connection.welcomed({ name: this.#typedName, again: true });
    this.#name.textContent = name;
    this.#notMe.hidden = false;
    this.#showTable(table, id);
    if (screen === "waiting") {
      const words = "Keep this page open. Your teacher's next question will appear here.";
      this.#body.replaceChildren(box("You are in", html("p", { role: "status" }, words)));
    }
  }

  /**
   * @param {any} snapshot
   * @param {string} id
   */
  #showTable(snapshot, id) {
    if (this.#table && id === this.#tableId) return this.#table.link.receive(snapshot);
    this.#table?.close();
    [this.#table, this.#tableId] = [null, id];
    if (!snapshot) return;
    const noAnswer = () => {
      if (this.#connection.isOpen) this.#connection.reopen();
      return NOT_YET;
    };
    this.#table = new LiveTable(snapshot, this.#click.bind(this), noAnswer);
    keepDraft(this.#table.element, `${this.#name.textContent} ${id}`);
    this.#body.replaceChildren(this.#table.element);
    window.scrollTo(0, 0);
  }

  /** @param {Click} click */
  #click(click) {
    if (click.action !== "look") this.#unanswered = { click, at: this.#at };
    this.#connection.send({ do: "click", at: this.#at, ...click });
  }

  /** @param {Work} [work] */
  #showWork(work) {
    this.#places.replaceChildren();
    this.#next.replaceChildren();
    if (!work) return;
    const { exercises, place, prompt } = work;
    const turnTo = (/** @type {number} */ number) => () =>
      this.#connection.send({ do: "turn-to", place: number });
    for (const [number, [title, isDone]] of exercises.entries()) {
      const current = { "aria-current": number === place ? "step" : null };
      const button = plainButton(String(number + 1), turnTo(number), current);
      button.append(html("span", { class: "hl-unseen" }, `${title}${isDone ? ", done" : ""}`));
      if (isDone) button.append(html("span", { "aria-hidden": true }, " ✓"));
      this.#places.append(button);
    }
    const left = [...exercises.keys()].filter((number) => !exercises[number][1]);
    if (left.length === 0) {
      this.#next.append(html("b", { role: "status" }, "All done. Your teacher has your work."));
    } else if (!left.includes(place)) {
      const next = turnTo(left.find((number) => number > place) ?? left[0]);
      this.#next.append(plainButton("Next exercise", next, MAIN));
    } else if (prompt) {
      this.#next.append(html("small", {}, prompt));
    }
  }
}

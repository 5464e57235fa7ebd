// The teacher's screen of a live class, in the server's own page or in a notebook.
// It is often on a projector, so it has no name on it until the teacher asks for them.
import { html } from "../dom.js";
import { keepingFocus } from "../keyboard.js";
import { LiveTable } from "../table.js";
import { Connection } from "./connection.js";
import { namesPanel } from "./names.js";
import { askPanel, gradesPanel, joinPanel, keyedButton, workPanel } from "./teachers_panels.js";

const NO_ANSWER = "The server isn't answering. The votes so far are kept.";
const PAGE_LOST = "The class isn't answering. If it has stopped, start it again: nothing is lost.";
const CELL_LOST = "The class isn't answering. If it has stopped, run this cell: nothing is lost.";

export class TeachersScreen {
  #connection;
  #isThePage;
  /** @type {import("./teachers_panels.js").State} */
  #state = { addresses: [], address: 0, here: 0 };
  #parts = Object.fromEntries(
    ["bar", "question", "names", "join", "work", "grades", "ask", "foot"].map((name) => [
      name,
      html("div", { class: `hl-class-${name}` }),
    ]),
  );
  /** @type {Record<string, string>} What each part was last drawn from. */
  #drawn = {};
  /** @type {LiveTable | null} */
  #table = null;
  // In a notebook, a question stays on the table that asked it, which may be far below this.
  #showsTheQuestion;
  #everybodyIsIn = false; // This screen was opened in mid-lesson, for its work.

  /**
   * @param {(request: object) => void} post
   * @param {{ticket?: string, isThePage: boolean}} options
   */
  constructor(post, { ticket, isThePage }) {
    this.#connection = new Connection(post, isThePage ? PAGE_LOST : CELL_LOST);
    this.#isThePage = this.#showsTheQuestion = isThePage;
    this.element = html("div", { class: "hl-online hl-teacher" }, this.#connection.trouble);
    this.element.append(...Object.values(this.#parts));
    // The second click of a double click would confirm whatever the first had only asked for.
    const dropEcho = (/** @type {MouseEvent} */ event) => {
      const isOnAButton = /** @type {Element} */ (event.target).closest("button[data-key]");
      if (event.detail > 1 && isOnAButton) event.stopPropagation();
    };
    this.element.addEventListener("click", dropEcho, { capture: true });
    this.#connection.open({ as: "teacher", ticket });
  }

  close() {
    this.#connection.close();
    this.#table?.close();
  }

  /** @param {any} message */
  receive(message) {
    this.#connection.hear(message);
    if (message.welcome) {
      this.#connection.welcomed({ as: "teacher" });
      if (!this.#state.course) this.#connection.send({ do: "course" });
    }
    const isFirst = message.addresses && this.#state.addresses.length === 0;
    if (isFirst) this.#everybodyIsIn = message.here > 0 && Boolean(message.work);
    Object.assign(this.#state, message);
    if (message.done) this.#connection.trouble.textContent = "";
    if (message.error || message.done) this.#state.isBusyWith = "";
    if (message.done === "delete-all" || message.done === "remove") this.#state.grades = null;
    if (message.closed !== undefined) this.#state.names = null;
    if (message.done === "stop") this.#showThatItHasStopped();
    else if (this.#state.addresses.length > 0) this.#draw();
    if ("question" in message || message.done) this.#showQuestion();
    if (message.done === "names") this.#parts.names.scrollIntoView({ block: "nearest" });
    if (message.grades) this.#parts.grades.scrollIntoView({ block: "nearest" });
    if (isFirst) this.#comeIntoSight();
  }

  /** Its cell's Run button may have been at the very bottom of the screen. */
  #comeIntoSight() {
    const { top } = this.element.getBoundingClientRect();
    if (top > 0 && top < innerHeight + 100) this.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {{do: string, show?: boolean}} request */
  #ask = (request) => {
    if (request.do === "ask") this.#showsTheQuestion = true;
    this.#change({ isBusyWith: request.do, toConfirm: "" });
    this.#connection.send(request);
  };

  /** @param {object} changes */
  #change = (changes) => {
    Object.assign(this.#state, changes);
    this.#draw();
  };

  #draw() {
    const state = this.#state;
    const { addresses, address, is_on_the_network, here, work, names, toConfirm } = state;
    const actions = { ask: this.#ask, change: this.#change };
    const isAsking = Boolean(state.question) && this.#showsTheQuestion;
    this.#parts.join.hidden = isAsking;
    this.#parts.join.classList.toggle("hl-brief", this.#everybodyIsIn || Boolean(work?.is_set));
    this.#fill("bar", [here, Boolean(names), !isAsking && state.question?.poll], () =>
      this.#bar(isAsking),
    );
    this.#fill("join", [addresses, address, is_on_the_network], () => joinPanel(state, actions));
    this.#fill("names", [names, work?.exercises.length, toConfirm], () =>
      namesPanel(state, actions),
    );
    this.#fill("work", [work, state.isBusyWith, Boolean(state.question)], () =>
      workPanel(state, actions),
    );
    this.#fill("grades", [state.grades], () => gradesPanel(state, actions));
    this.#fill("ask", [Boolean(state.course)], () => askPanel(state, actions));
    this.#fill("foot", [], () =>
      keyedButton("stop", "Stop the class", () => this.#ask({ do: "stop" })),
    );
  }

  /** @param {boolean} isAsking - on this screen */
  #bar(isAsking) {
    const { here, names, question } = this.#state;
    const showHere = () => {
      this.#showsTheQuestion = true;
      this.#draw();
      this.#showQuestion();
    };
    const howMany = `${here} ${here === 1 ? "student is" : "students are"} here`;
    const askForNames = () => this.#ask({ do: "names", show: !names });
    return html(
      "div",
      { class: "hl-bar" },
      html("b", {}, howMany),
      Boolean(question) && !isAsking && keyedButton("question", "Show the question", showHere),
      keyedButton("names", names ? "Hide names" : "Show names", askForNames),
    );
  }

  /**
   * @param {string} name
   * @param {unknown[]} shows - it is drawn again only when these change
   * @param {() => Element | null} content
   */
  #fill(name, shows, content) {
    const [part, signature] = [this.#parts[name], JSON.stringify(shows)];
    if (this.#drawn[name] === signature) return;
    this.#drawn[name] = signature;
    keepingFocus(part, () => part.replaceChildren(content() ?? ""));
  }

  #showQuestion() {
    const { question } = this.#state;
    /** @type {any} */
    const snapshot = { step: 0, scene: question };
    if (!question && this.#table) this.#showsTheQuestion = this.#isThePage;
    if (!question || !this.#showsTheQuestion) {
      this.#table?.close();
      this.#table = null;
    } else if (this.#table) {
      this.#table.link.receive(snapshot);
    } else {
      const press = (/** @type {{action: string}} */ { action }) => this.#ask({ do: action });
      this.#table = new LiveTable(snapshot, press, () => NO_ANSWER);
      this.#parts.question.replaceChildren(this.#table.element);
      this.#table.element.scrollIntoView({ block: "nearest" });
    }
  }

  #showThatItHasStopped() {
    this.close();
    this.#state.question = null;
    const words =
      "The class has stopped. Its names and answers are there when you start it again. " +
      "For another group, delete them then, under Show names.";
    this.element.replaceChildren(html("p", { role: "status" }, words));
  }
}

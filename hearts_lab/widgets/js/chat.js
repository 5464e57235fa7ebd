// A private table's chat. A line stays in its box until the server has answered with its id.
import { html } from "./dom.js";
import { form } from "./forms.js";
import { plainButton } from "./panels.js";

/** @typedef {{id: string, text: string}} Line */

const LINES_KEPT = 50;

export class Chat {
  #log = html("div", { class: "hl-chat-log", role: "log", "aria-label": "Chat", tabindex: 0 });
  #input = html("input", {
    name: "text",
    maxlength: 300,
    required: "",
    autocomplete: "off",
    dir: "auto",
    "aria-label": "Message",
    placeholder: "Say something to the table",
  });
  /** Counts the lines that have come while the chat was out of sight, and leads to them. */
  unread = plainButton("", () => this.element.scrollIntoView({ block: "nearest" }), {
    class: "hl-button hl-unread",
    hidden: "",
  });
  #unreadLines = 0;
  #watcher = new IntersectionObserver(() => this.#countUnread(0), { threshold: [0, 0.5, 1] });
  /** @type {Line | null} The latest that was sent, until the server says that it has it. */
  #unanswered = null;
  #isOnItsWay = false;
  #send;

  /** @param {(line: Line) => boolean} send - says whether the line could be sent now */
  constructor(send) {
    this.#send = send;
    const typing = form("Send", () => this.#submit(), this.#input);
    this.element = html("div", { class: "hl-chat" }, this.#log, typing);
    this.#watcher.observe(this.#log);
  }

  get hasText() {
    return this.#input.value !== "";
  }

  #submit() {
    if (this.#isOnItsWay) return;
    const text = this.#input.value;
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const line =
      this.#unanswered && this.#unanswered.text === text ? this.#unanswered : { id, text };
    this.#isOnItsWay = this.#send(line);
    if (this.#isOnItsWay) this.#unanswered = line;
  }

  /** After a reconnection. If the line did get through, the server knows it by its id. */
  sendAgain() {
    if (this.#isOnItsWay && this.#unanswered) this.#isOnItsWay = this.#send(this.#unanswered);
  }

  /** @param {string} id */
  arrived(id) {
    if (this.#unanswered?.id !== id) return;
    const { text } = this.#unanswered;
    if (this.#input.value.startsWith(text))
      this.#input.value = this.#input.value.slice(text.length);
    [this.#unanswered, this.#isOnItsWay] = [null, false];
  }

  /** The line may not have got through, and can be sent again. */
  giveUp() {
    this.#isOnItsWay = false;
  }

  /**
   * Shows all that has been said, which may go on from what is on show.
   * @param {[string, string][]} lines - who said each, and what
   * @param {string | null} me
   */
  show(lines, me) {
    const onShow = [...this.#log.children].map((line) => line.textContent);
    const all = lines.map(([name, text]) => `${name}: ${text}`);
    let overlap = Math.min(onShow.length, all.length);
    while (overlap > 0 && String(onShow.slice(-overlap)) !== String(all.slice(0, overlap)))
      overlap -= 1;
    if (overlap === 0) {
      this.#log.replaceChildren();
      this.#unreadLines = 0;
    }
    this.hear(lines.slice(overlap), me);
  }

  /**
   * @param {[string, string][]} lines - who said each, and what
   * @param {string | null} me
   */
  hear(lines, me) {
    for (const [name, text] of lines) {
      const said = [html("b", {}, html("bdi", {}, name), ": "), html("bdi", {}, text)];
      this.#log.append(html("p", {}, ...said));
    }
    while (this.#log.children.length > LINES_KEPT) this.#log.firstChild.remove();
    this.#log.scrollTop = this.#log.scrollHeight;
    this.#countUnread(lines.filter(([name]) => name !== me).length);
  }

  /** @param {number} newLines */
  #countUnread(newLines) {
    const { bottom } = this.#log.getBoundingClientRect();
    const isInSight = bottom > 0 && bottom <= innerHeight + 1;
    this.#unreadLines = isInSight ? 0 : this.#unreadLines + newLines;
    this.unread.hidden = this.#unreadLines === 0;
    this.unread.textContent = `Chat (${this.#unreadLines})`;
  }

  close() {
    this.#watcher.disconnect();
  }
}

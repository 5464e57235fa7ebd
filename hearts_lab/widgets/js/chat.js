// A private table's chat. A line stays in its box until the server has said it back.
import { html } from "./dom.js";
import { form } from "./forms.js";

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
  /** @type {string | null} */
  #onItsWay = null;

  /** @param {(text: string) => boolean} send - says whether the text could be sent now */
  constructor(send) {
    const submit = () => {
      if (this.#onItsWay === null && send(this.#input.value)) this.#onItsWay = this.#input.value;
    };
    this.element = html("div", { class: "hl-chat" }, this.#log, form("Send", submit, this.#input));
  }

  /** Whether a line was sent, and hasn't come back. */
  get isWaiting() {
    return this.#onItsWay !== null;
  }

  get hasText() {
    return this.#input.value !== "";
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
    if (lines.length) this.#log.scrollTop = this.#log.scrollHeight;
    const [, myLatest] = lines.filter(([name]) => name === me).at(-1) ?? [];
    const sent = this.#onItsWay;
    if (sent === null || myLatest !== sent.trim().replace(/\s+/g, " ")) return;
    if (this.#input.value.startsWith(sent))
      this.#input.value = this.#input.value.slice(sent.length);
    this.#onItsWay = null;
  }

  /** The line didn't get through, and may be sent again. */
  giveUp() {
    this.#onItsWay = null;
  }

  clear() {
    this.#log.replaceChildren();
  }
}

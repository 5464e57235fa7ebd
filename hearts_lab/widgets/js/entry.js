// A box in which cards, or a note, are typed. What is typed stays there until Python has taken it.
import { html, setAttributes } from "./dom.js";

export class EntryBox {
  #input = html("input", { autocomplete: "off", maxlength: 2000 });
  /** @type {string | undefined} */
  #openFor = undefined;
  /** @type {string | null} */
  #sent = null;
  element = html("form", { class: "hl-entry", hidden: "" }, this.#input);

  /** @param {(text: string) => boolean} send - says whether the text could be sent now */
  constructor(send) {
    this.element.append(html("button", { class: "hl-button" }, "Enter"));
    this.element.addEventListener("submit", (/** @type {Event} */ event) => {
      event.preventDefault();
      const text = this.#input.value;
      if (text.trim() && this.#sent === null && send(text)) this.#sent = text;
    });
  }

  /** @param {{entry?: string, entry_words?: string}} scene */
  draw({ entry, entry_words }) {
    const isForWords = entry_words !== undefined;
    setAttributes(this.#input, {
      "aria-label": entry,
      placeholder: isForWords ? entry : entry && `${entry}, such as QS 10H`,
      autocapitalize: isForWords ? "sentences" : "characters",
      spellcheck: String(isForWords),
    });
    this.element.classList.toggle("hl-for-words", isForWords);
    this.element.hidden = !entry;
    if (isForWords && this.#openFor !== entry) {
      this.#input.value = entry_words;
      // Drawing ends by putting the focus back where it was, so this has to come after that.
      queueMicrotask(() => this.#input.focus({ preventScroll: true }));
    }
    this.#openFor = entry;
  }

  /**
   * Python has answered. Whatever it refused comes back, in front of anything typed since.
   * @param {string} [notEntered]
   */
  answered(notEntered = "") {
    const typed = this.#input.value;
    if (this.#sent !== null && typed.startsWith(this.#sent))
      this.#input.value = notEntered + typed.slice(this.#sent.length);
    this.#sent = null;
  }

  /** Python hasn't answered, so the text may be sent again. */
  gaveUp() {
    this.#sent = null;
  }
}

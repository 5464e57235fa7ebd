// The box for an exercise's answer in words. What is typed stays there, saved or not.
import { html, setAttributes } from "./dom.js";

/** @param {string} text */
function onOneLine(text) {
  return text.trim().replace(/\s+/g, " ");
}

export class SentenceBox {
  #box = html("textarea", { rows: 4, maxlength: 2000, autocomplete: "off", dir: "auto" });
  #save = html("button", { class: "hl-button" }, "Save my answer");
  #unsaved = html("span", { role: "status" });
  #question = "";
  #saved = "";
  #sent = "";
  #limit = Infinity;
  element = html(
    "form",
    { class: "hl-sentence", hidden: "" },
    this.#box,
    this.#save,
    this.#unsaved,
  );

  /** @param {(text: string) => boolean} send - says whether the text could be sent now */
  constructor(send) {
    this.element.addEventListener("submit", (/** @type {Event} */ event) => {
      event.preventDefault();
      if (send(this.#box.value)) this.#sent = this.#box.value;
    });
    this.#box.addEventListener("input", () => this.#sayIfUnsaved());
    this.#box.addEventListener("blur", (/** @type {FocusEvent} */ { relatedTarget }) => {
      if (document.activeElement === this.#box) return; // It is only the window that was left.
      // A box that is being taken away first loses the focus to nothing, so that waits to see.
      if (!relatedTarget) setTimeout(() => this.#saveIfNew());
      else if (relatedTarget !== this.#save) this.#saveIfNew();
    });
    this.#box.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
      // In Chinese or Japanese, Enter also picks a word.
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      this.element.requestSubmit();
    });
  }

  /** @param {{title?: string, prompt?: string, entry?: string, entry_words?: string, entry_limit?: number}} scene */
  draw({ title, prompt, entry, entry_words = "", entry_limit = Infinity }) {
    this.#limit = entry_limit;
    this.element.hidden = !entry;
    setAttributes(this.#box, { "aria-label": entry, placeholder: entry });
    const question = JSON.stringify([title, prompt]);
    const hasNothingNew = [this.#saved, this.#sent].includes(this.#box.value);
    if (question !== this.#question || (entry_words !== this.#saved && hasNothingNew))
      this.#box.value = entry_words;
    [this.#question, this.#saved] = [question, entry_words];
    this.#sayIfUnsaved();
  }

  get #isTooLong() {
    return [...onOneLine(this.#box.value)].length > this.#limit;
  }

  #saveIfNew() {
    const isNew = ![this.#saved, onOneLine(this.#sent), ""].includes(onOneLine(this.#box.value));
    if (isNew && !this.#isTooLong && this.element.isConnected) this.element.requestSubmit();
  }

  /** @param {Event} event */
  #beforeLeaving = (event) => {
    this.#saveIfNew();
    if (this.#isTooLong && this.element.isConnected) event.preventDefault(); // The browser asks.
  };

  #sayIfUnsaved() {
    const isUnsaved = onOneLine(this.#box.value) !== this.#saved;
    const words = isUnsaved ? this.#whyUnsaved() : "";
    if (this.#unsaved.textContent !== words) this.#unsaved.textContent = words;
    this.#save.classList.toggle("hl-main", isUnsaved);
    if (isUnsaved) addEventListener("beforeunload", this.#beforeLeaving);
    else removeEventListener("beforeunload", this.#beforeLeaving);
  }

  #whyUnsaved() {
    if (this.#isTooLong) return `It is too long to save: the limit is ${this.#limit} characters.`;
    if (!onOneLine(this.#box.value)) return "Your last answer stands until you write another.";
    return this.#saved ? "This change isn't saved yet." : "Not saved yet.";
  }
}

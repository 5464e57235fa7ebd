// What a widget sends to Python, and hears from it. It outlasts a kernel.
//
// Nothing is heard by way of anywidget's own model, which goes deaf for good if the page takes over
// two seconds to load its module. page_widget.py gives each widget a plain model for that.

/**
 * @typedef {import("@anywidget/types").AnyModel} Model
 * @typedef {{toPython: Model, fromPython: Model}} Models
 */

const WHAT_TO_DO =
  "Python isn't answering. If a cell is running, your click will count. If not, press Shift+Enter.";

export class Line {
  /** @type {(message: any) => void} */
  onMessage = () => {};
  onNewState = () => {};
  /** A new kernel has taken the place of the old one, at the same position. */
  onWoken = () => {};
  /** `advice` has changed. */
  onAdvice = () => {};
  /** What to tell somebody whose click has had no answer. The Lab extension may know better. */
  advice = WHAT_TO_DO;
  /** @type {Models} */
  #models;
  /** @type {HTMLElement} */
  #place;
  #listeners = new AbortController();

  /**
   * @param {Models} models
   * @param {HTMLElement} place - where the widget is in its cell
   */
  constructor(models, place) {
    [this.#models, this.#place] = [models, place];
    this.#listen();
  }

  get state() {
    return this.#models.fromPython.get("state");
  }

  /**
   * Says whether it could be sent, which it can't if the kernel is known to have gone.
   * @param {object} message
   * @param {ArrayBuffer[]} [files]
   */
  send(message, files) {
    try {
      this.#models.toPython.send(message, undefined, files);
      return true;
    } catch {
      return false;
    }
  }

  /** Lets the Lab extension wake the kernel, and gives the words to show meanwhile. */
  reportSilence() {
    this.advice = WHAT_TO_DO;
    this.#place.dispatchEvent(new CustomEvent("hl-silence", { bubbles: true }));
    return this.advice;
  }

  /**
   * @param {Models} models
   * @param {HTMLElement} place
   */
  wake(models, place) {
    this.close();
    [this.#models, this.#place] = [models, place];
    this.#listen();
    this.onWoken();
  }

  close() {
    this.#listeners.abort();
  }

  #listen() {
    const { signal } = (this.#listeners = new AbortController());
    const { fromPython } = this.#models;
    const hear = (/** @type {any} */ message) => {
      if (!message.for_the_extension) this.onMessage(message);
    };
    const update = () => this.onNewState();
    fromPython.on("msg:custom", hear);
    fromPython.on("change:state", update);
    signal.addEventListener("abort", () => {
      fromPython.off("msg:custom", hear);
      fromPython.off("change:state", update);
    });
    const advise = (/** @type {Event} */ event) => {
      this.advice = /** @type {CustomEvent<string>} */ (event).detail;
      this.onAdvice();
    };
    this.#place.addEventListener("hl-advice", advise, { signal });
  }
}

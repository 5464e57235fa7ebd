// A class's page keeps trying to reach the server, as phones sleep and servers are started again.
import { html } from "../dom.js";

const RETRY_TIME = 1500;
const LONGEST_SILENCE = 30_000; // The server sends something every 20 seconds.
const TIME_TO_CONNECT = 10_000;
const LOST = "The connection is lost. Trying again…";

export class Connection {
  trouble = html("p", { class: "hl-trouble", role: "alert" });
  isOpen = false;
  #post;
  #whenLost;
  /** @type {object | null} What to say on each new connection. */
  #hello = null;
  #timer = 0;

  /**
   * @param {(request: object) => void} post - a hello opens a new connection
   * @param {string} [whenLost] - what to say while there is none
   */
  constructor(post, whenLost = LOST) {
    this.#post = post;
    this.#whenLost = whenLost;
  }

  /** @param {object} hello */
  open(hello) {
    this.#hello = hello;
    this.#retryAfter(TIME_TO_CONNECT);
    this.isOpen = false;
    this.#post({ ...hello, do: "hello" });
  }

  /** For when there is reason to doubt the line. */
  reopen() {
    if (this.#hello) this.open(this.#hello);
  }

  /** @param {object} hello - what to say from now on */
  welcomed(hello) {
    if (!this.isOpen) this.trouble.textContent = "";
    [this.#hello, this.isOpen] = [hello, true];
  }

  /** @param {object} request */
  send(request) {
    this.trouble.textContent = this.isOpen ? "" : this.#whenLost;
    if (this.isOpen) this.#post(request);
  }

  /** @param {{error?: string, final?: boolean, closed?: string}} message - any from the server */
  hear({ error, final, closed }) {
    if (error !== undefined) this.trouble.textContent = error;
    if (final) this.close();
    if (!this.#hello) return;
    if (closed === undefined) return this.#retryAfter(LONGEST_SILENCE);
    this.isOpen = false;
    this.trouble.textContent = this.#whenLost;
    this.#retryAfter(RETRY_TIME * (0.5 + Math.random()));
  }

  close() {
    clearTimeout(this.#timer);
    [this.#hello, this.isOpen] = [null, false];
  }

  /** @param {number} time */
  #retryAfter(time) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => {
      this.trouble.textContent = this.#whenLost;
      this.reopen();
    }, time);
  }
}

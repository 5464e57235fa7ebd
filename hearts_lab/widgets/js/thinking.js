// Asks Python to think ahead, a small piece at a time, so that a click never waits behind much of it.

export class ThinkingAhead {
  #post;
  #isAsking = false;
  #mayHaveWork = false;
  #isAllowed;

  /**
   * @param {() => void} post - asks for one piece
   * @param {boolean} isAllowed - false keeps Python idle until `allow` is called
   */
  constructor(post, isAllowed) {
    this.#post = post;
    this.#isAllowed = isAllowed;
  }

  allow() {
    this.#isAllowed = true;
    this.#ask();
  }

  /** @param {{thinks_ahead?: boolean}} scene - Python's latest, now that it has answered a click */
  rest(scene) {
    this.#mayHaveWork = Boolean(scene.thinks_ahead);
    this.#ask();
  }

  /** @param {boolean} hasMore */
  pieceDone(hasMore) {
    this.#isAsking = false;
    this.#mayHaveWork ||= hasMore;
    this.#ask();
  }

  #ask() {
    if (!this.#isAllowed || !this.#mayHaveWork || this.#isAsking) return;
    this.#isAsking = true;
    this.#mayHaveWork = false;
    this.#post();
  }
}

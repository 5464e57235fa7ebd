// The line to Python: it keeps the latest scene, and notices when nothing answers.
import { patched } from "./reel.js";

const ANSWER_TIME = 1500;
const THINKING_TIME = 6000;

export class Link {
  #watchdog = null;
  #post;
  #listeners;
  silent = false;

  constructor(snapshot, post, listeners) {
    Object.assign(this, snapshot); // step and scene
    [this.#post, this.#listeners] = [post, listeners];
  }

  /** True from a click until Python has answered it in full, or has been given up on. */
  get waiting() {
    return this.#watchdog !== null;
  }

  send(action, value, step = this.step) {
    this.#watch(this.silent ? 300 : ANSWER_TIME);
    try {
      this.#post({ action, value, step });
    } catch {
      this.#watch(0); // Sending to a kernel that is known to be dead throws.
    }
  }

  /** Asks for the whole scene, which is what any stale click brings. */
  look() {
    this.send("look", null, -1);
  }

  receive({ step, scene, frames, first, more }) {
    if (frames && step !== this.step + 1) {
      this.look(); // A message was missed.
      return;
    }
    this.close();
    this.silent = false;
    if (more) this.#watch(THINKING_TIME);
    const upToDate = !frames && step === this.step;
    const scenes = frames?.map((frame) => (this.scene = patched(this.scene, frame))) ?? [
      (this.scene = patched({}, scene)),
    ];
    this.step = step;
    this.#listeners.onScenes(scenes, !upToDate && (first ?? true));
  }

  close() {
    clearTimeout(this.#watchdog);
    this.#watchdog = null;
  }

  #watch(time) {
    this.close();
    this.#watchdog = setTimeout(() => {
      [this.#watchdog, this.silent] = [null, true];
      this.#listeners.onSilence();
    }, time);
  }
}

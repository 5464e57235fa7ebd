// Scenes arrive from Python all at once. The reel shows them one by one, at a readable pace.

/** The scene after a frame of changes. docs/protocol.md describes frames. */
export function patched(scene, frame) {
  const next = { ...scene };
  for (const [key, value] of Object.entries(frame)) {
    if (value === null) delete next[key];
    else if (value.keep === undefined) next[key] = value;
    else next[key] = scene[key].slice(0, value.keep).concat(value.add);
  }
  return next;
}

// The quickest pace for a scene that must be seen.
const QUICKEST = 0.5;

export class Reel {
  #mustBeSeen = false;
  #queue = [];
  #timer = null;
  endedAt = -Infinity; // when it last stopped being something that a key would skip

  /** `show` draws a scene, `mention` only tells of it, and `pace` scales the pauses. */
  constructor({ show, mention, pace }) {
    Object.assign(this, { show, mention, pace });
  }

  get running() {
    return this.#timer !== null;
  }

  add(scenes) {
    this.#queue.push(...scenes);
    if (!this.running) this.#advance();
  }

  skip() {
    if (this.running && this.#mustBeSeen) return;
    const scenes = this.#queue;
    if (this.running) this.endedAt = performance.now();
    this.stop();
    for (const scene of scenes.slice(0, -1)) this.mention(scene);
    if (scenes.length) this.show(scenes.at(-1));
  }

  stop() {
    clearTimeout(this.#timer);
    [this.#timer, this.#queue] = [null, []];
  }

  #advance() {
    if (this.running) this.endedAt = performance.now();
    this.#timer = null;
    if (!this.pace() && !this.#queue[0]?.must_be_seen) this.skip();
    while (this.#queue.length && !this.running) {
      const scene = this.#queue.shift();
      this.show(scene);
      this.#mustBeSeen = Boolean(scene.must_be_seen);
      const pace = Math.max(this.pace(), this.#mustBeSeen ? QUICKEST : 0);
      if (scene.pause) this.#timer = setTimeout(() => this.#advance(), scene.pause * pace);
    }
  }
}

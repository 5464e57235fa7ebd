// A live table: it turns clicks into messages for Python, and Python's answers into scenes.
import { buttonId } from "./buttons.js";
import { dialogParts } from "./dialog_parts.js";
import { html } from "./dom.js";
import { keepingFocus, keepKeys, moveAlongCards, setTabStop } from "./keyboard.js";
import { Link } from "./link.js";
import { dialog, morePanel, PANELS } from "./panels.js";
import { loadPreferences, SPEEDS, storePreference } from "./preferences.js";
import { patched, Reel } from "./reel.js";
import { Screen } from "./screen.js";
import { scrollToLatest } from "./sheet.js";
import { sound } from "./sounds.js";

// More quick clicks than this are somebody in a hurry, and no slip of the finger.
const LONGEST_RUN = 3;
// For this long after the cards have stopped moving, a key was meant to skip them, and came late.
const LATE_KEY_TIME = 500;
// What may go off the top of the screen, in pixels, so that the next table is whole. Above a game,
// that is a line or two. Above an exercise it is a heading, since the words under it are the lesson.
const CAN_BE_SPARED = { game: 240, lesson: 110 };
const MARGIN = 6; // pixels, which a notebook leaves above what it scrolls to

/** The scene as it will be once Python agrees, so that a legal card moves without waiting. */
function withPlayed(scene, code) {
  const seat = scene.hands.findIndex((hand) => Array.isArray(hand) && hand.includes(code));
  const hands = scene.hands.map((hand, n) =>
    n === seat ? hand.filter((card) => card !== code) : hand,
  );
  const trick = [...(scene.winner === undefined ? scene.trick : []), [seat, code]];
  return patched(scene, {
    hands,
    trick,
    winner: null,
    next: null,
    active: null,
    dimmed: null,
    lit: null,
    refused: null,
    notes: null,
    marks: null,
  });
}

/** Whether a table would be cut off with `start` at the top of the screen, but not by much. */
function onlyJustOverflows(start, table) {
  const room = table.closest(".jp-WindowedPanel-outer")?.clientHeight ?? innerHeight;
  const needed = table.getBoundingClientRect().bottom - start.getBoundingClientRect().top + MARGIN;
  return needed > room && needed - room < CAN_BE_SPARED[table.dataset.layout];
}

export class LiveTable {
  #picks = new Set();
  #scene;
  #sceneHeard;
  #ownRemark = null; // It is kept, as a shorter message resizes the felt, which is then drawn again.
  #panelWanted = null;
  #focusAfterScene = null;
  #lastSent = null; // the click that began the latest run of quick ones, if it made a move

  /** `post` sends a click on its way, and `noAnswer(scene)` says what to do if nothing comes back. */
  constructor(snapshot, post, noAnswer) {
    this.#scene = patched({}, snapshot.scene);
    this.preferences = loadPreferences(this.#scene.layout);
    this.screen = new Screen(
      (button, event) => this.#press(button, event),
      (text) => this.#sendTyped(text),
    );
    this.element = html("div", { class: "hl-host" }, this.screen.root, html("div"));
    this.reel = new Reel({
      show: (scene) => this.#show(scene),
      mention: (scene) => this.screen.announce(scene),
      pace: () => SPEEDS[this.preferences.speed],
    });
    this.link = new Link({ step: snapshot.step, scene: this.#scene }, post, {
      onScenes: (scenes, interrupts) => {
        if (interrupts) this.reel.stop();
        if (interrupts) this.screen.entry.answered(this.link.scene.not_entered);
        this.reel.add(scenes);
      },
      onSilence: () => {
        this.screen.entry.gaveUp();
        this.reel.stop();
        this.showTrouble(noAnswer(this.link.scene));
      },
    });
    this.#listen();
    this.#draw(0);
  }

  showTrouble(notice) {
    this.#show({ ...this.link.scene, notice, dialog: null });
  }

  close() {
    this.reel.stop();
    this.link.close();
    this.sizeWatcher.disconnect();
    this.element.remove();
  }

  #listen() {
    const { root, felt } = this.screen;
    this.sizeWatcher = new ResizeObserver(() => {
      this.screen.measure();
      this.#draw(0);
    });
    this.sizeWatcher.observe(felt);
    felt.addEventListener("click", (event) => this.#clickFelt(event));
    root.addEventListener("focusin", () => setTabStop(root));
    root.addEventListener("keydown", (event) => {
      keepKeys(event);
      moveAlongCards(root, event);
      if (event.key === "Escape") this.#closePanel();
      // A key held down would play card after card.
      if (event.key === "Enter" && event.repeat) event.preventDefault();
      if (!["Enter", " "].includes(event.key) || event.shiftKey) return;
      if (event.target === root) {
        event.preventDefault();
        this.#skip();
      } else if (this.#isLateKey(event)) {
        event.preventDefault();
      }
    });
  }

  /** A key that was meant to skip mustn't press whatever has just been given the focus. */
  #isLateKey({ target }) {
    const justEnded = !this.reel.running && performance.now() - this.reel.endedAt < LATE_KEY_TIME;
    return justEnded && target === this.#focusAfterScene;
  }

  #show(scene) {
    if (String(scene.active) !== String(this.#scene.active)) this.#picks.clear();
    const fresh = scene.moment && String(scene.moment) !== String(this.#scene.moment);
    const isNewQuestion = scene.poll && scene.poll !== this.#scene.poll;
    this.#scene = scene;
    this.#ownRemark = null;
    this.#draw();
    if (isNewQuestion) this.screen.root.scrollIntoView({ block: "nearest" });
    this.#focusAfterScene = document.activeElement;
    if (scene[this.#panelWanted]) this.#openPanel(this.#panelWanted);
    this.#panelWanted = null;
    this.screen.announce(scene);
    if (fresh || scene.motion) this.screen.celebrate(scene.moment);
  }

  #draw(pace = SPEEDS[this.preferences.speed]) {
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    // Sound that is turned on or off at one table is so for every table on the page.
    this.preferences.sound = loadPreferences().sound;
    if (this.preferences.sound && this.#sceneHeard) sound(this.#sceneHeard, this.#scene);
    this.#sceneHeard = this.#scene;
    this.screen.draw(
      { ...this.#scene, ...this.#ownRemark },
      {
        picks: this.#picks,
        preferences: this.#preferencesNow,
        pace: still ? 0 : pace,
      },
    );
  }

  /** A review opened from a game lies flat, as open hands don't fit a tilted table. */
  get #preferencesNow() {
    const isFlat = this.#scene.layout === "review";
    return isFlat ? { ...this.preferences, tilted: false } : this.preferences;
  }

  #skip() {
    this.reel.skip();
    this.screen.cards.settle();
    this.screen.celebrate(null);
  }

  /** The second click of a double click must not act on whatever has moved under the pointer. */
  #isEcho(event, id) {
    if (event.detail <= 1 || event.detail > LONGEST_RUN) this.#lastSent = null;
    return this.#lastSent !== null && this.#lastSent !== id;
  }

  #clickFelt(event) {
    if (this.#isEcho(event, "")) return;
    const node = event.target.closest("[data-card]");
    const scene = this.#scene;
    if (this.screen.overlay.firstChild) this.#closePanel();
    else if (this.reel.running) this.#skip();
    else if (this.link.waiting || !node) return;
    else if (scene.active?.includes(node.dataset.card)) this.#clickCard(node.dataset.card);
    else if (this.link.silent) this.link.look();
    else if (
      scene.active &&
      scene.layout === "lesson" &&
      node.parentNode.dataset.zone !== "trick"
    ) {
      this.#remark("That card is another player's. Yours are at the bottom.");
    }
  }

  #clickCard(code) {
    const scene = this.#scene;
    this.#ownRemark = null;
    if (scene.pick === undefined) {
      this.#lastSent = code;
      this.link.send("card", code);
      if (["game", "lesson"].includes(scene.layout)) this.screen.bringWordsIntoSight();
      const legal = scene.playable?.includes(code) && !this.link.silent;
      this.#scene = legal ? withPlayed(scene, code) : patched(scene, { refused: null });
    } else if (scene.pick && this.#picks.size === scene.pick && !this.#picks.has(code)) {
      return this.#remark(`You have picked ${scene.pick}. Click a raised card to put it back.`);
    } else if (!this.#picks.delete(code)) {
      this.#picks.add(code);
      if (this.#picks.size === scene.pick) this.screen.bringWordsIntoSight();
    }
    this.#draw();
  }

  #remark(message) {
    this.#ownRemark = { message, tone: "refused", verdict: "", idea: null };
    this.#draw(0);
    this.screen.announce({ message, tone: "refused" });
  }

  #press(button, event) {
    if (button.off || this.#isEcho(event, buttonId(button))) return;
    if (button.action === "panel") return this.#openPanel(button.value);
    if (button.action === "fullscreen") return this.#toggleFullScreen();
    if (button.action === "scroll") return this.#goOn();
    this.#closePanel();
    if (this.link.waiting && this.link.scene.pause === undefined) return;
    this.#lastSent = buttonId(button);
    this.#panelWanted = "dialog";
    // On a phone, the questions are a long way below the cards that are about to move.
    if (button.action === "show-me") this.screen.felt.scrollIntoView({ block: "nearest" });
    const opensBeside = ["options", "compare", "exercise", "practise"].includes(button.action);
    if (opensBeside && document.fullscreenElement) document.exitFullscreen();
    this.link.send(button.action, button.takes_picks ? [...this.#picks] : button.value);
  }

  #sendTyped(text) {
    if (this.link.waiting) return false;
    this.link.send("type", text);
    return true;
  }

  /** Brings what follows this table to the top of the screen, and the keys to the next table. */
  #goOn() {
    const tables = [...document.querySelectorAll(".hl-table")].filter((node) => node.offsetParent);
    const next = tables[tables.indexOf(this.screen.root) + 1];
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const end = this.element.lastChild;
    next?.focus({ preventScroll: true });
    // Jupyter scrolls to a cell that gets the focus, so this has to come after that.
    const behavior = still ? "auto" : "smooth";
    const [target, block] = next && onlyJustOverflows(end, next) ? [next, "end"] : [end, "start"];
    setTimeout(() => target.scrollIntoView({ behavior, block }), 50);
  }

  #openPanel(id) {
    const { overlay, root } = this.screen;
    if (overlay.firstChild?.dataset.panel === id) return this.#closePanel();
    root.focus({ preventScroll: true });
    this.preferences.sound = loadPreferences().sound;
    const title = id === "dialog" ? this.#scene.dialog.title : (PANELS[id]?.title ?? "More");
    overlay.replaceChildren(dialog(title, this.#panelContent(id), () => this.#closePanel()));
    overlay.firstChild.dataset.panel = id;
    scrollToLatest(overlay);
    overlay.querySelector("button").focus({ preventScroll: true });
  }

  #panelContent(id) {
    const press = (button, event) => this.#press(button, event);
    if (id === "dialog") return dialogParts(this.#scene.dialog);
    // The record is Python's latest, even if the cards on show have yet to catch up with it.
    const { record, record_note } = this.link.scene;
    if (id in PANELS) return PANELS[id].content({ ...this.#scene, record, record_note });
    return morePanel(this.#scene, this.preferences, {
      press,
      open: (next) => this.#openPanel(next),
      prefer: (name, value) => this.#prefer(name, value),
      toggleFullScreen: () => this.#toggleFullScreen(),
    });
  }

  #closePanel() {
    keepingFocus(this.screen.root, () => this.screen.overlay.replaceChildren());
  }

  #prefer(name, value) {
    this.preferences[name] = value;
    storePreference(name, value, this.#scene.layout);
    this.#draw();
  }

  #toggleFullScreen() {
    this.#closePanel();
    if (document.fullscreenElement) return document.exitFullscreen();
    const refused = () => this.#remark("This browser doesn't allow full screen here.");
    // Online, the clock and the chat are around the table, and have to come too.
    const whole = this.element.closest(".hl-online") ?? this.element;
    return whole.requestFullscreen?.().catch(refused) ?? refused();
  }
}

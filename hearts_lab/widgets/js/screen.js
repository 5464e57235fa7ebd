// Draws a scene. It handles no clicks itself, and knows no rule of Hearts.
import { ButtonRow } from "./buttons.js";
import { CardLayer } from "./cards.js";
import { asideContent } from "./choices.js";
import { footnoteParts, footnotesSpoken, ideaLink, questionButtons } from "./coach.js";
import { confetti } from "./confetti.js";
import { html, setAttributes } from "./dom.js";
import { EntryBox } from "./entry.js";
import { spoken, withCards } from "./faces.js";
import { keepingFocus } from "./keyboard.js";
import { heightLacking, layOut } from "./layout.js";
import { momentBanner, plates, statusFacts, trackerRows } from "./plates.js";
import { SeatedFaces } from "./seated_faces.js";
import { SentenceBox } from "./sentence.js";
import { scoreSheet, scrollToLatest } from "./sheet.js";
import { tallyBars } from "./tally.js";
import { matElements } from "./trick.js";

const MOST_CONTROLS = 5;
const VERDICTS = { right: "Right! ", wrong: "Not quite. " };

function verdictOf({ verdict, tone }) {
  return verdict ? `${verdict} ` : (VERDICTS[tone] ?? "");
}

function asSentence(words) {
  return words.endsWith("!") ? words : `${words}.`;
}

/** In an exercise, taking a trick is as often the mistake as the aim. */
function isGoodNews({ layout, tone }) {
  return layout === "demo" || tone === "right";
}

function hasNothingOnTheFelt({ layout, hands, row, sheet_open }) {
  return layout === "lesson" && !hands && !row?.length && !sheet_open;
}

/** The buttons above the felt: More, and as many short cuts into it as there is room for. */
function toolsFor(scene) {
  const undo = scene.menu?.find((button) => button.action === "undo");
  const why = scene.settings
    ?.flatMap((choice) => choice.buttons)
    .find(({ id }) => id === "panel:why");
  const shortCuts = scene.tools ?? [
    scene.layout === "game" && { label: "Scores", action: "panel", value: "scores" },
    scene.layout === "game" &&
      !scene.no_aids && {
        label: "Last trick",
        action: "panel",
        value: "lastTrick",
        off: !scene.last_trick,
      },
    undo,
    why && {
      label: why.on ? "Hide why" : "Why?",
      action: "set",
      value: ["panel", why.on ? null : "why"],
    },
    scene.layout !== "lesson" && {
      label: document.fullscreenElement ? "Shrink" : "Full screen",
      action: "fullscreen",
    },
  ];
  const tools = [...shortCuts, { label: "More", action: "panel", value: "more" }];
  const room = Math.max(1, MOST_CONTROLS - (scene.buttons?.length ?? 0));
  return [...(scene.more_tools ?? []), ...tools.filter(Boolean).slice(-room)];
}

export class Screen {
  cards = new CardLayer();
  #faces = new SeatedFaces();
  overlay = html("div", { class: "hl-overlay" });
  #parts = Object.fromEntries(
    [
      "status",
      "tracker",
      "middle",
      "plates",
      "summary",
      "cheers",
      "moments",
      "notice",
      "title",
      "prompt",
      "clues",
      "message",
      "tally",
      "footnotes",
      "questions",
      "aside",
    ].map((name) => [name, html("div", { class: `hl-${name}` })]),
  );
  #live = html("div", { class: "hl-live hl-unseen", role: "log", "aria-live": "polite" });
  #text;
  #drawn = {};
  #onPress;
  #lastSaid = "";
  #handWasShown = false;
  #size = { width: 0, height: 0, em: 0 };
  #extraHeight = 0;
  #handsWereOpen = false;

  constructor(onPress, onTyped) {
    const {
      status,
      tracker,
      middle,
      plates,
      summary,
      moments,
      notice,
      title,
      prompt,
      clues,
      message,
      footnotes,
      questions,
      aside,
    } = this.#parts;
    this.#onPress = onPress;
    this.tools = new ButtonRow("hl-tools", onPress);
    this.actions = new ButtonRow("hl-actions", onPress);
    this.entry = new EntryBox(onTyped);
    this.sentence = new SentenceBox(onTyped);
    this.felt = html(
      "div",
      { class: "hl-felt" },
      html("div", { class: "hl-cloth" }),
      middle,
      this.cards.element,
      this.#faces.element,
      plates,
      summary,
      this.#parts.cheers,
    );
    this.#text = html(
      "div",
      { class: "hl-text" },
      title,
      prompt,
      clues,
      message,
      this.#parts.tally,
    );
    const words = html(
      "div",
      { class: "hl-words" },
      this.#text,
      this.entry.element,
      this.sentence.element,
      this.actions.element,
      html("div", { class: "hl-under-the-words" }, footnotes, questions),
    );
    const top = html("div", { class: "hl-top" }, status, moments, this.tools.element);
    const attributes = {
      class: "hl-table",
      role: "group",
      "aria-label": "Hearts table",
      tabindex: -1,
    };
    this.root = html(
      "div",
      attributes,
      this.felt,
      notice,
      words,
      aside,
      top,
      tracker,
      this.overlay,
      this.#live,
    );
    setAttributes(notice, { role: "alert" });
    setAttributes(aside, { role: "group", "aria-label": "Side panel", tabindex: 0 });
  }

  /** Measures the felt. Drawing never does, so that a move doesn't wait for the page's layout. */
  measure() {
    const em = parseFloat(getComputedStyle(this.felt).fontSize);
    const touch = matchMedia("(pointer: coarse)").matches;
    const { clientWidth: width, clientHeight: height } = this.felt;
    const extra = this.#extraHeight;
    if (width !== this.#size.width) this.#extraHeight = 0;
    this.#size = { width, height, em, touch, extra };
    scrollToLatest(this.#parts.summary); // A sheet that was drawn off the page couldn't scroll.
  }

  draw(scene, { picks, preferences, pace }) {
    setAttributes(this.root, {
      "data-layout": scene.layout,
      "data-tone": scene.tone || null,
      "data-good-news": isGoodNews(scene) ? "" : null,
      "data-no-felt": hasNothingOnTheFelt(scene) ? "" : null,
      "data-poll": scene.poll === "next" ? "next" : scene.poll && "",
      "data-votes": scene.tally ? scene.tally.voters.length : null,
      "data-large": scene.large ? "" : null,
      "data-tilted": preferences.tilted ? "" : null,
      "data-four-colours": preferences.fourColours ? "" : null,
    });
    this.root.style.setProperty("--pace", pace);
    // On a phone the table is taller for each row that the hand needs, and for each clue.
    this.root.style.setProperty("--rows", Math.max(1, Math.ceil((scene.dealt ?? 0) / 7)));
    this.root.style.setProperty("--clues", scene.clues?.length ?? 0);
    if (this.#size.width) {
      const usual = { ...this.#size, height: this.#size.height - this.#size.extra };
      // It never shrinks back between moves, or the page would jump about. It does after Show me.
      const handsAreOpen = Boolean(scene.hands?.every(Array.isArray));
      if (this.#handsWereOpen && !handsAreOpen) this.#extraHeight = 0;
      this.#handsWereOpen = handsAreOpen;
      this.#extraHeight = Math.max(this.#extraHeight, heightLacking(scene, usual, preferences));
      this.root.style.setProperty("--extra", `${this.#extraHeight}px`);
    }
    const layout = layOut(scene, this.#size, preferences);
    const ready = (button) =>
      !button.takes_picks || (scene.pick ? picks.size === scene.pick : picks.size > 0);
    keepingFocus(this.root, () => {
      if (this.#size.width) this.cards.draw(scene, layout, picks, pace);
      if (this.#size.width) this.#faces.draw(scene, layout.seats);
      this.actions.draw(
        (scene.buttons ?? []).map((button) => ({ ...button, main: button.main && ready(button) })),
      );
      this.tools.draw(toolsFor(scene));
      this.entry.draw(scene.layout === "lesson" ? {} : scene);
      this.sentence.draw(scene.layout === "lesson" ? scene : {});
      this.#fill(
        "plates",
        [
          layout.seats,
          scene.names,
          scene.points,
          scene.tricks,
          scene.totals,
          scene.turn,
          scene.winner,
          scene.queen_chances,
          !scene.active,
          preferences.tracker && scene.voids,
        ],
        () => plates(scene, layout, preferences.tracker),
      );
      this.#fill("middle", layout.mat && [layout.mat, layout.nextSpot], () => matElements(layout));
      this.#fill("status", scene.status, () => statusFacts(scene));
      this.#fill("tracker", preferences.tracker && scene.deck && [scene.deck, scene.gone], () =>
        trackerRows(scene),
      );
      this.#fill("title", scene.title && [scene.title, scene.badge], () => [
        html("span", {}, ...withCards(scene.title)),
        ...(scene.badge ? [html("span", { class: "hl-badge" }, scene.badge)] : []),
      ]);
      this.#fill("prompt", scene.prompt, () => withCards(scene.prompt));
      const saysMore = this.#fill(
        "message",
        scene.message && [scene.message, scene.tone, scene.verdict, scene.idea],
        () => [
          html("b", {}, verdictOf(scene)),
          ...withCards(scene.message),
          ...(scene.idea ? [" ", ideaLink(scene.idea)] : []),
        ],
      );
      // In an exercise whose words don't all fit, the answer to a click is what must be seen.
      if (saysMore && scene.tone) this.#text.scrollTop = this.#text.scrollHeight;
      this.#fill("tally", scene.tally, () => tallyBars(scene.tally));
      this.#fill("footnotes", scene.footnotes, () => footnoteParts(scene.footnotes));
      this.#fill("questions", scene.questions, () =>
        questionButtons(scene.questions, this.#onPress),
      );
      this.#fill("aside", scene.aside, () => asideContent(scene.aside, this.#onPress));
      this.#fill("clues", scene.clues, () =>
        scene.clues.flatMap(([label, clue]) => [
          html("b", {}, label),
          html("span", {}, ...withCards(clue)),
        ]),
      );
      const hasWon = scene.layout === "game" && scene.winners?.includes(scene.bottom);
      this.#fill("cheers", hasWon && scene.sheet_open, () => [confetti()]);
      this.#fill("notice", scene.notice, () => [scene.notice]);
      if (
        this.#fill("summary", scene.sheet_open && [scene.sheet, scene.winners, scene.names], () => [
          scoreSheet(scene),
        ])
      ) {
        scrollToLatest(this.#parts.summary);
      }
    });
  }

  /** Tells a screen reader what a scene says. */
  announce({ message, tone, verdict, moment, hands, bottom, spoken: narration, footnotes, marks }) {
    if (hands) {
      // At a shared screen, the log would tell the next person about the last one's cards.
      const handIsShown = Array.isArray(hands[bottom]);
      if (this.#handWasShown && !handIsShown) this.#live.replaceChildren();
      this.#handWasShown = handIsShown;
    }
    if (narration) message = narration;
    const more = footnotesSpoken({ footnotes, marks });
    const text = [
      verdictOf({ verdict, tone }),
      message,
      more && ` ${more}`,
      moment && ` ${asSentence(moment[1])}`,
    ]
      .filter(Boolean)
      .join("");
    if (!message || (message === this.#lastSaid && !tone)) return;
    this.#lastSaid = message;
    this.#live.append(html("p", {}, spoken(text)));
    while (this.#live.children.length > 16) this.#live.firstChild.remove();
  }

  /** Somebody who can see the cards may not know that the answer to a click is just below. */
  bringWordsIntoSight() {
    const { height, bottom } = this.root.getBoundingClientRect();
    if (bottom > innerHeight && height < innerHeight)
      this.root.scrollIntoView({ block: "nearest" });
  }

  celebrate(moment) {
    this.#parts.moments.replaceChildren(...(moment ? [momentBanner(moment)] : []));
  }

  /** Rebuilds a part only when what it shows has changed, and says whether it did. */
  #fill(name, shows, content) {
    const signature = JSON.stringify(shows || null);
    if (this.#drawn[name] === signature) return false;
    this.#drawn[name] = signature;
    this.#parts[name].replaceChildren(...(shows ? content() : []));
    return Boolean(shows);
  }
}

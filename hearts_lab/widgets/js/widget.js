// The table as a Jupyter widget.
import { keepKeys } from "./keyboard.js";
import { announceProgress, keepCurrent } from "./progress_news.js";
import { LiveTable } from "./table.js";
import { ThinkingAhead } from "./thinking.js";

export function tableInACell(line) {
  const { snapshot } = line.state;
  // The clicks that have had no answer, to be made again if the kernel has to be woken.
  let unanswered = [];
  let toMakeAgain = [];
  const makeTheNextAgain = () => {
    const click = toMakeAgain.shift();
    if (click) table.link.send(click.action, click.value);
  };
  const post = (click) => {
    // On a board, a run of cards is meant. Anywhere else, a second click is only impatience.
    const isOnABoard = ["demo", "review"].includes(table.link.scene.layout);
    const isNewCard =
      click.action === "card" && unanswered.every((old) => old.value !== click.value);
    if (click.action !== "look" && (unanswered.length === 0 || (isOnABoard && isNewCard)))
      unanswered.push(click);
    if (!line.send(click)) throw new Error("The kernel has gone.");
  };
  const table = new LiveTable(snapshot, post, () => line.reportSilence());
  // A game that is only scrolled past costs nothing.
  const thinking = new ThinkingAhead(
    () => line.send({ action: "work", step: table.link.step }),
    snapshot.scene.layout !== "game",
  );
  for (const touch of ["pointerdown", "keydown"])
    table.element.addEventListener(touch, () => thinking.allow(), { capture: true });
  thinking.rest(snapshot.scene);
  line.onMessage = (message) => {
    if (message.focus) return table.screen.root.focus();
    if ("more_work" in message) {
      if (table.link.silent) table.link.look();
      return thinking.pieceDone(message.more_work);
    }
    table.link.receive(message);
    if (!message.more) {
      unanswered = [];
      makeTheNextAgain();
      thinking.rest(table.link.scene);
    }
    const { tone, sheet_open } = table.link.scene;
    if (tone === "right" || tone === "wrong" || sheet_open) announceProgress();
    // Kept current in place, for a second view of the same widget to start from.
    Object.assign(line.state.snapshot, { step: table.link.step, scene: table.link.scene });
  };
  line.onAdvice = () => table.link.silent && table.showTrouble(line.advice);
  line.onWoken = () => {
    table.link.receive(line.state.snapshot);
    [toMakeAgain, unanswered] = [unanswered, []];
    makeTheNextAgain();
    thinking.rest(table.link.scene);
    thinking.pieceDone(false);
  };

  // The game's ipywidgets controls share a box with the table, and their keys need keeping too.
  // The box isn't known until it is in the page, so this waits for something to get the focus.
  const listeners = new AbortController();
  const { signal } = listeners;
  // Their buttons can't tell when Python has gone, so the table asks on their behalf.
  const askPython = ({ target }) => target.closest(".jupyter-button") && table.link.look();
  const cancelOnEscape = ({ key, target }) =>
    key === "Escape" && target.closest(".hl-options")?.querySelector(".hl-cancel").click();
  const guardBox = () => {
    const box = table.element.closest(".hl-game");
    box?.addEventListener("keydown", cancelOnEscape, { signal, capture: true });
    box?.addEventListener("keydown", keepKeys, { signal });
    box?.addEventListener("click", askPython, { signal });
  };
  document.addEventListener("focusin", guardBox, { signal });
  if (line.state.catches_up)
    keepCurrent(table.element, () => line.send({ catch_up: true }), signal);

  const close = () => {
    listeners.abort();
    table.close();
  };
  return { element: table.element, close };
}

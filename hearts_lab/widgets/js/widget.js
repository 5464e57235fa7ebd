// The table as a Jupyter widget. assets.py puts CARD_ART in front of this.
import { installArt } from "./faces.js";
import { keepKeys } from "./keyboard.js";
import { announceProgress } from "./progress_news.js";
import { LiveTable } from "./table.js";
import { ThinkingAhead } from "./thinking.js";

function noAnswer({ layout }) {
  if (document.body.classList.contains("hl-game-page"))
    return "The game isn't answering. Check that hearts-lab play is still running, then reload this page.";
  return (
    "Python isn't answering. If it is busy with a cell, your click will count when that ends. " +
    "If it has stopped or restarted, press Shift+Enter to run this cell again." +
    (layout === "game" ? " You can then resume this game. Its record is under More." : "")
  );
}

function render({ model, el }) {
  installArt(CARD_ART);
  const snapshot = model.get("_snapshot");
  let table = new LiveTable(snapshot, (click) => model.send(click), noAnswer);
  // A game that is only scrolled past costs nothing.
  const thinking = new ThinkingAhead(
    () => model.send({ action: "work", step: table.link.step }),
    snapshot.scene.layout !== "game",
  );
  for (const touch of ["pointerdown", "keydown"])
    table.element.addEventListener(touch, () => thinking.allow(), { capture: true });
  thinking.rest(snapshot.scene);
  const receive = (message) => {
    if (message.focus) return table.screen.root.focus();
    if ("more_work" in message) return thinking.pieceDone(message.more_work);
    table.link.receive(message);
    if (!message.more) thinking.rest(table.link.scene);
    const { tone, sheet_open } = table.link.scene;
    if (tone === "right" || tone === "wrong" || sheet_open) announceProgress();
    // Kept current in place, for a second view of the same widget to start from.
    Object.assign(snapshot, { step: table.link.step, scene: table.link.scene });
  };
  model.on("msg:custom", receive);
  el.classList.add("hl-widget");
  el.append(table.element);

  // The game's ipywidgets controls share a box with the table, and their keys need keeping too.
  // The box isn't known until it is in the page, so this waits for something to get the focus.
  const listeners = new AbortController();
  const { signal } = listeners;
  // Their buttons can't tell when Python has gone, so the table asks on their behalf.
  const askPython = ({ target }) => target.closest(".jupyter-button") && table.link.look();
  const cancelOnEscape = ({ key, target }) =>
    key === "Escape" && target.closest(".hl-options")?.querySelector(".hl-cancel").click();
  const guardBox = () => {
    el.closest(".hl-game")?.addEventListener("keydown", cancelOnEscape, { signal, capture: true });
    el.closest(".hl-game")?.addEventListener("keydown", keepKeys, { signal });
    el.closest(".hl-game")?.addEventListener("click", askPython, { signal });
  };
  document.addEventListener("focusin", guardBox, { signal });

  return () => {
    model.off("msg:custom", receive);
    listeners.abort();
    table.close();
    // The model outlives its view and keeps this closure, which must not keep the table.
    table = null;
  };
}

export default { render };

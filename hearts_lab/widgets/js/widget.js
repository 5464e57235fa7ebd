// The table as a Jupyter widget. bundle.py puts CARD_ART in front of this.
import { installArt } from "./faces.js";
import { keepKeys } from "./keyboard.js";
import { LiveTable } from "./table.js";

function noAnswer({ layout }) {
  return (
    "Python isn't answering. If a cell is still running (it shows [*]), your click will count when that ends. " +
    "If not, the kernel has stopped or restarted: click the code above and press Shift+Enter." +
    (layout === "game" ? " You can then resume this game. Its record is under More." : "")
  );
}

function render({ model, el }) {
  installArt(CARD_ART);
  const snapshot = model.get("_snapshot");
  const table = new LiveTable(snapshot, (click) => model.send(click), noAnswer);
  const receive = (message) => {
    if (message.focus) return table.screen.root.focus();
    table.link.receive(message);
    // Kept current in place, for a second view of the same widget to start from.
    Object.assign(snapshot, { step: table.link.step, scene: table.link.scene });
  };
  model.on("msg:custom", receive);
  el.classList.add("hl-widget");
  el.append(table.element);
  // The game's ipywidgets controls stand beside the table, and their keys need keeping too.
  el.addEventListener("focusin", () =>
    el.closest(".hl-game")?.addEventListener("keydown", keepKeys),
  );
  return () => {
    model.off("msg:custom", receive);
    table.close();
  };
}

export default { render };

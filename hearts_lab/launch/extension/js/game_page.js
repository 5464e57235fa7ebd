// The page of `hearts-lab play`: JupyterLab is there, out of sight, and only the game shows.
import { codeCells } from "./outputs.js";
import { OwnLook } from "./own_look.js";

export function showOnlyTheGame() {
  const page = Object.assign(document.createElement("main"), { className: "hl-game-only" });
  document.body.classList.add("hl-game-page");
  document.body.append(page);
  new OwnLook();
  return {
    /** @param {import("./outputs.js").Panel} panel */
    async show(panel) {
      const [cell] = codeCells(panel);
      await cell.ready;
      page.replaceChildren(cell.outputArea.node);
    },
  };
}

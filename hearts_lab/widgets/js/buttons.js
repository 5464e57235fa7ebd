// A row of buttons whose nodes are kept from scene to scene, so that focus stays where it is.
import { arrange, html, setAttributes } from "./dom.js";

export class ButtonRow {
  #nodes = new Map();
  #buttons = new Map();

  constructor(className, onPress) {
    this.element = html("div", { class: className });
    this.element.addEventListener("click", (event) => {
      const label = event.target.closest("button")?.textContent;
      if (this.#buttons.has(label)) onPress(this.#buttons.get(label), event);
    });
  }

  draw(buttons) {
    this.#buttons = new Map(buttons.map((button) => [button.label, button]));
    this.#nodes = new Map(
      buttons.map(({ label, action, main, off }) => {
        const node = this.#nodes.get(label) ?? html("button", { type: "button" }, label);
        // A truly disabled button would drop the focus.
        setAttributes(node, {
          class: main ? "hl-button hl-main" : "hl-button",
          "data-action": action,
          "aria-disabled": off ? true : null,
        });
        return [label, node];
      }),
    );
    arrange(this.element, [...this.#nodes.values()]);
  }
}

// A row of buttons whose nodes are kept from scene to scene, so that focus stays where it is.
import { arrange, html, setAttributes } from "./dom.js";

/** What tells a button from the others, and from one scene to the next. Its label never does. */
export function buttonId({ id, action, value }) {
  return id ?? (value === undefined ? action : `${action}:${value}`);
}

export class ButtonRow {
  #nodes = new Map();
  #buttons = new Map();

  constructor(className, onPress) {
    this.element = html("div", { class: className });
    this.element.addEventListener("click", (event) => {
      const id = event.target.closest("button")?.dataset.id;
      if (this.#buttons.has(id)) onPress(this.#buttons.get(id), event);
    });
  }

  draw(buttons) {
    this.#buttons = new Map(buttons.map((button) => [buttonId(button), button]));
    this.#nodes = new Map(
      [...this.#buttons].map(([id, { label, action, main, off, address }]) => {
        const node =
          this.#nodes.get(id) ??
          (address
            ? html("a", { href: address, target: "_blank", "data-hl-chapter": "" })
            : html("button", { type: "button", "data-id": id }));
        if (node.textContent !== label) node.textContent = label;
        // A truly disabled button would drop the focus.
        setAttributes(node, {
          class: main ? "hl-button hl-main" : "hl-button",
          "data-action": action,
          "aria-disabled": off ? true : null,
        });
        return [id, node];
      }),
    );
    arrange(this.element, [...this.#nodes.values()]);
  }
}

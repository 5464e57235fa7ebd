// The teacher's screen as a Jupyter widget, whose messages go by way of the kernel.
import { TeachersScreen } from "./teacher.js";

const NO_KERNEL = "This notebook's Python has stopped. Run this cell again: no answer is lost.";

/** @param {import("../line.js").Line} line */
export function teachersCell(line) {
  const post = (/** @type {object} */ request) => {
    if (!line.send(request)) queueMicrotask(() => screen.receive({ error: NO_KERNEL }));
  };
  const screen = new TeachersScreen(post, { isThePage: false });
  line.onMessage = (message) => screen.receive(message);
  line.onWoken = () => screen.receive({ closed: "" });
  const close = () => {
    screen.close();
    line.send({ do: "goodbye" });
  };
  return { element: screen.element, close };
}

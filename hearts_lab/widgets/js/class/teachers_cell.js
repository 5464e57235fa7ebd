// The teacher's screen as a Jupyter widget, whose messages go by way of the kernel.
import { TeachersScreen } from "./teacher.js";

const KERNEL_TIME = 4000;
const NO_REPLY_IS_DUE = ["hello", "course", "grades"]; // Nobody clicked, or it takes a while.

/** @param {import("../line.js").Line} line */
export function teachersCell(line) {
  let watchdog = 0;
  const post = (/** @type {any} */ request) => {
    line.send(request);
    if (NO_REPLY_IS_DUE.includes(request.do)) return;
    clearTimeout(watchdog);
    const complain = () => screen.receive({ error: line.reportSilence() });
    watchdog = window.setTimeout(complain, KERNEL_TIME);
  };
  const screen = new TeachersScreen(post, { isThePage: false });
  line.onMessage = (message) => {
    clearTimeout(watchdog);
    screen.receive(message);
  };
  line.onWoken = () => screen.receive({ closed: "" });
  const close = () => {
    clearTimeout(watchdog);
    screen.close();
    line.send({ do: "goodbye" });
  };
  return { element: screen.element, close };
}

// The online client as a Jupyter widget, whose messages go by way of the kernel.
import { Client } from "./client.js";
import { remembered } from "./memory.js";

const KERNEL_TIME = 12_000;

export function onlineSeat(line) {
  let watchdog = null;
  let isSilent = false;
  const post = (request) => {
    const complain = () => {
      isSilent = true;
      client.receive({ error: line.reportSilence() });
    };
    clearTimeout(watchdog);
    watchdog = setTimeout(complain, line.send(request) ? KERNEL_TIME : 0);
  };
  line.onMessage = (message) => {
    if (message.still_there) return line.send({ do: "still-here" });
    clearTimeout(watchdog);
    if (isSilent) client.element.querySelector(".hl-trouble").textContent = "";
    isSilent = false;
    client.receive(message);
  };
  line.onWoken = () => line.onMessage({ closed: "" });
  const client = new Client(post, remembered(`hearts-lab/name/1/${line.state.address}`));
  const sayGoodbye = () => line.send({ do: "goodbye" });
  addEventListener("pagehide", sayGoodbye);
  const close = () => {
    removeEventListener("pagehide", sayGoodbye);
    clearTimeout(watchdog);
    client.close();
    sayGoodbye();
  };
  return { element: client.element, close };
}

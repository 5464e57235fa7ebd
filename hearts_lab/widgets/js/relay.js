// The online client as a Jupyter widget, whose messages go by way of the kernel.
import { Client } from "./client.js";
import { installArt } from "./faces.js";
import { keepKeys } from "./keyboard.js";
import { remembered } from "./memory.js";

const KERNEL_TIME = 12_000;

function render({ model, el }) {
  installArt(CARD_ART);
  let watchdog = null;
  const receive = (message) => {
    clearTimeout(watchdog);
    client.receive(message);
  };
  const post = (request) => {
    const error = "Python isn't answering. Wait for any running cell, or run this one again.";
    clearTimeout(watchdog);
    watchdog = setTimeout(() => client.receive({ error }), KERNEL_TIME);
    model.send(request);
  };
  model.on("msg:custom", receive);
  const client = new Client(post, remembered(`hearts-lab/name/1/${model.get("address")}`));
  el.classList.add("hl-widget");
  el.append(client.element);
  el.addEventListener("keydown", keepKeys);
  return () => {
    clearTimeout(watchdog);
    model.off("msg:custom", receive);
    client.close();
    try {
      model.send({ do: "goodbye" });
    } catch {
      // The kernel has gone, and its connection with it.
    }
  };
}

export default { render };

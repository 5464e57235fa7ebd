// The server's own page: the client, on a WebSocket. assets.py puts CARD_ART in front of this.
import { Client } from "./client.js";
import { installArt } from "./faces.js";
import { remembered } from "./memory.js";

const secret = remembered("hearts-lab/secret/1");
const base = location.pathname.replace(/\/?$/, "/");
let socket = null;

function greet(hello) {
  if (!secret.get()) secret.set(crypto.getRandomValues(new Uint32Array(8)).join("-"));
  if (socket) socket.onclose = socket.onmessage = null;
  socket?.close();
  const line = (socket = new WebSocket(`${location.origin.replace("http", "ws")}${base}socket`));
  line.onopen = () => line.send(JSON.stringify({ ...hello, secret: secret.get() }));
  line.onmessage = ({ data }) => client.receive(JSON.parse(data));
  line.onclose = ({ wasClean }) =>
    client.receive({ closed: wasClean ? "" : "The server can't be reached." });
}

function post(request) {
  if (request.do === "hello") greet(request);
  else if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request));
}

const dark = matchMedia("(prefers-color-scheme: dark)");
dark.onchange = () => (document.body.dataset.jpThemeLight = !dark.matches);
dark.onchange();
installArt(CARD_ART);
const client = new Client(post, remembered(`hearts-lab/name/1/${base}`));
document.querySelector("main").append(client.element);

// The server's own page: the client, on a WebSocket. assets.py puts CARD_ART in front of this.
import { StudentsScreen } from "./class/student.js";
import { TeachersScreen } from "./class/teacher.js";
import { Client } from "./client.js";
import { installArt } from "./faces.js";
import { remembered } from "./memory.js";

const secret = remembered("hearts-lab/secret/1");
const base = location.pathname.replace(/\/?$/, "/");
const isAClass = document.body.dataset.serves === "class";
const name = remembered(`hearts-lab/${isAClass ? "student" : "name"}/1/${base}`);
// The server keeps a copy of both in a cookie, for when the browser has cleared its storage.
const COOKIE = `${location.origin}${base}remembered.json`;
let socket = null;

async function recallFromCookie() {
  if (secret.get()) return;
  const kept = await (await fetch(COOKIE)).json();
  if (kept.secret) secret.set(kept.secret);
  if (kept.name) name.set(kept.name);
}

function keepName(text) {
  name.set(text);
  const body = JSON.stringify({ name: text, secret: secret.get() });
  fetch(COOKIE, { method: "PUT", body }).catch(() => {}); // The next hello tries again.
}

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

function makeClient() {
  const memory = { get: name.get, set: keepName };
  if (!isAClass) return new Client(post, memory);
  if (!base.endsWith("/teacher/")) return new StudentsScreen(post, memory);
  const ticket = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  // A new link to a page that is open changes only the fragment.
  addEventListener("hashchange", () => location.reload());
  return new TeachersScreen(post, { ticket, isThePage: true });
}

const dark = matchMedia("(prefers-color-scheme: dark)");
dark.onchange = () => (document.body.dataset.jpThemeLight = !dark.matches);
dark.onchange();
installArt(CARD_ART);
await recallFromCookie().catch(() => {}); // Then they are asked for a name, as a newcomer is.
const client = makeClient();
document.querySelector("main").append(client.element);

// An online player's screen, in the server's own page or in a notebook.
import { html } from "./dom.js";
import { form, lobbyScreen, nameScreen, queueScreen, roomScreen } from "./forms.js";
import { plainButton } from "./panels.js";
import { LiveTable } from "./table.js";

const SCREENS = { lobby: lobbyScreen, queue: queueScreen, room: roomScreen };
const RETRY_TIME = 1500;
const LONGEST_SILENCE = 50_000; // The server sends something every 20 seconds.

function noWordFromServer() {
  return "The server isn't answering. Your seat is kept, and this table catches up when it does.";
}

export class Client {
  #title = html("b");
  #trouble = html("p", { class: "hl-trouble", role: "alert" });
  #body = html("div", { class: "hl-screen" });
  #chat = html("div", { class: "hl-chat-log", role: "log", "aria-label": "Chat", tabindex: 0 });
  #chatBox;
  #leave = plainButton("Leave", () => this.#askToLeave());
  #table = null;
  #screen = null;
  #name = null;
  #retry = null;
  #stopped = false;
  #askedToLeave = false;

  /** `send` posts a request, and a hello opens a new connection. `memory` keeps the name. */
  constructor(send, memory) {
    Object.assign(this, { post: send, memory });
    const text = html("input", {
      name: "text",
      maxlength: 300,
      required: "",
      autocomplete: "off",
      "aria-label": "Message",
      placeholder: "Say something to the table",
    });
    const say = (typed, node) => {
      this.#send({ do: "chat", ...typed });
      node.reset();
    };
    this.#chatBox = html("div", { class: "hl-chat" }, this.#chat, form("Send", say, text));
    const bar = html("div", { class: "hl-bar" }, this.#title, this.#leave);
    this.element = html(
      "div",
      { class: "hl-online" },
      bar,
      this.#trouble,
      this.#body,
      this.#chatBox,
    );
    // The second click of a double click would land on whatever button has taken the first one's place.
    const dropEcho = (event) => {
      if (
        event.detail > 1 &&
        event.target.closest("button") &&
        !event.target.closest(".hl-table")
      ) {
        event.stopPropagation();
        event.preventDefault();
      }
    };
    this.element.addEventListener("click", dropEcho, { capture: true });
    this.#askName();
    if (memory.get()) this.#hello(memory.get());
  }

  close() {
    clearTimeout(this.#retry);
    this.#table?.close();
  }

  receive(message) {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.#reconnect(), LONGEST_SILENCE);
    if (message.name) {
      this.#name = message.name;
      this.memory.set(message.name);
      this.#trouble.textContent = "";
    }
    if (message.screen) this.#show(message);
    else if (message.table) this.#table?.link.receive(message.table);
    for (const [name, text] of message.chat ?? []) this.#hear(name, text);
    if (message.error) this.#trouble.textContent = message.error;
    if (message.final) {
      this.#stopped = true;
      this.#askName();
    }
    if (message.closed !== undefined) this.#reconnect(message.closed);
  }

  #hello(name) {
    clearTimeout(this.#retry);
    this.#stopped = false;
    this.post({ do: "hello", name });
  }

  #reconnect(cause) {
    if (this.#stopped) return;
    if (this.#name) {
      this.#trouble.textContent = "The connection is lost. Trying again…";
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => this.#hello(this.#name), RETRY_TIME * (0.5 + Math.random()));
    } else if (cause) {
      this.#trouble.textContent = cause;
    }
  }

  #send(request) {
    this.#trouble.textContent = "";
    this.post(request);
  }

  #askName() {
    this.#name = null;
    this.#frame({ screen: "name" }, "Hearts");
    this.#body.replaceChildren(...nameScreen(this.memory.get() ?? "", (name) => this.#hello(name)));
  }

  #askToLeave() {
    if (this.#screen === "lobby") return this.#askName();
    const playing = this.#table && !this.#table.link.scene.winners?.length;
    if (playing && !this.#askedToLeave) {
      this.#askedToLeave = true;
      this.#leave.textContent = "Really leave";
      this.#trouble.textContent = `A bot will finish your game${this.#chatBox.hidden ? ", and its result will count" : ""}.`;
    } else {
      this.#send({ do: "leave" });
    }
  }

  #frame({ screen, title }, heading) {
    this.#table?.close();
    [this.#table, this.#screen] = [null, screen];
    this.#title.textContent = heading;
    this.#askedToLeave = false;
    this.#leave.hidden = screen === "name";
    this.#leave.textContent = screen === "lobby" ? "Change name" : "Leave";
    this.#chatBox.hidden = !title;
    this.#chat.replaceChildren();
  }

  #show(message) {
    // After a reconnection, what was being typed in the lobby is still wanted.
    if (
      message.screen === "lobby" &&
      this.#screen === "lobby" &&
      this.#body.contains(document.activeElement)
    )
      return;
    const hadFocus = this.#body.contains(document.activeElement);
    const where = message.title || (message.screen === "lobby" ? "Hearts" : "Open game");
    this.#frame(message, `${where} · ${this.#name}`);
    if (message.screen === "table") {
      const click = (details) => {
        this.#askedToLeave = false;
        this.#leave.textContent = "Leave";
        this.#send({ do: "click", ...details });
      };
      this.#table = new LiveTable(message.table, click, noWordFromServer);
      this.#body.replaceChildren(this.#table.element);
    } else {
      this.#body.replaceChildren(
        ...SCREENS[message.screen](message, this.#name, (request) => this.#send(request)),
      );
    }
    if (hadFocus) this.#body.querySelector(".hl-table, button")?.focus({ preventScroll: true });
  }

  #hear(name, text) {
    this.#chat.append(html("p", {}, html("b", {}, html("bdi", {}, name), ": "), text));
    while (this.#chat.children.length > 50) this.#chat.firstChild.remove();
    this.#chat.scrollTop = this.#chat.scrollHeight;
  }
}

// An online player's screen, in the server's own page or in a notebook.
import { Chat } from "./chat.js";
import { html } from "./dom.js";
import { leaderboard, lobbyScreen, nameScreen, queueScreen, roomScreen } from "./forms.js";
import { keepPicks } from "./kept_picks.js";
import { plainButton } from "./panels.js";
import { Presence } from "./presence.js";
import { LiveTable } from "./table.js";

const SCREENS = { lobby: lobbyScreen, queue: queueScreen, room: roomScreen };
const RETRY_TIME = 1500;
const LONGEST_SILENCE = 50_000; // The server sends something every 20 seconds.
const NOT_SENT = "What you typed wasn't sent. It is still there, to send again.";
const PLACE_LOST = {
  queue: "You lost your place in the queue while the connection was down. Join again to play.",
  room: "Your seat was freed, or its table was closed, while the connection was down.",
  table: "Your table was closed while the connection was down.",
};

function noWordFromServer() {
  return "The server isn't answering. Your seat is kept, and this table catches up when it does.";
}

export class Client {
  #title = html("b");
  #trouble = html("p", { class: "hl-trouble", role: "alert" });
  #body = html("div", { class: "hl-screen" });
  #chat = new Chat((line) => this.#send({ do: "chat", ...line }));
  #presence = new Presence();
  #leave = plainButton("Leave", () => this.#askToLeave());
  #table = null;
  #screen = null;
  #screenBeforeReconnecting = null;
  #name = null;
  #retry = null;
  #isConnected = false;
  #isAsking = false; // A request from the lobby or a waiting room hasn't been answered yet.
  #somethingWasNotSent = false;
  #stopped = false;
  #askedToLeave = false;

  /** `send` posts a request, and a hello opens a new connection. `memory` keeps the name. */
  constructor(send, memory) {
    Object.assign(this, { post: send, memory });
    const bar = html(
      "div",
      { class: "hl-bar" },
      this.#title,
      this.#presence.element,
      this.#chat.unread,
      this.#leave,
    );
    this.element = html(
      "div",
      { class: "hl-online" },
      bar,
      this.#trouble,
      this.#body,
      this.#chat.element,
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
    this.#chat.close();
    this.#presence.setClock(null);
  }

  receive(message) {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.#reconnect(), LONGEST_SILENCE);
    if (message.name) {
      this.#name = message.name;
      this.memory.set(message.name);
      this.#isConnected = true;
      this.#screenBeforeReconnecting = this.#screen;
      this.#trouble.textContent = "";
    }
    if (message.screen) this.#show(message);
    else if (message.table) this.#table?.link.receive(message.table);
    else if (message.leaders) this.#showLeaders(message.leaders);
    if (message.presence && this.#screen === "table") this.#presence.show(message.presence);
    if (message.seconds_left !== undefined) this.#presence.setClock(message.seconds_left);
    if (message.screen) this.#chat.show(message.chat ?? [], this.#name);
    else if (message.chat) this.#chat.hear(message.chat, this.#name);
    if (message.said) this.#chat.arrived(message.said);
    if (message.screen) this.#reportWhatWasLost(message.screen);
    if (message.notice) this.#trouble.textContent = message.notice;
    if (message.error) {
      this.#trouble.textContent = message.error;
      this.#isAsking = false;
      this.#chat.giveUp();
      // If it was a click that was refused, the table has to stop waiting for an answer.
      const link = this.#table?.link;
      if (link?.waiting) link.receive({ step: link.step, scene: link.scene });
    }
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
    this.#somethingWasNotSent ||= this.#isConnected && this.#isAsking;
    this.#isConnected = false;
    this.#presence.setClock(null);
    if (this.#stopped) return;
    if (this.#name) {
      const unsent = this.#somethingWasNotSent ? ` ${NOT_SENT}` : "";
      this.#trouble.textContent = `The connection is lost. Trying again…${unsent}`;
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => this.#hello(this.#name), RETRY_TIME * (0.5 + Math.random()));
    } else if (cause) {
      this.#trouble.textContent = cause;
    }
  }

  /** Says whether it could be sent. */
  #send(request) {
    if (!this.#isConnected) {
      this.#somethingWasNotSent ||= ["chat", "create", "join"].includes(request.do);
      this.#trouble.textContent = "That wasn't sent, as the connection is lost. Trying again…";
      return false;
    }
    this.#trouble.textContent = "";
    this.post(request);
    return true;
  }

  /** A second Enter mustn't ask again before the first has been answered. */
  #ask(request) {
    if (!(this.#isAsking && this.#isConnected)) this.#isAsking = this.#send(request);
  }

  /** After a reconnection, the new screen shows whether the last request got through. */
  #reportWhatWasLost(screen) {
    const stillThere = screen === "lobby" || this.#chat.hasText;
    if (this.#chat.element.hidden) this.#chat.giveUp();
    else if (this.#screenBeforeReconnecting) this.#chat.sendAgain();
    if (this.#somethingWasNotSent && stillThere) this.#trouble.textContent = NOT_SENT;
    const placeLost = screen === "lobby" && PLACE_LOST[this.#screenBeforeReconnecting];
    if (placeLost) this.#trouble.textContent = placeLost;
    this.#somethingWasNotSent = this.#isAsking = false;
    this.#screenBeforeReconnecting = null;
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
      this.#trouble.textContent = this.#resultOfLeaving();
    } else {
      this.#send({ do: "leave" });
    }
  }

  #resultOfLeaving() {
    if (this.#chat.element.hidden) return "A bot will finish your game, and its result will count.";
    const staying = this.#presence.people.filter(([, presence]) => presence !== "left");
    return staying.length > 1
      ? "A bot will play for you."
      : "Everybody else has left, so this game will be closed for good.";
  }

  #frame({ screen, title }, heading) {
    if (screen !== "table") {
      this.#table?.close();
      this.#table = null;
      this.#presence.show([]);
      this.#presence.setClock(null);
    }
    this.#screen = screen;
    this.#title.textContent = this.#title.title = heading;
    this.#askedToLeave = false;
    this.#leave.hidden = screen === "name";
    this.#leave.textContent = screen === "lobby" ? "Change name" : "Leave";
    this.#chat.element.hidden = !title;
    if (!title) this.#chat.show([], null);
  }

  #show(message) {
    const isSameScreen = message.screen === this.#screen;
    const hadFocus = this.#body.contains(document.activeElement);
    const wasOnAButton = isSameScreen && document.activeElement.matches("button");
    const where = message.title || (message.screen === "lobby" ? "Hearts" : "Open game");
    this.#frame(message, `${where} · ${this.#name}`);
    // After a reconnection, what was being typed or picked is still wanted.
    if (isSameScreen && message.screen === "lobby") return this.#showLeaders(message.leaders);
    if (this.#table) return this.#table.link.receive(message.table);
    if (message.screen === "table") {
      const click = (details) => {
        this.#askedToLeave = false;
        this.#leave.textContent = "Leave";
        this.#send({ do: "click", ...details });
      };
      this.#table = new LiveTable(message.table, click, noWordFromServer);
      keepPicks(this.#table.element);
      this.#body.replaceChildren(this.#table.element);
    } else {
      this.#body.replaceChildren(
        ...SCREENS[message.screen](message, this.#name, (request) => this.#ask(request)),
      );
    }
    // On a new screen the focus is on no button, which an Enter meant for the last would press.
    const button = wasOnAButton ? this.#body.querySelector("section > button") : null;
    const target = button ?? this.#body.querySelector(".hl-table, section");
    if (hadFocus) target?.focus({ preventScroll: true });
    if (!isSameScreen && this.element.closest(".hl-page")) window.scrollTo(0, 0);
  }

  #showLeaders(leaders) {
    this.#body.querySelector(".hl-leaders")?.replaceWith(leaderboard(leaders, this.#name));
  }
}

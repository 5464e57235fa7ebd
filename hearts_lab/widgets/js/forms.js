// The screens before an online game: a name, the lobby, the queue and the waiting room.
import { html } from "./dom.js";
import { signed } from "./faces.js";
import { plainButton } from "./panels.js";

export const MAIN = { class: "hl-button hl-main" };

function field(label, name, attributes = {}) {
  const input = html("input", {
    name,
    required: "",
    autocomplete: "off",
    autocapitalize: "off",
    ...attributes,
  });
  return html("label", {}, html("span", {}, label), input);
}

function menu(label, name, options, chosen) {
  const items = options.map((text) =>
    html("option", { selected: text === chosen ? "" : null }, String(text)),
  );
  return html("label", {}, html("span", {}, label), html("select", { name }, ...items));
}

export function form(label, submit, ...fields) {
  const node = html("form", {}, ...fields, html("button", MAIN, label));
  node.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(Object.fromEntries(new FormData(node)), node);
  });
  return node;
}

export function box(title, ...content) {
  return html("section", { tabindex: -1 }, html("h2", {}, title), ...content);
}

export function nameScreen(name, hello) {
  const input = field("Your screen name", "name", { maxlength: 16, value: name });
  const note = html("p", {}, "Everyone here will see it. It stays yours, on this device.");
  return [
    box(
      "Play Hearts together",
      note,
      form("Come in", (typed) => hello(typed.name), input),
    ),
  ];
}

export function leaderboard(leaders, me) {
  const marked = { class: "hl-leaders" };
  if (!leaders.length) return html("p", marked, "Nobody has finished an open game yet.");
  const headings = ["#", "name", "rating", "games", "wins", "points a deal"];
  const rows = leaders.map(([name, rating, games, wins, points], place) => {
    const cells = [
      String(place + 1),
      name,
      signed(rating.toFixed(1)),
      `${games}`,
      `${wins}`,
      signed(points.toFixed(1)),
    ];
    return html(
      "tr",
      { "data-me": name === me ? "" : null },
      ...cells.map((cell) => html("td", {}, cell)),
    );
  });
  const head = html("tr", {}, ...headings.map((text) => html("th", { scope: "col" }, text)));
  return html("table", marked, html("thead", {}, head), html("tbody", {}, ...rows));
}

export function lobbyScreen({ leaders, presets, levels }, me, send) {
  const credentials = () => [
    field("Table name", "title", { maxlength: 30 }),
    field("Password", "password", { maxlength: 100 }),
  ];
  const create = (typed) =>
    send({
      do: "create",
      ...typed,
      players: Number(typed.players),
      target: Number(typed.target) || null,
    });
  return [
    box(
      "Open game",
      html(
        "p",
        {},
        "Play whoever is waiting. It counts for the leaderboard, and there is no chat.",
      ),
      plainButton("Join any open game", () => send({ do: "queue" }), MAIN),
    ),
    box(
      "Join a private table",
      form("Join", (typed) => send({ do: "join", ...typed }), ...credentials()),
    ),
    box(
      "Create a private table",
      form(
        "Create",
        create,
        ...credentials(),
        menu("Rules", "preset", presets),
        menu("Players", "players", [2, 3, 4, 5, 6], 4),
        menu("Bots", "bots", levels),
        field("Play to", "target", {
          type: "number",
          min: 1,
          max: 500,
          required: null,
          placeholder: "as usual",
        }),
      ),
    ),
    box("Leaderboard", leaderboard(leaders, me)),
  ];
}

export function queueScreen({ waiting, agreed, agrees }, _me, send) {
  const count = `${waiting} ${waiting === 1 ? "player is" : "players are"} waiting, and a game needs 4.`;
  const bots = agreed ? ` ${agreed} would start with bots.` : "";
  const label = agrees ? "Keep waiting for people" : "Start with bots";
  const choice = plainButton(label, () => send({ do: "queue", bots: !agrees }), agrees ? {} : MAIN);
  return [box("Waiting for players", html("p", { role: "status" }, count + bots), choice)];
}

export function roomScreen(room, me, send) {
  const { presence, starter, players, preset, target, bots, turn_seconds, at_last_table } = room;
  const seats = Array.from({ length: players }, (_, seat) => {
    const [name, state] = presence[seat] ?? [];
    if (!name)
      return html(
        "li",
        {},
        html("i", {}, `free, or ${/^[aeiou]/.test(bots) ? "an" : "a"} ${bots} bot`),
      );
    if (state === "here") return html("li", {}, name);
    const free = plainButton("Free the seat", () => send({ do: "free", name }));
    return html("li", {}, `${name} (offline) `, starter === me && free);
  });
  const start =
    starter === me
      ? plainButton("Start the game", () => send({ do: "start" }), MAIN)
      : html("p", {}, `${starter} will start the game.`);
  const rules = target ? `${preset}, played to ${target}` : preset;
  const about = `The rules are ${rules}, with ${turn_seconds} seconds a turn. Tell your friends this table's name and password.`;
  const toCome = at_last_table.map((name) =>
    room.offline_at_last_table?.includes(name) ? `${name} (offline)` : name,
  );
  const stragglers =
    toCome.length > 0 && html("p", {}, `Still at the last game: ${toCome.join(", ")}.`);
  return [box("Who is here", html("p", {}, about), html("ol", {}, ...seats), stragglers, start)];
}

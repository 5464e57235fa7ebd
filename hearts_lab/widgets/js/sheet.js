// The score sheet, and a chart of the running totals.
import { html, svg } from "./dom.js";
import { signed } from "./faces.js";

const CHART = { width: 300, height: 170, left: 32, right: 74, top: 10, bottom: 22 };
const DASHES = ["none", "7 3", "2 3", "9 3 2 3", "4 4", "12 4"];

/** What came off each total after a deal, for landing on the target. Mostly it is nothing. */
function halvedAfter(deal, { names, sheet_halved = [] }) {
  const changes = names.map(() => 0);
  for (const [row, seat, points] of sheet_halved) if (row === deal) changes[seat] = -points;
  return changes;
}

function runningTotals(scene) {
  const totals = [scene.sheet_start];
  for (const [deal, row] of scene.sheet.entries()) {
    const halved = halvedAfter(deal, scene);
    totals.push(row.map((score, seat) => totals.at(-1)[seat] + score + halved[seat]));
  }
  return totals;
}

function scoreTable(scene, totals) {
  const row = (heading, numbers) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, heading),
      ...numbers.map((n) => html("td", {}, signed(n))),
    );
  const names = scene.names.map((name, seat) => {
    const wins = scene.winners.includes(seat);
    return html(
      "th",
      { scope: "col", class: wins ? "hl-winner" : null },
      wins && html("small", {}, "winner"),
      html("span", { title: name }, name),
    );
  });
  const earlier =
    scene.sheet.length > 0 && scene.sheet_start.some(Boolean) && row("Before", scene.sheet_start);
  const deals = scene.sheet.flatMap((scores, n) => {
    const halved = halvedAfter(n, scene);
    return [row(`Deal ${n + 1}`, scores), halved.some(Boolean) && row("Halved", halved)];
  });
  const moreAbove = html("small", { class: "hl-more-above", "aria-hidden": true }, "↑ earlier");
  return html(
    "table",
    {},
    html("thead", {}, html("tr", {}, html("td", {}, moreAbove), ...names)),
    html("tbody", {}, earlier, ...deals),
    html("tfoot", {}, row("Total", totals.at(-1))),
  );
}

function shortened(name) {
  const letters = [...name];
  return letters.length > 10 ? `${letters.slice(0, 9).join("")}…` : name;
}

function totalsChart(names, totals) {
  const { width, height, left, right, top, bottom } = CHART;
  const [least, most] = [Math.min(0, ...totals.flat()), Math.max(10, ...totals.flat())];
  const x = (deal) => left + (deal / (totals.length - 1)) * (width - left - right);
  const y = (total) => top + ((most - total) / (most - least)) * (height - top - bottom);
  const text = (attributes, words) => svg("text", attributes, String(words));
  const axes = [...new Set([least, 0, most])].flatMap((total) => [
    svg("path", { class: "hl-grid", d: `M${left} ${y(total)}H${width - right}` }),
    (total !== 0 || least === 0) &&
      text({ x: left - 5, y: y(total) + 4, "text-anchor": "end" }, signed(total)),
  ]);
  // Each line ends in its player's name, and names are pushed apart where totals are close.
  const highestFirst = names
    .map((_, seat) => seat)
    .sort((a, b) => totals.at(-1)[b] - totals.at(-1)[a]);
  let nameY = -Infinity;
  const lines = highestFirst.map((seat, rank) => {
    const lowestPlace = height - 8 - 13 * (names.length - 1 - rank);
    nameY = Math.min(Math.max(y(totals.at(-1)[seat]), nameY + 13), lowestPlace);
    const points = totals.map((row, deal) => `${x(deal)},${y(row[seat])}`).join(" ");
    return svg(
      "g",
      { "data-line": seat },
      svg("polyline", { points, "stroke-dasharray": DASHES[seat] }),
      text({ x: width - right + 6, y: nameY + 4 }, shortened(names[seat])),
    );
  });
  const caption = text(
    { x: (left + width - right) / 2, y: height - 4, "text-anchor": "middle" },
    "totals, deal by deal",
  );
  const attributes = { class: "hl-chart", viewBox: `0 0 ${width} ${height}`, role: "img" };
  return svg(
    "svg",
    { ...attributes, "aria-label": "Chart of the running totals" },
    ...axes,
    ...lines,
    caption,
  );
}

export function scoreSheet(scene) {
  const totals = runningTotals(scene);
  const rows = html(
    "div",
    { class: "hl-rows", tabindex: 0, role: "group", "aria-label": "Score sheet" },
    scoreTable(scene, totals),
  );
  rows.addEventListener("scroll", () => rows.classList.toggle("hl-scrolled", rows.scrollTop > 0));
  return html(
    "div",
    { class: "hl-sheet", style: `--players: ${scene.names.length}` },
    rows,
    totals.length > 2 && totalsChart(scene.names, totals),
  );
}

/** In a long game, the latest deals matter most. */
export function scrollToLatest(container) {
  const rows = container.querySelector(".hl-rows");
  if (rows) rows.scrollTop = rows.scrollHeight;
}

// A class's votes, as a bar for each choice in each round.
import { html } from "./dom.js";
import { withCards } from "./faces.js";

const ROUNDS = ["First vote", "Second vote"];

/** @param {{voters: number[], bars: [string, number[], boolean][]}} tally */
export function tallyBars({ voters, bars }) {
  if (bars.length === 0) return [];
  const isTwice = voters.length > 1;
  const rows = bars.map(([label, counts, isRight]) =>
    html(
      "tr",
      { "data-right": isRight ? "" : null },
      html("th", { scope: "row" }, isRight && "✓ ", ...withCards(label)),
      ...counts.map((count, round) => html("td", {}, bar(count, voters[round]))),
    ),
  );
  const heading = ROUNDS.map((words) => html("th", { scope: "col" }, words));
  const head = isTwice && html("tr", {}, html("td"), ...heading);
  return [html("table", { "aria-label": "The votes" }, head, ...rows)];
}

/**
 * @param {number} count
 * @param {number} voters
 */
function bar(count, voters) {
  return html("div", { style: `--share: ${count / (voters || 1)}` }, String(count));
}

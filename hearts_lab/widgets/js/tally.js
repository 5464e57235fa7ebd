// A class's votes, as a bar for each choice in each round.
import { html } from "./dom.js";
import { withCards } from "./faces.js";

const LONGEST_ON_ONE_LINE = 18;
const ROUNDS = ["First vote", "Second vote"];

/** @param {{voters: number[], bars: [string, number[], boolean][], more: string}} tally */
export function tallyBars({ voters, bars, more }) {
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
  const isWordy = bars.some(([label]) => label.length > LONGEST_ON_ONE_LINE);
  const attributes = { "aria-label": "The votes", "data-wordy": isWordy ? "" : null };
  return [html("table", attributes, head, ...rows), html("small", {}, more)];
}

/**
 * @param {number} count
 * @param {number} voters
 */
function bar(count, voters) {
  return html("div", { style: `--share: ${count / (voters || 1)}` }, String(count));
}

// A chapter's last paragraph, "Next: …", as one button, under a word on how the chapter has gone.
import { element, icon } from "./elements.js";
import { countSolved, whenTicksChange } from "./ticks.js";

const CONFETTI = "♥♣♦♠♥♦♣♥♠♦♥♣";

/**
 * Gives a function that finds that paragraph in a page's prose. It may be called again.
 * @param {import("./outputs.js").Panel} panel
 * @param {import("./course.js").Page} page
 */
export function chapterEnd(panel, page) {
  const verdict = element("span", "hl-verdict");
  const judge = () => showVerdict(verdict, countSolved(page), page.exercises.length);
  judge();
  const stopJudging = whenTicksChange(judge);
  // The confetti waits until somebody is there to see it.
  const watcher = new IntersectionObserver(
    (changes) => verdict.classList.toggle("hl-in-sight", changes.at(-1)?.isIntersecting),
    { threshold: 1 },
  );
  watcher.observe(verdict);
  panel.disposed.connect(() => {
    stopJudging();
    watcher.disconnect();
  });

  return (/** @type {HTMLElement[]} */ prose) => {
    const link = prose.at(-1)?.querySelector(":scope > p:last-of-type > strong > a");
    const paragraph = link?.closest("p");
    if (!link || paragraph?.textContent !== `Next: ${link.textContent}`) return;
    link.prepend("Next: ");
    link.append(icon("arrow"));
    paragraph.classList.add("hl-chapter-end");
    paragraph.replaceChildren(verdict, link);
  };
}

/**
 * @param {HTMLElement} verdict
 * @param {number} solved
 * @param {number} all
 */
function showVerdict(verdict, solved, all) {
  const isDone = all > 0 && solved === all;
  if (isDone && verdict.classList.contains("hl-done")) return;
  verdict.classList.toggle("hl-done", isDone);
  if (isDone) verdict.replaceChildren(medal(), "Every exercise solved. Well played!");
  else verdict.replaceChildren(solved > 0 ? `${solved} of ${all} exercises solved` : "");
}

function medal() {
  const pieces = [...CONFETTI].map((suit, place) => {
    const piece = element("i", "♥♦".includes(suit) ? "hl-red-suit" : "", suit);
    piece.style.setProperty("--turn", `${place / CONFETTI.length}turn`);
    return piece;
  });
  const made = element("span", "hl-medal", ...pieces, icon("tick"));
  made.ariaHidden = "true";
  return made;
}

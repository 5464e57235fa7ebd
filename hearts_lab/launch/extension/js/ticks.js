// Which exercises the learner has solved. Only Python can read that, so it is asked, and its last
// answer serves for the pages that run nothing.
import { pageSetting } from "./settings.js";

const LAST_ANSWER = `hearts-lab/solved${pageSetting("baseUrl")}`;
// It fails in a kernel that hasn't imported the package, where a file beside the notebook might run.
const QUESTION = `exec("""
import sys
sys.modules["hearts_lab"]
from hearts_lab.storage.progress import solved_exercises
print(*solved_exercises())
""", {})`;
const SECONDS_BETWEEN_LOOKS = 0.3;

const news = new EventTarget();

/** @param {import("./course.js").Page} page */
export function countSolved(page) {
  const solved = sessionStorage.getItem(LAST_ANSWER)?.split(/\s/) ?? [];
  return page.exercises.filter((name) => solved.includes(name)).length;
}

/**
 * Gives a function that stops it.
 * @param {() => void} listener
 */
export function whenTicksChange(listener) {
  news.addEventListener("change", listener);
  return () => news.removeEventListener("change", listener);
}

/**
 * Asks when the notebook's tables have come alive, and whenever one gets its badge.
 * @param {import("./outputs.js").Panel} panel
 */
export function watchForSolving(panel) {
  const { node } = panel.content;
  let badges = -1;
  let nextLook = 0;
  const look = () => {
    nextLook = 0;
    const count = node.querySelectorAll(".hl-badge").length;
    if (count === badges || !hasLiveTables(panel)) return;
    badges = count;
    void askWhatIsSolved(panel);
  };
  const watcher = new MutationObserver(() => {
    nextLook ||= window.setTimeout(look, SECONDS_BETWEEN_LOOKS * 1000);
  });
  watcher.observe(node, { childList: true, subtree: true });
  panel.disposed.connect(() => watcher.disconnect());
}

/** @param {import("./outputs.js").Panel} panel */
function hasLiveTables({ node }) {
  return node.querySelector(".hl-widget") && !node.querySelector("[data-hl-state='waking']");
}

/** @param {import("./outputs.js").Panel} panel */
export async function askWhatIsSolved(panel) {
  const request = { code: QUESTION, store_history: false, stop_on_error: false };
  const kernel = panel.sessionContext.session?.kernel;
  if (!kernel || kernel.status === "dead" || !hasLiveTables(panel)) return;
  const running = kernel.requestExecute(request);
  let answer = "";
  running.onIOPub = ({ content }) => {
    if ("text" in content && "name" in content && content.name === "stdout") answer += content.text;
  };
  // If the kernel ends first, or the file can't be read, the ticks stay as they were.
  const reply = await running.done.catch(() => null);
  if (reply?.content.status !== "ok" || answer === sessionStorage.getItem(LAST_ANSWER)) return;
  sessionStorage.setItem(LAST_ANSWER, answer);
  news.dispatchEvent(new Event("change"));
}

// A teacher's link has a hand-out in its fragment, which classroom/links.py writes. It is given to
// the first `homework()` that asks, in a message, as data: it never goes into a cell, and never runs.
import { tellWidget } from "./bookmarks.js";
import { pageSetting } from "./settings.js";

const KEPT = `hearts-lab/hand-out${pageSetting("baseUrl")}`;

/** Jupyter soon rewrites the address, and may load the page again, so the tab has to keep it. */
function takeFromTheAddress(address = location.href) {
  const { hash } = new URL(address);
  if (!hash.startsWith("#hand-out=")) return false;
  sessionStorage.setItem(KEPT, hash);
  // Jupyter would look for a heading of that name.
  history.replaceState(history.state, "", location.pathname + location.search);
  return true;
}

takeFromTheAddress();
let isWaiting = true;
/** @type {(() => void) | null} To the latest cell that has asked. */
let handOver = null;

// A second link, in a tab that has the notebook open, loads no page.
window.addEventListener("hashchange", ({ newURL }) => {
  if (!takeFromTheAddress(newURL)) return;
  isWaiting = true;
  handOver?.();
});

/** @param {import("./outputs.js").Panel} panel */
export function offerTheLinkTo(panel) {
  const { sessionContext } = panel;
  sessionContext.iopubMessage.connect((_, message) => {
    if (message.header.msg_type !== "comm_msg") return;
    const news = /** @type {any} */ (message.content).data?.content?.for_the_extension;
    if (news?.has_the_link) isWaiting = false;
    if (!news?.takes_a_link) return;
    handOver = () => {
      const [link, kernel] = [sessionStorage.getItem(KEPT), sessionContext.session?.kernel];
      if (isWaiting && link && kernel) void tellWidget(kernel, news.id, { link });
    };
    handOver();
  });
}

// A static site keeps a learner's progress in the browser, which may clear it: Safari does so
// after a week away. So the site asks for lasting storage, and failing that, for a copy to be kept.
import { button } from "./elements.js";

/** @typedef {import("@jupyterlab/application").JupyterFrontEnd} App */

const PROGRESS = "saved/progress.txt";
const QUIET_TIME = 15 * 60_000; // after the learner has answered
const WILL_BE_LOST =
  "so your games and progress will be lost when the page is reloaded. " +
  "Press Save my progress, on the first page, before you leave.";
const MAY_BE_CLEARED =
  "This browser may clear your progress if you stay away for a week. " +
  "Keep a copy: Load progress, on the first page, brings it back.";

/**
 * Python's files reach the browser's storage through JupyterLite's service worker. A kernel that
 * starts before it does can never save anything, so every kernel has to wait for this.
 * @param {App} app
 * @param {any} shared - the packages that JupyterLite offers to extensions, by name and version
 */
export async function startStorage(app, shared) {
  if (!window.isSecureContext) {
    showNotice(`This site isn't on https, ${WILL_BE_LOST}`);
  } else if (await hasServiceWorker(app, shared)) {
    lookAfterProgress(app);
  } else {
    showNotice(`This browser won't let the site keep files, ${WILL_BE_LOST}`);
  }
}

/**
 * @param {App} app
 * @param {any} shared
 */
async function hasServiceWorker(app, shared) {
  if (!navigator.serviceWorker) return false; // Then JupyterLite never says that it has failed.
  const [offer] = Object.values(shared["@jupyterlite/apputils"]);
  const { IServiceWorkerManager } = (await offer.get())();
  /** @type {{ready: Promise<void>}} */
  const serviceWorker = await app.resolveRequiredService(IServiceWorkerManager);
  return serviceWorker.ready.then(
    () => true,
    () => false,
  );
}

/** @param {App} app */
function lookAfterProgress(app) {
  let isLasting = false;
  let quietUntil = 0;
  // Firefox asks the learner, who may never answer, so nothing waits for this.
  navigator.storage?.persist?.().then(
    (isGranted) => (isLasting = isGranted),
    () => {},
  );
  const { contents } = app.serviceManager;
  contents.fileChanged.connect((_, { newValue }) => {
    if (isLasting || newValue?.path !== PROGRESS || Date.now() < quietUntil) return;
    quietUntil = Infinity;
    const notice = showNotice(MAY_BE_CLEARED);
    const putAway = () => {
      notice.remove();
      quietUntil = Date.now() + QUIET_TIME;
    };
    const save = () =>
      downloadProgress(contents).then(putAway, (error) => {
        notice.append(` The copy couldn't be made: ${error.message}`);
      });
    notice.append(" ", button("", save, "Save a copy"), " ", button("", putAway, "Not now"));
  });
}

/** @param {App["serviceManager"]["contents"]} contents */
async function downloadProgress(contents) {
  const { content } = await contents.get(PROGRESS, { content: true, format: "text" });
  const href = URL.createObjectURL(new Blob([content], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: "hearts-progress.txt" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} textContent */
function showNotice(textContent) {
  const notice = Object.assign(document.createElement("p"), { textContent, role: "alert" });
  notice.className = "hl-site-notice";
  document.body.append(notice);
  return notice;
}

// How a table tells any course map or day's practice, in any tab, that there may be new progress.

const CHANNEL = "hearts-lab/progress";

export function announceProgress() {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(null);
  channel.close();
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} signal - ends the listening
 */
function onProgress(listener, signal) {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = listener;
  signal.addEventListener("abort", () => channel.close());
}

/**
 * There is no timer, as a kernel that is never idle would keep a Binder session for ever.
 * @param {HTMLElement} element
 * @param {() => void} update
 * @param {AbortSignal} signal
 */
export function keepCurrent(element, update, signal) {
  const updateIfShown = () => {
    if (element.offsetParent) update();
  };
  // An element gets a size when its notebook's tab is chosen.
  const sizeWatcher = new ResizeObserver(updateIfShown);
  sizeWatcher.observe(element);
  signal.addEventListener("abort", () => sizeWatcher.disconnect());
  // It is scrolled to, perhaps on another day.
  const sightWatcher = new IntersectionObserver(([seen]) => seen.isIntersecting && update());
  sightWatcher.observe(element);
  signal.addEventListener("abort", () => sightWatcher.disconnect());
  window.addEventListener("focus", updateIfShown, { signal });
  onProgress(updateIfShown, signal);
}

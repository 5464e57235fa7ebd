// How a table tells any course map, in this tab or another, that there may be new progress.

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
export function onProgress(listener, signal) {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = listener;
  signal.addEventListener("abort", () => channel.close());
}

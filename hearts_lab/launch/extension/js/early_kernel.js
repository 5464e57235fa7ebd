// Jupyter starts a notebook's kernel once it has drawn every cell, and then waits for it.
// A course notebook's kernel can start while they are being drawn.
import { shippedNotebook } from "./course.js";

/** @param {import("./outputs.js").Panel} panel - which has just been opened */
export async function startKernelEarly({ context, sessionContext }) {
  if (!(await shippedNotebook(context.localPath)) || context.isReady) return;
  // Where there is a choice, the file may name another kernel, and it hasn't been read yet.
  const names = Object.keys(sessionContext.specsManager.specs?.kernelspecs ?? {});
  if (names.length !== 1) return;
  sessionContext.kernelPreference = { ...sessionContext.kernelPreference, name: names[0] };
  // Jupyter's own call will get this one's answer, and tell of any trouble.
  await sessionContext.initialize();
}

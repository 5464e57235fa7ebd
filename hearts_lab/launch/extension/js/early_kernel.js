// Jupyter starts a notebook's kernel once it has drawn every cell, and then waits for it.
// A course notebook's kernel can start while they are being drawn.
import { shippedNotebook } from "./course.js";

/** @param {import("./outputs.js").Panel} panel - which has just been opened */
export async function startKernelEarly({ context, sessionContext }) {
  const { path, name, type, kernelPreference, sessionManager, specsManager } = sessionContext;
  if (!(await shippedNotebook(context.localPath)) || context.isReady) return;
  if (kernelPreference.shouldStart === false) return;
  // Where there is a choice, the file may name another kernel, and it hasn't been read yet.
  const kernels = Object.keys(specsManager.specs?.kernelspecs ?? {});
  if (kernels.length !== 1) return;
  // If the notebook has a kernel already, the server answers with that one.
  const started = sessionManager
    .startNew(
      { path, name, type, kernel: { name: kernels[0] } },
      { kernelConnectionOptions: { handleComms: false } }, // Widgets need Jupyter's connection.
    )
    .then((session) => void doneConnecting(session.kernel).then(() => session.dispose()))
    .catch(console.warn); // Jupyter will try too, and give its own account of the trouble.
  // If Jupyter looked for it too soon, it would start another.
  holdBackKernel(sessionContext, started);
}

/**
 * @param {import("./outputs.js").Panel["sessionContext"]} sessionContext
 * @param {Promise<unknown>} until
 */
export function holdBackKernel(sessionContext, until) {
  const findOrStartKernel = sessionContext.initialize.bind(sessionContext);
  sessionContext.initialize = () => until.then(findOrStartKernel);
}

/**
 * The server prints a traceback if a connection is dropped while it waits for a kernel to start.
 * @param {import("./outputs.js").Kernel | null | undefined} kernel
 * @returns {Promise<void>}
 */
export function doneConnecting(kernel) {
  return new Promise((done) => {
    if (kernel?.connectionStatus !== "connecting") return done();
    kernel.connectionStatusChanged.connect(() => done());
    kernel.disposed.connect(() => done());
  });
}

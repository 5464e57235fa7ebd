// What a browser's Python lacks: our package until it is fetched, and a way to be interrupted.

/** @typedef {import("./outputs.js").Kernel} Kernel */

// A busy worker hears no message, and sharing memory with it takes headers that most hosts don't
// send. But it can try to read an address, which the page takes away when ■ is pressed.
// Python reads place 0 of this object every few steps, and takes a 2 there for Ctrl+C.
const STOP_SIGNAL = `(address) => {
  function canRead() {
    try {
      const request = new XMLHttpRequest();
      request.open("GET", address, false);
      request.send();
      return true;
    } catch {
      return false;
    }
  }
  let isWatching = canRead();
  let reads = 0, lastRead = -Infinity, nextLook = 0;
  return {
    set 0(_) {},
    get 0() {
      // Even the clock is too slow to look at every time.
      if (!isWatching || ++reads % 32) return 0;
      const now = performance.now();
      // After a rest, this may be the kernel's own work, which mustn't get a late interrupt.
      if (now - lastRead > 1000) nextLook = now + 300;
      lastRead = now;
      if (now < nextLook) return 0;
      nextLook = now + 300;
      isWatching = canRead();
      return isWatching ? 0 : 2;
    },
  };
}`;

// It imports only what the kernel has loaded already, so no file beside the notebook is run.
const PREPARE = `
import IPython, piplite, pyodide.code, pyodide_js, sys

async def fetch_what_it_needs(lines):
    cell = "".join(lines)
    if "hearts_lab_startup" in sys.modules and lines[0].strip() == "%pip install -q hearts-lab":
        return ["pass\\n", *lines[1:]]  # It came with the kernel, and pip is slow to find that out.
    if "%pip" not in cell:  # That cell fetches its own. It is also how this one is passed over.
        if "hearts_lab" in cell:
            await piplite.install("hearts-lab")
        if "experiment(" in cell or ".plot()" in cell:
            try:
                await piplite.install("matplotlib")
            except Exception:
                pass  # If the cell does draw a plot, Python will say what is missing.
    return lines

shell = IPython.get_ipython()
shell.execution_count -= 1  # This kernel counts even what is run silently.
transforms = shell.kernel.lite_transform_manager.cleanup_transforms
if "fetch_what_it_needs" not in [transform.__name__ for transform in transforms]:
    transforms.append(fetch_what_it_needs)
pyodide_js.setInterruptBuffer(pyodide.code.run_js(stop_signal)(address))
`;

/** @param {import("./outputs.js").Panel} panel */
export function prepareSiteKernels(panel) {
  panel.sessionContext.kernelChanged.connect((_, { newValue }) => {
    if (newValue?.name === "python") prepare(newValue);
  });
}

/**
 * Each cell is preceded by the preparation, so a restart or a cancelled queue needs no special care.
 * @param {Kernel} kernel
 */
function prepare(kernel) {
  const newAddress = () => URL.createObjectURL(new Blob(["Go on."]));
  const execute = kernel.requestExecute.bind(kernel);
  const interrupt = kernel.interrupt.bind(kernel);
  let address = newAddress();

  kernel.requestExecute = (request, ...rest) => {
    if (!request.silent) {
      // JSON's strings and objects are Python's too.
      const names = JSON.stringify({ stop_signal: STOP_SIGNAL, address });
      const code = `exec(${JSON.stringify(PREPARE)}, ${names})`;
      execute({ code, silent: true, store_history: false, stop_on_error: false });
    }
    return execute(request, ...rest);
  };
  kernel.interrupt = () => {
    if (kernel.status === "busy") {
      URL.revokeObjectURL(address);
      address = newAddress();
    }
    return interrupt();
  };
}

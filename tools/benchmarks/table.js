// The half of table.py that runs in the page.

window.bench = {
  frame: () => new Promise(requestAnimationFrame),

  until: (node, test) =>
    new Promise((resolve) => {
      const check = () => test() && (watcher.disconnect(), resolve(), true);
      const watcher = new MutationObserver(check);
      if (!check())
        watcher.observe(node, {
          subtree: true,
          childList: true,
          attributes: true,
          characterData: true,
        });
    }),

  /** Milliseconds from a click on a bare button until Python's answer is in the page. */
  async button() {
    const node = document.querySelector(".jupyter-button");
    const [before, start] = [node.textContent, performance.now()];
    node.click();
    await this.until(node, () => node.textContent !== before);
    node.getBoundingClientRect();
    return performance.now() - start;
  },

  /** Makes one move. For a card, times its setting off and Python's full answer, and counts bytes. */
  async move(number, skip) {
    const table = document.querySelectorAll(".hl-table")[number];
    const find = (selector) => table.querySelector(selector);
    const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
    while (!find(".hl-active, .hl-main")) {
      if (skip) find(".hl-felt").click();
      await this.frame();
    }
    while (find("[data-action=pass]:not(.hl-main)")) find(".hl-active:not(.hl-picked)").click();
    const node = find(".hl-active:not(.hl-dimmed, [aria-pressed])") ?? find(".hl-main");
    const result = {
      bytes: 0,
      card: Boolean(node.dataset.card),
      nodes: table.querySelectorAll("*").length,
    };
    let count;
    const answered = new Promise((resolve) => {
      count = (_, { msg }) => {
        result.bytes += new Blob([JSON.stringify(msg)]).size;
        if (msg.content.data?.content?.more === false) result.answer = performance.now() - start;
        if (result.answer && msg.content.execution_state === "idle") resolve();
      };
      kernel.anyMessage.connect(count);
    });
    const start = performance.now();
    node.click();
    if (result.card) {
      const played = `[data-zone=trick] [data-card="${node.dataset.card}"]`;
      await this.until(table, () => find(played));
      find(played).getBoundingClientRect();
      result.moving = performance.now() - start;
    }
    await answered;
    kernel.anyMessage.disconnect(count);
    await new Promise(setTimeout);
    return result;
  },

  /** Keeps count of the timers that the table's own code has set and not yet cleared. */
  watchTimers() {
    const [set, clear] = [setTimeout, clearTimeout];
    this.timers = new Set();
    window.setTimeout = (callback, ...rest) => {
      const id = set((...args) => (this.timers.delete(id), callback(...args)), ...rest);
      if (new Error().stack.split("\n")[2].includes("blob:")) this.timers.add(id);
      return id;
    };
    window.clearTimeout = (id) => (this.timers.delete(id), clear(id));
  },
};

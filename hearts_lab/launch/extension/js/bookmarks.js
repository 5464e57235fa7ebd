// Where each of a notebook's tables has got to. Python says so after every click, and this keeps
// the latest, to hand to a new kernel. A bookmark is only data, and never comes from a file.
import { outputsOf, widgetId } from "./outputs.js";

/**
 * @typedef {import("./outputs.js").Kernel} Kernel
 * @typedef {import("./outputs.js").Output} Output
 */

export class Bookmarks {
  /** @type {Map<string, object>} by the id of the output's widget */
  #latest = new Map();
  /** @type {Map<string, string>} */
  #problems = new Map();

  /** @param {import("./outputs.js").Panel} panel */
  constructor(panel) {
    panel.sessionContext.iopubMessage.connect((_, message) => {
      if (message.header.msg_type !== "comm_msg") return;
      const news = /** @type {any} */ (message.content).data?.content?.for_the_extension;
      if (news?.bookmark) this.#latest.set(news.id, news.bookmark);
      if (news?.problem) this.#problems.set(news.id, news.problem);
    });
  }

  /**
   * For a table that was alive before this page was loaded.
   * @param {Kernel} kernel
   * @param {import("./outputs.js").CodeCell} cell
   */
  askFor(kernel, cell) {
    const id = firstWidget(outputsOf(cell));
    if (id) void tellWidget(kernel, id, { send_bookmark: true });
  }

  /**
   * Brings a new output to where an old one was. Gives the problem, if there is one.
   * @param {Kernel} kernel
   * @param {Output[]} before
   * @param {Output[]} after
   */
  async carryOver(kernel, before, after) {
    const bookmark = this.#latest.get(firstWidget(before));
    const id = firstWidget(after);
    if (!bookmark || !id) return "";
    await tellWidget(kernel, id, { go_back_to: bookmark });
    return this.#problems.get(id) ?? "";
  }
}

/** @param {Output[]} outputs */
function firstWidget(outputs) {
  return outputs.map(widgetId).find(Boolean) ?? "";
}

/**
 * Sends what `model.send` would, and waits until Python has dealt with it.
 * @param {Kernel} kernel
 * @param {string} id
 * @param {object} content
 */
export function tellWidget(kernel, id, content) {
  const header = {
    msg_id: crypto.getRandomValues(new Uint32Array(4)).join("-"),
    msg_type: "comm_msg",
    session: kernel.clientId,
    username: kernel.username,
    date: new Date().toISOString(),
    version: "5.3",
  };
  const body = { comm_id: id, data: { method: "custom", content } };
  const message = { channel: "shell", header, parent_header: {}, metadata: {}, content: body };
  return kernel.sendShellMessage(/** @type {any} */ ({ ...message, buffers: [] })).done;
}

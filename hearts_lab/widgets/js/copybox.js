// A text to copy. It lives in the page, so it can still be copied when Python has gone.
import { copyText, html } from "./dom.js";
import { download } from "./download.js";

const ANSWER_TIME = 1500;
const HAS_CHANGED = "It has changed since you copied or saved it, so do that again.";
const MAY_BE_OLD = "Python isn't answering, so this is as it was at its last answer.";

export function copyBox(line) {
  const { label, rows, file_name } = line.state;
  const text = html("textarea", { readonly: "", rows, "aria-label": label });
  const copy = html("button", { class: "hl-button hl-main", type: "button" }, "Copy");
  const save = html("button", { class: "hl-button", type: "button" }, "Save as a file");
  const said = html("span", { role: "status" });
  const note = html("span", { role: "status" });
  const trouble = html("b", { role: "alert" });
  const outOfDate = html("b", { role: "status" });
  let watchdog = null;
  let wasTaken = false;
  const heard = () => {
    clearTimeout(watchdog);
    trouble.textContent = "";
  };
  const show = () => {
    heard();
    // What was copied is out of date.
    if (text.value !== line.state.text) {
      said.textContent = "";
      if (wasTaken) outOfDate.textContent = HAS_CHANGED;
    }
    // As its content, it is in the page when that is saved.
    text.textContent = line.state.text;
    note.textContent = line.state.note;
  };
  const askIfCurrent = () => {
    if (!line.state.can_change) return;
    wasTaken = true;
    outOfDate.textContent = "";
    heard();
    line.send({ do: "answer" });
    watchdog = setTimeout(() => (trouble.textContent = MAY_BE_OLD), ANSWER_TIME);
  };
  copy.addEventListener("click", () => {
    copyText(text, said);
    askIfCurrent();
  });
  save.addEventListener("click", () => {
    download(file_name, text.value);
    askIfCurrent();
  });
  line.onMessage = heard;
  line.onNewState = line.onWoken = show;
  show();
  const under = html("p", {}, copy, Boolean(file_name) && save, said, outOfDate, note, trouble);
  const parts = [html("b", {}, label), text, under];
  return { element: html("div", { class: "hl-copybox" }, ...parts), close: heard };
}

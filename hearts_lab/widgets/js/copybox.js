// A text to copy. It lives in the page, so it can still be copied when Python has gone.
import { copyText, html } from "./dom.js";

const ANSWER_TIME = 1500;
const MAY_BE_OLD = "Python isn't answering, so this is as it was at its last answer.";

export function copyBox(line) {
  const { label } = line.state;
  const text = html("textarea", { readonly: "", rows: 6, "aria-label": label });
  const copy = html("button", { class: "hl-button hl-main", type: "button" }, "Copy");
  const said = html("span", { role: "status" });
  const note = html("span", { role: "status" });
  const trouble = html("b", { role: "alert" });
  let watchdog = null;
  const heard = () => {
    clearTimeout(watchdog);
    trouble.textContent = "";
  };
  const show = () => {
    heard();
    // What was copied is out of date.
    if (text.value !== line.state.text) said.textContent = "";
    text.value = line.state.text;
    note.textContent = line.state.note;
  };
  copy.addEventListener("click", () => {
    copyText(text, said);
    if (!line.state.can_change) return;
    heard();
    line.send({ do: "answer" });
    watchdog = setTimeout(() => (trouble.textContent = MAY_BE_OLD), ANSWER_TIME);
  });
  line.onMessage = heard;
  line.onNewState = line.onWoken = show;
  show();
  const parts = [html("b", {}, label), text, html("p", {}, copy, said, note, trouble)];
  return { element: html("div", { class: "hl-copybox" }, ...parts), close: heard };
}

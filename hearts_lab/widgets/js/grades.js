// The parts of `grade()` that hold students' names. They go by message, so no notebook keeps them.
import { Asker } from "./asker.js";
import { html } from "./dom.js";
import { download } from "./download.js";
import { plainButton } from "./panels.js";

/**
 * A box for hand-ins, pasted or as files. It is emptied once Python has them.
 * @param {import("./line.js").Line} line
 */
export function inbox(line) {
  const { placeholder, most_letters, too_long, most_bytes, too_large } = line.state;
  const box = html("textarea", { rows: 3, placeholder, autocomplete: "off" });
  const grade = html("button", { class: "hl-button hl-main" }, "Grade");
  const chooser = html("input", { type: "file", multiple: "", hidden: "" });
  const choose = plainButton("Choose files, or a .zip", () => chooser.click());
  const said = html("b", { role: "alert" });
  const label = html("label", {}, html("b", {}, "Hand-ins"), box);
  const under = html("p", {}, grade, choose, chooser, said);
  const element = html("form", { class: "hl-copybox" }, label, under);

  let sent = "";
  const asker = new Asker(line, said, ({ is_working, problem }) => {
    if (is_working) return void (said.textContent = "Reading…");
    said.textContent = problem ?? "";
    if (!problem && box.value.startsWith(sent)) box.value = box.value.slice(sent.length);
    sent = "";
  });
  element.addEventListener("submit", (/** @type {Event} */ event) => event.preventDefault());
  grade.addEventListener("click", (/** @type {MouseEvent} */ { detail }) => {
    if (detail > 1 || (sent && sent === box.value)) return; // It is on its way already.
    if (box.value.length > most_letters) return void (said.textContent = too_long);
    sent = box.value;
    asker.ask({ text: sent, names: [] });
  });
  chooser.addEventListener("change", async () => {
    /** @type {File[]} */
    const files = [...chooser.files];
    chooser.value = ""; // so that the same file can be chosen again
    if (files.reduce((sum, file) => sum + file.size, 0) > most_bytes) said.textContent = too_large;
    else if (files.length > 0) {
      const contents = await Promise.all(files.map((file) => file.arrayBuffer()));
      asker.ask({ text: "", names: files.map((file) => file.name) }, contents);
    }
  });
  return { element, close: () => asker.close() };
}

/** @param {import("./line.js").Line} line */
export function namesOnRequest(line) {
  const toggle = plainButton("", () => {
    if (names.firstChild) show("");
    else asker.ask({ wants: "html" });
  });
  const save = plainButton("Download grades.csv", () => asker.ask({ wants: "csv" }));
  const said = html("b", { role: "alert" });
  const names = html("div");
  const element = html("div", { class: "hl-names" }, html("p", {}, toggle, save, said), names);

  const show = (/** @type {string} */ page) => {
    names.innerHTML = page; // It is from a template, which has escaped what students typed.
    toggle.textContent = `${page ? "Hide" : "Show"} ${line.state.label}`;
    toggle.setAttribute("aria-expanded", String(Boolean(page)));
  };
  const asker = new Asker(line, said, (answer) => {
    if (answer.csv) download("grades.csv", answer.csv);
    else show(answer.html);
  });
  show("");
  return { element, close: () => asker.close() };
}

// A text to copy. It lives in the page, so it can still be copied when Python has gone.
import { copyText, html } from "./dom.js";
import { keepKeys } from "./keyboard.js";

function render({ model, el }) {
  const wantsName = model.get("name") !== null;
  const name = html("input", { type: "text", maxlength: 60, autocomplete: "name" });
  const text = html("textarea", { readonly: "", rows: 6, "aria-label": model.get("label") });
  const copy = html("button", { class: "hl-button hl-main", type: "button" }, "Copy");
  const said = html("span", { role: "status" });
  const show = () => {
    const line = `name: ${name.value.trim()}`;
    text.value = wantsName
      ? model.get("text").replace(/^name:.*$/m, () => line)
      : model.get("text");
    said.textContent = model.get("note");
  };
  const showName = () => {
    if (document.activeElement !== name) name.value = model.get("name") ?? "";
    show();
  };
  name.addEventListener("input", () => {
    show();
    model.set("name", name.value);
    model.save_changes();
  });
  copy.addEventListener("click", () => {
    if (!wantsName || name.value.trim()) return copyText(text, said);
    said.textContent = "Type your name first.";
    name.focus();
  });
  model.on("change:text change:note", show);
  model.on("change:name", showName);
  showName();
  const parts = [
    html("b", {}, model.get("label")),
    wantsName && html("label", {}, "Your name ", name),
    text,
    html("p", {}, copy, said),
  ];
  el.classList.add("hl-widget");
  el.append(html("div", { class: "hl-copybox" }, ...parts));
  el.addEventListener("keydown", keepKeys);
}

export default { render };

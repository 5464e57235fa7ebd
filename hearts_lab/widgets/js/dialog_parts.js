// What is in a dialog that Python has opened. `DialogParts`, in table/protocol.py, lists the parts.
import { copyText, html } from "./dom.js";
import { plainButton } from "./panels.js";

/**
 * @typedef {{label: string, name: string, address: string}} Download
 * @param {{words?: string, picture?: [string, string], text?: string, download?: Download}} dialog
 */
export function dialogParts({ words, picture, text, download }) {
  return html(
    "div",
    { class: text ? "hl-record" : "hl-picture" },
    words ?? null,
    picture ? html("img", { src: picture[0], alt: picture[1] }) : null,
    ...(text ? textToCopy(text) : []),
    download ? downloadLink(download) : null,
  );
}

/** @param {string} text */
function textToCopy(text) {
  const box = html("textarea", { readonly: "", rows: 5, "aria-label": "Text to copy" }, text);
  const said = html("span", { role: "status" });
  const copy = plainButton("Copy", () => copyText(box, said));
  return [box, html("p", {}, copy, said)];
}

/** @param {Download} download */
function downloadLink({ label, name, address }) {
  return html("a", { class: "hl-button hl-main", href: address, download: name }, label);
}

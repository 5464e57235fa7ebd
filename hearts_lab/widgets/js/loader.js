// All that anywidget loads for each widget. The real script and styles are loaded once for a page.

/** @typedef {import("@anywidget/types").AnyModel} Model */

const page = /** @type {any} */ (window);
/** @type {Record<string, Promise<typeof import("./widgets.js")>>} */
const scripts = (page.heartsLabScripts ??= {});

/** @param {Promise<Model>} holder */
async function load(holder) {
  const { script, styles } = (await holder).get("state");
  document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));
  return import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
}

/** @param {import("@anywidget/types").RenderProps} widget */
async function render({ model, el, signal }) {
  const { kind, version, assets, line } = model.get("_parts");
  const { widget_manager } = model;
  scripts[version] ??= load(widget_manager.get_model(assets)).catch((error) => {
    delete scripts[version]; // so that the next widget tries again
    throw error;
  });
  const [{ show }, fromPython] = await Promise.all([
    scripts[version],
    widget_manager.get_model(line),
  ]);
  if (!signal.aborted) show(kind, { toPython: model, fromPython }, el, signal);
}

export default { render };

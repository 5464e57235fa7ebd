// The coach links to chapters from inside a table, where JupyterLab doesn't look for links.

/**
 * @param {import("@jupyterlab/application").JupyterFrontEnd} app
 * @param {import("@jupyterlab/notebook").NotebookPanel} panel
 */
export function openChaptersInJupyter(app, panel) {
  panel.node.addEventListener("click", async (event) => {
    const link = /** @type {Element} */ (event.target).closest("a[data-hl-chapter]");
    if (!link) return;
    event.preventDefault();
    if (document.fullscreenElement) await document.exitFullscreen();
    const address = await panel.context.urlResolver.resolveUrl(String(link.getAttribute("href")));
    await app.commands.execute("docmanager:open", { path: decodeURIComponent(address) });
  });
}

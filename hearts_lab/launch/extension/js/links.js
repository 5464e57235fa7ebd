// A notebook's links to other notebooks: in its prose, on the map, and inside a table.

/**
 * @typedef {import("@jupyterlab/application").JupyterFrontEnd} App
 * @typedef {{path: string, fragment?: string}} Place - such as "#cell-id=tricks-ace" in a notebook
 */

/**
 * @param {import("./outputs.js").Panel} panel - whose cells haven't been drawn yet
 * @param {(place: Place) => void} follow
 * @param {() => boolean} followsEveryLink - or else only a table's, where Jupyter doesn't look
 */
export function watchLinks(panel, follow, followsEveryLink) {
  const places = notePlacesOfLinks(panel);
  const clicked = async (/** @type {MouseEvent} */ event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    const place = link && places.get(link);
    if (place && followsEveryLink()) {
      event.preventDefault();
      event.stopPropagation();
      follow(place);
    } else if (link?.matches("[data-hl-chapter]")) {
      event.preventDefault();
      if (document.fullscreenElement) await document.exitFullscreen();
      const [address, fragment] = String(link.getAttribute("href")).split(/(?=#)/);
      const path = decodeURIComponent(await panel.context.urlResolver.resolveUrl(address));
      follow({ path, fragment });
    }
  };
  panel.node.addEventListener("click", clicked, { capture: true });
}

/**
 * Jupyter turns a link's address into that of a download, and tells its handler where it led.
 * @param {import("./outputs.js").Panel} panel
 */
function notePlacesOfLinks(panel) {
  /** @type {WeakMap<Element, Place>} */
  const places = new WeakMap();
  const { rendermime } = panel.content;
  const usual = rendermime.linkHandler;
  if (!usual) return places;
  /** @type {typeof usual.handleLink} */
  const handleLink = (link, path, fragment) => {
    if (path.endsWith(".ipynb")) places.set(link, { path, fragment });
    usual.handleLink(link, path, fragment);
  };
  Object.assign(rendermime, { linkHandler: { ...usual, handleLink } });
  return places;
}

/**
 * @param {App} app
 * @param {Place} place
 */
export async function openInJupyter(app, { path, fragment }) {
  const opened = await app.commands.execute("docmanager:open", { path });
  if (fragment) opened?.setFragment(fragment);
  return opened;
}

// The settings that the server put in the page. Nothing in a notebook can change them.

const SETTINGS = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");

/**
 * @param {"baseUrl" | "themesUrl" | "heartsLabCourse" | "heartsLabGame" | "heartsLabReadingView"
 *   | "heartsLabSite"} name
 */
export function pageSetting(name) {
  return SETTINGS[name];
}

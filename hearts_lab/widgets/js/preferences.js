// How one person likes tables to look. A change applies to its own table and to those drawn later.
import { remembered } from "./memory.js";

const PREFERENCES = remembered("hearts-lab/preferences/1");
const DEFAULTS = {
  tilted: true,
  fourColours: false,
  tracker: false,
  sound: false,
  speed: "normal",
};

/** Each speed's multiple of the usual pauses and animations. */
export const SPEEDS = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };

function stored() {
  try {
    return JSON.parse(PREFERENCES.get()) ?? {};
  } catch {
    return {}; // If they are damaged, the defaults will do.
  }
}

export function loadPreferences(layout) {
  const preferences = { ...DEFAULTS, ...stored() };
  if (!(preferences.speed in SPEEDS)) preferences.speed = DEFAULTS.speed;
  // Teaching starts flat and uncluttered, however games are played.
  return layout === "game" ? preferences : { ...preferences, tilted: false, tracker: false };
}

export function storePreference(name, value, layout) {
  if (layout !== "game" && (name === "tilted" || name === "tracker")) return;
  PREFERENCES.set(JSON.stringify({ ...stored(), [name]: value }));
}

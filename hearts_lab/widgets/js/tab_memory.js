// What only the page knows, kept by its tab so that a reload doesn't lose it.
import { remembered } from "./memory.js";

/**
 * @template Kept
 * @param {string} key
 * @param {Kept} atFirst
 * @returns {{get: () => Kept, set: (value: Kept) => void}}
 */
export function keptByTheTab(key, atFirst) {
  const memory = remembered(key, () => sessionStorage);
  return {
    get: () => JSON.parse(memory.get() ?? "null") ?? atFirst,
    set: (value) => memory.set(JSON.stringify(value)),
  };
}

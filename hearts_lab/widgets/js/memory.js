// A few words kept in the browser or, where that is switched off, for as long as the page lasts.

export function remembered(key) {
  let kept = null;
  return {
    get() {
      try {
        return localStorage.getItem(key) ?? kept;
      } catch {
        return kept;
      }
    },
    set(text) {
      kept = text;
      try {
        localStorage.setItem(key, text);
      } catch {
        // It is still in `kept`.
      }
    },
  };
}

// A few words kept in the browser or, where that is switched off, for as long as the page lasts.

export function remembered(key, storage = () => localStorage) {
  let kept = null;
  return {
    get() {
      try {
        return storage().getItem(key) ?? kept;
      } catch {
        return kept;
      }
    },
    set(text) {
      kept = text;
      try {
        storage().setItem(key, text);
      } catch {
        // It is still in `kept`.
      }
    },
  };
}

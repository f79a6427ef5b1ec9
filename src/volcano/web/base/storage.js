/**
 * This device's memory. What the browser refuses to store is kept in the tab's name instead, which
 * lasts through reloads and from page to page.
 */

const PREFIX = "volcano.";

/** @returns {Record<string, string>} */
function refused() {
  try {
    return JSON.parse(window.name.startsWith(PREFIX) ? window.name.slice(PREFIX.length) : "{}");
  } catch {
    return {};
  }
}

/** @param {unknown} value */
const kindOf = (value) => (Array.isArray(value) ? "list" : value === null ? "null" : typeof value);

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise Also stands in for a value of another kind, unless it is null.
 * @returns {T}
 */
export function recall(key, otherwise) {
  try {
    const stored = refused()[key] ?? localStorage.getItem(PREFIX + key);
    const value = stored === null ? otherwise : JSON.parse(stored);
    return otherwise === null || kindOf(value) === kindOf(otherwise) ? value : otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  const kept = refused();
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    if (!(key in kept)) return;
    delete kept[key];
  } catch {
    kept[key] = JSON.stringify(value);
  }
  window.name = PREFIX + JSON.stringify(kept);
}

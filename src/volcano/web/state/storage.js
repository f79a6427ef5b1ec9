/**
 * This device's memory. What the browser refuses to store is held in the tab's history instead,
 * which no other site can read, and is taken along from page to page.
 */

const PREFIX = "volcano.";

/** JSON, by key, and what the browser had under that key at the time.
 * @type {Record<string, {text: string, over: string | null, unread?: boolean}>} */
const held = { ...history.state?.held };
/** Keys whose stored value is unreadable and has no copy, so must not be written over. */
const irreplaceable = new Set(Object.keys(held).filter((key) => held[key].unread));

export const isHolding = () => Object.keys(held).length > 0;

/** The state for a new step in the tab's history. */
export const carried = () => (isHolding() ? { held } : null);

/** Adds to this step of the tab's history. @param {object} fields @param {string} [url] */
export function noteInHistory(fields = {}, url = undefined) {
  try {
    history.replaceState({ ...history.state, ...fields, held }, "", url);
  } catch {
    // Safari refuses more than a hundred in ten seconds. The next brings all that is held.
  }
}

/** @param {string} key @returns {string | null} */
function read(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string | null} text Null removes it. */
function write(key, text) {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key @param {string} text */
function putAside(key, text) {
  let number = 1;
  while (![null, text].includes(read(`${key}.unread.${number}`))) number++;
  if (write(`${key}.unread.${number}`, text)) irreplaceable.delete(key);
  else irreplaceable.add(key);
}

/** @param {unknown} value */
const kindOf = (value) => (Array.isArray(value) ? "list" : value === null ? "null" : typeof value);

/**
 * A copy is put aside of whatever cannot be read.
 * @template T
 * @param {string} key
 * @param {T} otherwise Also stands in for a value of another kind, unless it is null.
 * @param {(value: any) => unknown} [isSound]
 * @returns {T}
 */
export function recall(key, otherwise, isSound = () => true) {
  const stored = read(key);
  // What has been stored since, by another tab or a later page, is newer.
  if (held[key]?.over !== stored) delete held[key];
  const text = held[key]?.text ?? stored;
  if (text === null) return otherwise;
  try {
    const value = JSON.parse(text);
    if (value === null) return otherwise;
    if ((otherwise === null || kindOf(value) === kindOf(otherwise)) && isSound(value)) return value;
  } catch {
    // It is put aside like any other.
  }
  putAside(key, text);
  return otherwise;
}

/** Keeps a value for as long as the tab lasts, or until those held before it can be stored.
 * @param {string} key @param {unknown} value */
export function hold(key, value) {
  delete held[key]; // so that it goes to the end of the line
  held[key] = { text: JSON.stringify(value), over: read(key), unread: irreplaceable.has(key) };
  noteInHistory();
}

/** @param {string} key @param {string} text */
function store(key, text) {
  if (irreplaceable.has(key)) putAside(key, read(key) ?? "");
  if (irreplaceable.has(key) || !write(key, text)) return false;
  delete held[key];
  return true;
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} False if it will last only as long as the tab.
 */
export function remember(key, value) {
  const wasHolding = isHolding();
  if (!store(key, JSON.stringify(value))) {
    hold(key, value);
    return false;
  }
  // There may be room again.
  for (const [other, { text, over }] of Object.entries(held))
    if (over === read(other) && !store(other, text)) break;
  if (wasHolding) noteInHistory();
  return true;
}

/** @param {string} key */
export function forget(key) {
  write(key, null);
  if (!(key in held)) return;
  delete held[key];
  noteInHistory();
}

/** Whether the key's latest value will outlast the tab. @param {string} key */
export const isStored = (key) => !(key in held);

// Version 1.0 held them in the tab's name, which some browsers show to the next site.
if (window.name.startsWith(PREFIX)) {
  const texts = JSON.parse(window.name.slice(PREFIX.length));
  window.name = "";
  for (const [key, text] of Object.entries(texts)) hold(key, JSON.parse(text));
}

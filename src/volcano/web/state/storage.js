/**
 * This device's memory. What the browser refuses to store is held in the tab's history instead,
 * which no other site can read, and is taken along from page to page.
 */

const PREFIX = "volcano.";

/** JSON, by key. `over` is what the browser had under that key at the time, and `unread` says that
 * it was unreadable and has no copy. `after` is a key without which it must not be stored.
 * @typedef {Record<string, {text: string, over: string | null, unread?: boolean, after?: string}>} Held */
/**
 * What one step of the tab's history knows.
 * @typedef {object} Notes
 * @property {unknown} [place] Where its page had got to.
 * @property {string} [reloadedFor] The server's build that it has been reloaded for.
 * @property {boolean} [followsMoments] Whether the step before is the review that began its table.
 * @property {number} [chatRead] The last line of the chat that was read.
 */

/** @type {Held | undefined} */
let heldHere;
/** Keys whose stored value must not be written over. @type {Set<string>} */
const irreplaceable = new Set();

function held() {
  if (heldHere) return heldHere;
  heldHere = /** @type {Held} */ ({ ...history.state?.held });
  for (const key in heldHere) if (heldHere[key].unread) irreplaceable.add(key);
  if (window.name.startsWith(PREFIX)) takeFromName();
  return heldHere;
}

/** Version 1.0 held them in the tab's name, which some browsers show to the next site. */
function takeFromName() {
  const texts = window.name.slice(PREFIX.length);
  window.name = "";
  try {
    for (const [key, text] of Object.entries(JSON.parse(texts))) hold(key, text);
  } catch {
    // Any site may have named the tab.
  }
}

const isHolding = () => Object.keys(held()).length > 0;

/** The state for a new step in the tab's history. */
export const carried = () => (isHolding() ? { held: held() } : null);

/** @returns {Notes} */
export const notesInHistory = () => history.state ?? {};

/** Adds to this step of the tab's history. @param {Notes} notes @param {string} [url] */
export function noteInHistory(notes = {}, url = undefined) {
  try {
    history.replaceState({ ...history.state, ...notes, held: held() }, "", url);
  } catch {
    // Safari refuses more than a hundred in ten seconds. The next brings all that is held.
  }
}

/** @param {string} key @returns {string | null} */
function getText(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

function storedKeys() {
  try {
    const all = Array.from({ length: localStorage.length }, (_, at) => localStorage.key(at) ?? "");
    return all.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** @param {string} key @param {string | null} text Null removes it. */
function setText(key, text) {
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
  while (![null, text].includes(getText(`${key}.unread.${number}`))) number++;
  if (setText(`${key}.unread.${number}`, text)) irreplaceable.delete(key);
  else irreplaceable.add(key);
}

/** What has been stored since, by another tab or a later page, is newer than what is held. */
function stillHeld() {
  const all = held();
  const outdated = Object.keys(all).filter((key) => all[key].over !== getText(key));
  for (const [key, { after = key }] of Object.entries(all))
    if (outdated.includes(key) || outdated.includes(after)) delete all[key];
  return all;
}

/** @param {string} key @param {string} text @param {string} [after] */
function hold(key, text, after) {
  held()[key] = { text, over: getText(key), unread: irreplaceable.has(key), after };
  noteInHistory();
}

/** @param {string} key @param {string} text */
function store(key, text) {
  if (irreplaceable.has(key)) putAside(key, getText(key) ?? "");
  if (irreplaceable.has(key) || !setText(key, text)) return false;
  delete held()[key];
  return true;
}

/** @param {string} key @param {string} text @param {string} [after] */
function storeOrHold(key, text, after) {
  const all = stillHeld();
  const wasHolding = isHolding();
  if ((after && after in all) || !store(key, text)) {
    hold(key, text, after);
    return false;
  }
  // There may be room again.
  const waiting = Object.entries(all).sort(([, a], [, b]) => Number(!!a.after) - Number(!!b.after));
  for (const [other, { text, after = "" }] of waiting) if (!(after in all)) store(other, text);
  if (wasHolding) noteInHistory();
  return true;
}

/** @param {unknown} value */
const kindOf = (value) => (Array.isArray(value) ? "list" : value === null ? "null" : typeof value);

/**
 * Its functions are given whatever the browser holds, and may throw at nonsense.
 * @template T
 * @typedef {object} Shape
 * @property {number} [format] Is stored in the value. A later one is unreadable.
 * @property {(older: any, aside: (T & {})[]) => T} [upgrade] From any earlier format. `aside` are values
 *   that an earlier version has put aside since.
 * @property {(value: T & {}) => unknown} [isSound]
 */

/**
 * The only way to a key. docs/contributors/storage.md lists them all.
 * @template T
 * @param {string} key
 * @param {T} usual Stands in when there is none. Unless it is null, a value must be of its kind.
 * @param {Shape<T>} shape
 */
export function declare(key, usual, { format, upgrade, isSound = () => true } = {}) {
  /** @param {T} value */
  const textOf = (value) => JSON.stringify(format ? { format, ...value } : value);

  const latest = () => stillHeld()[key]?.text ?? getText(key) ?? "null";

  /** The copies that were put aside and can be read, by their keys. */
  function aside() {
    const found = new Map();
    for (const name of storedKeys().filter((each) => each.startsWith(`${key}.unread.`))) {
      try {
        const value = JSON.parse(getText(name) ?? "");
        if (value.format > 1 && value.format <= Number(format) && isSound(value))
          found.set(name, value);
      } catch {
        // It stays where it is.
      }
    }
    return found;
  }

  /** Read afresh each time, since another tab may have written it. A copy is put aside of what
   * cannot be read. @param {T} unreadable What to give then. @returns {T} */
  function read(unreadable = usual) {
    const text = latest();
    if (text === "null") return JSON.parse(JSON.stringify(usual));
    try {
      let value = JSON.parse(text);
      if (format && upgrade && value.format < format)
        value = { ...upgrade(value, [...aside().values()]), format };
      const fits = format
        ? value.format === format
        : usual === null || kindOf(value) === kindOf(usual);
      if (fits && isSound(value)) return value;
    } catch {
      // It is put aside like any other.
    }
    putAside(key, text);
    return JSON.parse(JSON.stringify(unreadable));
  }

  return {
    key,
    read,
    /** Its JSON, which is cheap to compare. */
    latest,
    /** False if it will last only as long as the tab.
     * @param {T} value @param {{key: string}} [after] Holds it back until that one is stored. */
    write: (value, after) => storeOrHold(key, textOf(value), after?.key),
    /** Once an upgrade that took them in has been stored. */
    dropAside: () => [...aside().keys()].map((name) => setText(name, null)),
    /** Whether the latest value will outlast the tab. */
    isStored: () => !(key in held()),
    forget() {
      read(); // which puts aside what cannot be read
      if (!irreplaceable.has(key)) setText(key, null);
      if (key in held() && delete held()[key]) noteInHistory();
    },
    /** Tells when another tab has written it. @param {() => void} changed @param {AbortSignal} signal */
    watch(changed, signal) {
      addEventListener("storage", (event) => event.key === PREFIX + key && changed(), { signal });
    },
  };
}

/** A key for each table, say.
 * @template T @param {string} stem @param {T} usual @param {Shape<T>} [shape] */
export const declareEach = (stem, usual, shape) => (/** @type {string} */ which) =>
  declare(`${stem}.${which}`, usual, shape);

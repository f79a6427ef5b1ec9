/** As much of a browser as the modules that keep things need. */

class Storage {
  items = new Map();
  full = false;
  getItem = (key) => this.items.get(key) ?? null;
  key = (place) => [...this.items.keys()][place] ?? null;
  get length() {
    return this.items.size;
  }
  removeItem = (key) => this.items.delete(key);
  setItem(key, text) {
    if (this.full) throw new DOMException("Full", "QuotaExceededError");
    this.items.set(key, text);
  }
}

export const storage = new Storage();
globalThis.localStorage = storage;
globalThis.window ??= globalThis;
window.name = "";
globalThis.document ??= { documentElement: { dataset: {} } };
const events = new EventTarget();
globalThis.addEventListener ??= events.addEventListener.bind(events);
globalThis.history = {
  state: null,
  replaceState(state) {
    this.state = structuredClone(state);
  },
};

export const stored = (key) => storage.getItem(`volcano.${key}`);

/** A device that holds these texts and nothing else. */
export function newDevice(texts = {}) {
  storage.full = false;
  storage.items = new Map(Object.entries(texts).map(([key, text]) => [`volcano.${key}`, text]));
  history.state = null;
}

export function otherTabWrites(key, value) {
  storage.items.set(`volcano.${key}`, JSON.stringify(value));
  events.dispatchEvent(Object.assign(new Event("storage"), { key: `volcano.${key}` }));
}

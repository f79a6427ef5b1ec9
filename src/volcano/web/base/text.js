/** The catalogue of players' text. Its format is in docs/contributing.md. */
import { EDITION, loadJson } from "./dom.js";
import { GAMES } from "./games.js";

/** @typedef {string | null | {[choice: string]: Entry}} Entry */
/** @typedef {Record<string, any>} Values */

const LANGUAGE = document.documentElement.lang;
const plurals = new Intl.PluralRules(LANGUAGE);
/** @type {Map<number, string>} */
const pluralForms = new Map();
const lists = new Intl.ListFormat(LANGUAGE);
/** @type {Map<string, Entry>} */
const catalogue = new Map();
/** @type {Map<string, Promise<void>>} */
const sections = new Map();
/** @type {string[]} */
let seatNames = [];
/** What was last used to play, which prompts choose their words by. */
let input = "pointer";

/** @param {string} latest */
function noteInput(latest) {
  if (latest === input) return;
  input = latest;
  dispatchEvent(new Event("inputchange"));
}

addEventListener("pointerdown", () => noteInput("pointer"), true);
addEventListener(
  "keydown",
  ({ key, target, ctrlKey, metaKey, altKey }) => {
    const typing = target instanceof HTMLInputElement && target.type === "text";
    if (!(typing || ctrlKey || metaKey || altKey || key === "Shift")) noteInput("keys");
  },
  true,
);

/** Remembered, since the browser's rules are slow to ask. @param {number} count */
function pluralOf(count) {
  const form = pluralForms.get(count) ?? plurals.select(count);
  pluralForms.set(count, form);
  return form;
}

/** @param {string} section */
async function readSection(section) {
  // A page saved as one file carries its sections inside.
  const inline = document.querySelector(`script[data-section="${section}"]`)?.textContent;
  const [owner] = section.split("_");
  const folder = GAMES.includes(owner) ? `${owner}/text` : "text";
  const entries = inline
    ? JSON.parse(inline)
    : await loadJson(`${folder}/${LANGUAGE}/${section}.json`);
  for (const [key, entry] of Object.entries(entries)) catalogue.set(`${section}.${key}`, entry);
}

/** @param {string[]} names */
export async function loadText(...names) {
  for (const name of names.filter((each) => !sections.has(each))) {
    const reading = readSection(name);
    reading.catch(() => sections.delete(name));
    sections.set(name, reading);
  }
  await Promise.all(names.map((name) => sections.get(name)));
}

/** Sets the names that `{field:seat}` stands for. @param {string[]} names */
export function nameSeats(names) {
  seatNames = names;
}

/** @param {string} key */
export const hasText = (key) => catalogue.has(key);

/** Minutes and seconds, rounded up as a countdown shows them. @param {number} ms */
export function clockText(ms) {
  const seconds = Math.ceil(Math.max(0, ms) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {any} value
 * @param {string | undefined} kind
 * @returns {string}
 */
function spell(value, kind) {
  if (kind === "choices") return value.join(", ");
  if (kind === "sentences")
    return value.map((/** @type {any} */ item) => spell(item, "")).join(" ");
  if (Array.isArray(value)) return lists.format(value.map((item) => spell(item, kind)));
  if (value?.key) return t(value.key, value.values);
  if (!kind) return String(value);
  // Isolates keep a right-to-left name from reordering the sentence around it.
  if (kind === "seat") return `\u2068${seatNames[value]}\u2069`;
  if (kind === "name") return `\u2068${value}\u2069`;
  if (kind === "clock") return clockText(value);
  if (kind === "percent") return `${Math.round(value * 100)}%`;
  return t(`${kind}.${value}`);
}

/**
 * The text for a key, or "" where the catalogue chooses to say nothing.
 * @param {string} key
 * @param {Values} values
 */
export function t(key, values = {}) {
  let entry = catalogue.get(key);
  if (entry === undefined) throw new Error(`The catalogue has no text for ${key}.`);
  while (entry !== null && typeof entry === "object") {
    /** @type {any} */
    const field = { input, edition: EDITION }[String(entry.by)] ?? values[String(entry.by)];
    const value = Array.isArray(field) ? field.length : field;
    /** @type {{[choice: string]: Entry}} */
    const choices = entry;
    const choice = typeof value === "number" && !(value in choices) ? pluralOf(value) : value;
    entry = choices[choice in choices ? choice : "other"];
  }
  return (entry ?? "").replace(/\{(\w+)(?::([\w.]+))?\}/g, (_, name, kind) =>
    spell(values[name], kind),
  );
}

/** Needs the section `<game>_about`. @param {string} game */
export const titleOf = (game) => t(`${game}_about.title`);

/** Fills in a page's `data-text` and `data-label` attributes. */
export function translatePage() {
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = t(element.getAttribute("data-text") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", t(element.getAttribute("data-label") ?? ""));
  }
}

await loadText("common");

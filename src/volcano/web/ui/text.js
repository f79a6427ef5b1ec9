/** The catalogue of players' text, which is i18next's JSON. See docs/contributors/languages.md. */

import { edition } from "../net/site.js";
import { GAMES } from "../state/games.js";
import { loadJson } from "./assets.js";
import { usesKeys } from "./input/keys.js";

/** @typedef {Record<string, any>} Values `context` and `count` choose among a key's entries. */
/** @import {GameEvent, Phrase} from "../net/frames.js" */

/** @template Key, T @param {(key: Key) => T} make @returns {(key: Key) => T} */
function remembered(make) {
  const made = new Map();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key);
}

/** Whatever is slow to set up waits until it is wanted. @param {string} code */
function languageOf(code) {
  // The dice and clocks have Western digits, so the text does too.
  const locale = `${code}-u-nu-latn`;
  const plurals = new Intl.PluralRules(locale);
  return {
    code,
    locale,
    /** @type {Map<string, string>} */
    entries: new Map(),
    /** @type {Map<string, Promise<void>>} */
    sections: new Map(),
    plural: remembered((/** @type {number} */ count) => plurals.select(count)),
    lists: remembered((/** @type {"conjunction"} */ type) => new Intl.ListFormat(locale, { type })),
    numbers: remembered(
      (/** @type {"percent" | "decimal"} */ style) =>
        new Intl.NumberFormat(locale, { style, useGrouping: false }),
    ),
  };
}

/** @type {ReturnType<typeof languageOf>} */
let language;
/** @type {string[]} */
let seatNames = [];

/** @param {string} code @param {string} section */
export function pathOf(code, section) {
  const [owner] = section.split("_");
  const folder = GAMES.includes(owner) ? `games/${owner}/` : "";
  return `${folder}text/${code}/${section}.json`;
}

/** A page saved as one file carries its sections inside. @param {string} path */
const inline = (path) => document.querySelector(`script[data-section="${path}"]`)?.textContent;

/** @param {typeof language} into @param {string} section */
async function readSection(into, section, code = into.code) {
  const path = pathOf(code, section);
  const read = JSON.parse(inline(path) ?? "null") ?? (await loadJson(path));
  for (const key in read) into.entries.set(`${section}.${key}`, read[key]);
}

/** In English, if its own cannot be fetched. @param {typeof language} into @param {string} section */
function readOnce(into, section) {
  const inEnglish = (/** @type {unknown} */ problem) =>
    into.code === "en" ? Promise.reject(problem) : readSection(into, section, "en");
  const reading = into.sections.get(section) ?? readSection(into, section).catch(inEnglish);
  into.sections.set(section, reading);
  reading.catch(() => into.sections.delete(section));
  return reading;
}

/** In the language that boot.js has chosen. @param {string[]} names */
export async function loadText(...names) {
  language ??= languageOf(document.documentElement.lang);
  await Promise.all(names.map((name) => readOnce(language, name)));
}

/** Changes nothing unless the language can be fetched. @param {string} code */
export async function switchLanguage(code) {
  const next = languageOf(code);
  await readSection(next, "common");
  // The page may ask for more meanwhile.
  while ([...language.sections.keys()].some((name) => !next.sections.has(name)))
    await Promise.all([...language.sections.keys()].map((name) => readOnce(next, name)));
  language = next;
}

/** Sets the names that `{{field, seat}}` stands for. @param {string[]} names */
export function nameSeats(names) {
  seatNames = names;
}

/** Runs `say` with the seats named as they were at another moment.
 * @template T @param {string[] | undefined} names @param {() => T} say */
export function asNamed(names, say) {
  const present = seatNames;
  seatNames = names ?? present;
  try {
    return say();
  } finally {
    seatNames = present;
  }
}

/** The entry that i18next would choose. @param {string} key @param {Values} values */
export function entryOf(key, { context, count } = {}) {
  const { entries, plural } = language;
  const contexts = [edition.textContext, context, usesKeys() && "keys"];
  const stems = contexts.filter((each) => each || each === 0).map((each) => `${key}_${each}`);
  // English that stands in for another language lacks some of its forms.
  const forms = typeof count === "number" ? [`_${plural(count)}`, "", "_other"] : [""];
  if (count === 0) forms.unshift("_zero");
  for (const stem of [...stems, key])
    for (const form of forms) if (entries.has(stem + form)) return entries.get(stem + form);
}

/** Minutes and seconds, rounded up as a countdown shows them. @param {number} ms */
export function clockText(ms) {
  const seconds = Math.ceil(Math.max(0, ms) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Remarks in a row, with no "and". `Intl` has no such list: its Arabic has one at every join.
 * @param {string[]} items @param {string} [context] */
export const withCommas = (items, context) => items.join(t("common.comma", { context }));

/** Spanish chooses its "and" by the next word's first letter, which an isolate would hide.
 * @param {string[]} items */
function withAnd(items) {
  const bare = items.map((item) => item.replace(/^\p{Cf}+/u, "") || item);
  let next = 0;
  const parts = language.lists("conjunction").formatToParts(bare);
  return parts.map(({ type, value }) => (type === "element" ? items[next++] : value)).join("");
}

/** Keeps words of one direction from reordering a sentence of the other. @param {unknown} words */
const isolated = (words) => `\u2068${words}\u2069`;

/** @type {Record<string, (value: any) => string>} */
const FORMATS = {
  seat: (seat) => isolated(seatNames[seat]),
  name: isolated,
  clock: clockText,
  percent: (share) => language.numbers("percent").format(share),
  date: (day) =>
    new Date(`${day}T12:00`).toLocaleDateString(language.locale, { dateStyle: "medium" }),
};

/** For `Intl`. */
export const locale = () => language.locale;

/**
 * @param {any} value
 * @param {string} [format]
 * @returns {string}
 */
function spell(value, format) {
  if (Array.isArray(value)) {
    const joining = format === "choices" || format === "sentences";
    const items = value.map((item) => spell(item, joining ? "" : format));
    if (!joining) return withAnd(items);
    return format === "choices" ? withCommas(items, "list") : items.join(" ");
  }
  if (value?.key) return t(value.key, value.values);
  if (format) return FORMATS[format]?.(value) ?? t(`${format}.${value}`);
  if (typeof value === "number") return language.numbers("decimal").format(value);
  return document.dir === "rtl" ? isolated(value) : String(value);
}

/**
 * The text for a key: in English if this language lacks it, and "" where there is nothing to say.
 * @param {string} key
 * @param {Values} values
 */
export function t(key, values = {}) {
  const entry = entryOf(key, values);
  if (entry === undefined) console.error(`The catalogue has no text for ${key}.`);
  return (entry ?? key).replace(/\{\{(\w+)(?:, *([\w.]+))?\}\}/g, (_, name, format) =>
    spell(values[name], format),
  );
}

/** A name that the game gave to a thing of its own is translated; anyone else's is left alone.
 * @param {string} family @param {string} name */
export function thingsName(family, name) {
  const [day] = /\d{4}-\d\d-\d\d$/.exec(name) ?? [];
  const key = `${family}.${day ? name.replace(day, "DAY") : name}`;
  return entryOf(key) ? t(key, { day }) : name;
}

/** What this reader calls the players who have default names, by their names in English.
 * @param {Record<string, Phrase>} stock */
export async function stockNames(stock = {}) {
  const named = Object.entries(stock);
  await loadText(...named.map(([, { key }]) => key.split(".")[0])).catch(console.warn);
  // One that cannot be spelt stays in English.
  const known = named.filter(([, { key, values }]) => entryOf(key, values));
  return new Map(known.map(([name, { key, values }]) => [name, t(key, values)]));
}

/** @param {string} game @param {GameEvent} event */
export const sentence = (game, event) => t(`${game}.event.${event.event}`, event);

/** Needs the section `<game>_about`. @param {string} game */
export const titleOf = (game) => t(`${game}_about.title`);

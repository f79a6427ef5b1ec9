/** Reading aloud, and which of a device's voices does it. */

import { readAloud } from "../../state/settings.js";

/** @typedef {Pick<SpeechSynthesisVoice, "name" | "lang" | "voiceURI" | "localService" | "default">} Voice */

/** Apple's sound effects and its robots of the 1980s. Safari and Firefox give their identifiers. */
const ODD_FAMILIES = /com\.apple\.(eloquence|speech\.synthesis\.voice\.(?!Alex)[A-Z])/;
/** Chrome gives only names, and translates some of them. */
const ODD_NAMES =
  /^(Agnes|Albert|Bad News|Bahh|Bells|Boing|Bruce|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jacques|Jester|Junior|Kathy|Organ|Pipe Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
/** So Apple's usual American voice is named: all the translated effects share its accent. */
const PLAIN_NAMES = /^Samantha\b/;
const ESPEAK = /espeak/i;

/** Firefox on Android has three letters for a region. Most begin with the usual two. */
const REGIONS = new Map(Object.entries({ CHN: "CN", MEX: "MX", PRT: "PT" }));

/** Android writes `en_US`, `zh_CN_#Hans`, or `eng-USA-f00`. @param {string} tag */
function accentOf(tag) {
  const [first, ...rest] = tag.split(/[-_#]+/);
  const language = /^[a-z]{2,3}$/i.test(first) ? new Intl.Locale(first).language : "";
  const place = rest.find((part) => /^([a-z]{2}|[A-Z]{2,3})$/.test(part))?.toUpperCase() ?? "";
  const region = REGIONS.get(place) ?? place.slice(0, 2);
  // The Chinese of Hong Kong and Macao is Cantonese, which a speaker of Mandarin cannot follow.
  if (!/^(zh|cmn)$/.test(language)) return { language, region };
  return { language: rest.includes("yue") || /HK|MO/.test(region) ? "yue" : "zh", region };
}

/**
 * Only a voice of the device's own, because the others send the words to a company.
 * @template {Voice} V
 * @param {V[]} voices
 * @param {string} language The page's.
 * @param {readonly string[]} preferred The browser's languages, for the reader's own accent.
 * @returns {V | undefined}
 */
export function chooseVoice(voices, language, preferred) {
  const wanted = preferred.map(accentOf);
  const regions = [
    ...wanted.filter((each) => each.language === language).map(({ region }) => region),
    new Intl.Locale(language).maximize().region,
  ].filter(Boolean);
  // Safari calls every voice the default, which says nothing.
  const defaults = voices.filter((voice) => voice.default);
  const cantonese = language === "zh" && wanted.some((each) => each.language === "yue");

  const ranked = voices.flatMap((voice) => {
    const { name, voiceURI, lang, localService } = voice;
    const accent = accentOf(lang);
    const understood = accent.language === language || (cantonese && accent.language === "yue");
    if (!localService || !understood) return [];
    const nearness = regions.indexOf(accent.region);
    const faults = [
      accent.language !== language,
      ODD_FAMILIES.test(voiceURI) || ODD_NAMES.test(name),
      ESPEAK.test(name + voiceURI),
      name.includes("+"), // one of eSpeak's hundred disguises
      defaults.length !== 1 || !voice.default,
      nearness < 0 ? regions.length : nearness,
      !PLAIN_NAMES.test(name),
    ];
    return [{ voice, faults: faults.map(Number) }];
  });
  /** @type {(one: number[], other: number[]) => number} */
  const compare = (one, other) => one.map((fault, n) => fault - other[n]).find(Boolean) ?? 0;
  return ranked.sort((one, other) => compare(one.faults, other.faults))[0]?.voice;
}

/** Speech that never reports its end must not hold up a lesson. */
const LONGEST_MS = 15_000;

/** The latest words, until the browser starts on them. iOS drops them without an error. */
let owed = "";
/** Whether the browser has ever started speaking, which it first does only inside a tap. */
let unlocked = false;
/** Ends the wait for whatever is being said. */
let finish = () => {};

export const ownVoice = () =>
  chooseVoice(
    window.speechSynthesis?.getVoices() ?? [],
    document.documentElement.lang.split("-")[0],
    navigator.languages,
  );

/** @param {string} text @param {SpeechSynthesisVoice} voice @param {() => void} [done] */
function utter(text, voice, done = () => {}) {
  const words = new SpeechSynthesisUtterance(text.replace(/\p{Cf}/gu, ""));
  Object.assign(words, { voice, lang: voice.lang.replace(/_/g, "-"), rate: 0.95 });
  function heard() {
    unlocked = true;
    if (owed === text) owed = "";
  }
  words.onstart = heard;
  words.onerror = done;
  words.onend = () => {
    heard();
    done();
  };
  speechSynthesis.speak(words);
}

/**
 * Resolves once it has been said, or at once if it will not be.
 * @param {string} text Always on the screen too. With none, it only falls silent.
 * @param {{aside?: boolean}} manner An aside interrupts nothing.
 * @returns {Promise<unknown>}
 */
export async function speak(text, { aside = false } = {}) {
  if (!readAloud.read() || !window.speechSynthesis || (aside && speechSynthesis.speaking)) return;
  const voice = ownVoice();
  speechSynthesis.cancel();
  finish();
  if (!aside) owed = text;
  if (!voice || !text) return;
  await new Promise((resolve) => {
    const done = () => {
      clearTimeout(patience);
      resolve(null);
    };
    const patience = setTimeout(done, LONGEST_MS);
    finish = done;
    utter(text, voice, done);
    if (!unlocked && !speechSynthesis.speaking && !speechSynthesis.pending) done();
  });
}

/** Says what is owed, or else nothing at all, so that later prompts need no tap of their own. */
function unlock() {
  if (unlocked || !window.speechSynthesis || speechSynthesis.speaking || !readAloud.read()) return;
  const voice = ownVoice();
  if (!voice) return;
  if (owed) speak(owed);
  else utter("", voice);
}

export function unlockSpeechOnTouch() {
  // iOS sends no click for a tap on plain scenery. A tap that switches reading on ends in a change.
  for (const gesture of ["touchend", "click", "change", "keydown"])
    addEventListener(gesture, unlock);
  window.speechSynthesis?.addEventListener?.("voiceschanged", () => {
    if (owed && !speechSynthesis.speaking) speak(owed);
  });
  addEventListener("pagehide", () => speak(""));
}

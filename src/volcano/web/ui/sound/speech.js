/** Reading aloud. */
import { readAloud } from "../../state/settings.js";
import { chooseVoice } from "./voices.js";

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

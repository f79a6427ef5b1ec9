/** Reading aloud, in the device's own voices alone: the others send the words to a company. */
import { recall } from "./storage.js";

/** Speech that never reports its end must not hold up a lesson. */
const LONGEST_MS = 15_000;

/** What was to be said before the browser would speak. */
let owed = "";

export const readsAloud = () => recall("read_aloud", false);

export function ownVoice() {
  const language = document.documentElement.lang.split("-")[0];
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    ({ localService, lang }) => localService && lang.split(/[-_]/)[0] === language,
  );
  // The reader's own accent, or else the usual one: Chinese is not read out in Cantonese.
  const accents = [
    ...navigator.languages,
    `${language}-${new Intl.Locale(language).maximize().region}`,
  ];
  const [usual] = accents.flatMap((accent) =>
    voices.filter(({ lang }) => lang.replace("_", "-") === accent),
  );
  return voices.find((voice) => voice.default) ?? usual ?? voices[0];
}

/**
 * Resolves once it has been said, or at once if it will not be.
 * @param {string} text Always on the screen too. With none, it only falls silent.
 * @param {{aside?: boolean}} manner An aside interrupts nothing.
 * @returns {Promise<unknown>}
 */
export async function speak(text, { aside = false } = {}) {
  if (!readsAloud() || !window.speechSynthesis || (aside && speechSynthesis.speaking)) return;
  const voice = ownVoice();
  speechSynthesis.cancel();
  owed = voice || aside ? "" : text;
  if (!voice || !text) return;
  const words = new SpeechSynthesisUtterance(text.replace(/\p{Cf}/gu, ""));
  Object.assign(words, { voice, lang: voice.lang, rate: 0.95 });
  await new Promise((done) => {
    words.onend = done;
    words.onerror = ({ error }) => {
      if (error === "not-allowed" && !aside) owed = text;
      done(null);
    };
    setTimeout(done, LONGEST_MS);
    speechSynthesis.speak(words);
  });
}

const catchUp = () => owed && speak(owed);
addEventListener("soundawake", catchUp);
window.speechSynthesis?.addEventListener?.("voiceschanged", catchUp);
for (const end of ["pagehide", "pageleft"]) addEventListener(end, () => speak(""));

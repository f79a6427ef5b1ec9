/** Which of a device's voices reads a language. */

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

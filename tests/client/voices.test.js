import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseVoice } from "../../src/volcano/web/ui/sound/speech.js";

const voice = (name, lang, more) => ({ name, lang, voiceURI: name, localService: true, ...more });
const listed = (text) => text.split(", ").map((each) => voice(...each.split("/")));
const withDefault = (name, voices) => voices.map((v) => ({ ...v, default: v.name === name }));

const ROBOTS = ["Eddy", "Flo", "Grandma", "Rocko"].flatMap((name) =>
  ["de-DE", "en-GB", "en-US", "es-ES", "es-MX", "fr-FR", "pt-BR", "zh-CN"].map((lang) =>
    voice(name, lang, { voiceURI: `com.apple.eloquence.${lang}.${name}` }),
  ),
);
const effects = (...names) =>
  names.map((name, n) =>
    voice(name, "en-US", {
      voiceURI: `com.apple.speech.synthesis.voice.${["Albert", "BadNews", "Bells"][n]}`,
    }),
  );
const APPLE = listed(
  "Sinji/zh-HK, Meijia/zh-TW, Tingting/zh-CN, Karen/en-AU, Daniel/en-GB, Samantha/en-US, " +
    "Amélie/fr-CA, Thomas/fr-FR, Anna/de-DE, Paulina/es-MX, Mónica/es-ES, Joana/pt-PT, " +
    "Luciana/pt-BR, Majed/ar-001",
).map((v) => ({ ...v, voiceURI: `com.apple.voice.compact.${v.lang}.${v.name}` }));
const safari = (...names) =>
  [...effects(...names), ...ROBOTS, ...APPLE].map((v) => ({ ...v, default: true }));
const remote = (name, lang) => voice(name, lang, { localService: false });

const DEVICES = {
  "Safari on macOS": safari("Albert", "Bad News", "Bells"),
  "an iPhone in French": safari("Albert", "Mauvaises nouvelles", "Cloches"),
  "Chrome on a Mac in French": withDefault("Thomas", [
    ...safari("Albert", "Mauvaises nouvelles", "Cloches").map((v) => voice(v.name, v.lang)),
    remote("Google US English", "en-US"),
  ]),
  "Chrome on Android": withDefault(
    "English United States",
    listed(
      "Chinese Hong Kong/yue_HK_#Hant, Chinese Taiwan/zh_TW_#Hant, Chinese China/zh_CN_#Hans, " +
        "English Australia/en_AU, English United States/en_US, Portuguese Portugal/pt_PT, " +
        "Portuguese Brazil/pt_BR, Arabic/ar",
    ),
  ),
  "Firefox on Android": listed("HK/zho-HKG, TW/zho-TWN-f00, CN/zho-CHN-f00, US/eng-USA-f00"),
  Windows: withDefault("Microsoft Zira", [
    ...listed("Microsoft David/en-US, Microsoft Zira/en-US, Microsoft Tracy/zh-HK"),
    remote("Microsoft Xiaoxiao Online (Natural)", "zh-CN"),
    remote("Google Deutsch", "de-DE"),
  ]),
  Linux: listed(
    "Chinese (Cantonese)/yue, Chinese (Mandarin)+Half-LifeAnnouncementSystem/cmn, " +
      "Chinese (Mandarin)/cmn, English (Caribbean)/en-029, English (America)+Demonic/en-US, " +
      "English (America)/en-US, Klingon/x-piqd, Nameless/",
  ),
};

for (const [device, language, preferred, expected] of [
  ["Safari on macOS", "en", "en-US", "Samantha"],
  ["Safari on macOS", "en", "en-GB", "Daniel"],
  ["Safari on macOS", "zh", "zh-CN", "Tingting"],
  ["Safari on macOS", "zh", "zh-Hant-TW", "Meijia"],
  ["Safari on macOS", "zh", "zh-HK", "Tingting"],
  ["Safari on macOS", "es", "es-MX", "Paulina"],
  ["Safari on macOS", "es", "en-US", "Mónica"],
  ["Safari on macOS", "pt", "pt", "Luciana"],
  ["Safari on macOS", "de", "de-AT", "Anna"],
  ["Safari on macOS", "ar", "ar-EG", "Majed"],
  ["an iPhone in French", "en", "fr-FR", "Samantha"],
  ["an iPhone in French", "fr", "fr-FR", "Thomas"],
  ["Chrome on a Mac in French", "en", "fr-FR", "Samantha"],
  ["Chrome on a Mac in French", "zh", "fr-FR", "Tingting"],
  ["Chrome on Android", "zh", "en-US", "Chinese China"],
  ["Chrome on Android", "pt", "en-US", "Portuguese Brazil"],
  ["Chrome on Android", "ar", "ar-SA", "Arabic"],
  ["Firefox on Android", "zh", "zh-CN", "CN"],
  ["Firefox on Android", "en", "zh-CN", "US"],
  ["Windows", "en", "en-US", "Microsoft Zira"],
  ["Windows", "zh", "zh-HK", "Microsoft Tracy"],
  ["Windows", "zh", "zh-CN", undefined],
  ["Windows", "de", "de-DE", undefined],
  ["Linux", "zh", "zh-CN", "Chinese (Mandarin)"],
  ["Linux", "en", "en-US", "English (America)"],
])
  test(`${device} reads ${language} to a reader of ${preferred} as ${expected}`, () =>
    assert.equal(chooseVoice(DEVICES[device], language, [preferred])?.name, expected));

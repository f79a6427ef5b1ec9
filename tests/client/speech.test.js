import assert from "node:assert/strict";
import { test } from "node:test";
import { newDevice } from "./device.js";

/** A page on iOS, which ignores `speak`, with no event, until it has been called inside a tap. */
async function iPhone(name, reading = true) {
  newDevice({ read_aloud: String(reading) });
  const [page, said] = [new EventTarget(), []];
  const voices = [{ name: "Samantha", lang: "en-US", voiceURI: "", localService: true }];
  let [tapping, allowed] = [false, false];
  const speechSynthesis = Object.assign(new EventTarget(), {
    getVoices: () => voices,
    cancel() {},
    speak(words) {
      allowed ||= tapping;
      if (!allowed) return;
      said.push(words.text);
      words.onstart();
      words.onend();
    },
  });
  Object.assign(globalThis, {
    window: globalThis,
    speechSynthesis,
    document: { documentElement: { lang: "en" } },
    addEventListener: page.addEventListener.bind(page),
    SpeechSynthesisUtterance: class {
      constructor(text) {
        this.text = text;
      }
    },
  });
  const browser = { value: { languages: ["en-US"] }, configurable: true };
  Object.defineProperty(globalThis, "navigator", browser);
  function touch(isTap = true) {
    tapping = isTap;
    page.dispatchEvent(new Event("touchend"));
    tapping = false;
  }
  const { speak, unlockSpeechOnTouch } = await import(
    `../../src/volcano/web/ui/sound/speech.js?${name}`
  );
  unlockSpeechOnTouch();
  return { speak, said, touch, voices };
}

test("a prompt holds nothing up, and is said once at the first real tap", {
  timeout: 9000,
}, async () => {
  const { speak, said, touch } = await iPhone("owed");
  await speak("Old news");
  await speak("Press start");
  touch(false); // the end of a scroll
  assert.deepEqual(said, []);
  touch();
  touch();
  await speak("Roll");
  assert.deepEqual(said, ["Press start", "Roll"]);
});

test("a tap before any prompt lets the later ones be said", async () => {
  const { speak, said, touch } = await iPhone("early");
  touch();
  await speak("Roll");
  assert.deepEqual(said, ["", "Roll"]);
});

test("a prompt waits for voices that come late", async () => {
  const { speak, said, touch, voices } = await iPhone("late");
  touch();
  const own = voices.pop();
  await speak("Roll");
  voices.push(own);
  speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  assert.deepEqual(said, ["", "Roll"]);
});

test("nothing is said unless reading aloud is on", async () => {
  const { speak, said, touch } = await iPhone("off", false);
  await speak("Roll");
  touch();
  assert.deepEqual(said, []);
});

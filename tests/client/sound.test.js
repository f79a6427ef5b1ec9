import assert from "node:assert/strict";
import { mock, test } from "node:test";
import "./device.js";

const page = new EventTarget();
const param = new Proxy({}, { get: () => () => param });
class Node {
  gain = param;
  frequency = param;
  constructor(context) {
    this.context = context;
  }
  connect = (next) => next;
  start = () => speaker.notes++;
  stop() {}
}
const speaker = {
  state: "running",
  notes: 0,
  sampleRate: 1,
  currentTime: 0,
  interrupted: false,
  createBuffer: () => ({ getChannelData: () => [] }),
  async resume() {
    await null;
    if (!this.interrupted) this.state = "running";
  },
  async suspend() {
    this.state = "suspended";
  },
};
Object.assign(globalThis, {
  addEventListener: page.addEventListener.bind(page),
  AudioContext: new Proxy(class {}, { construct: () => speaker }),
  OfflineAudioContext: class {},
  GainNode: Node,
  OscillatorNode: Node,
  DynamicsCompressorNode: Node,
});
globalThis.navigator ??= {};
globalThis.document = { addEventListener() {}, documentElement: { dataset: {} } };
mock.timers.enable({ apis: ["setTimeout", "Date"] });
mock.method(performance, "now", () => Date.now());

const sound = await import("../../src/volcano/web/ui/sound/sound.js");
const { tone } = await import("../../src/volcano/web/ui/sound/synth.js");
const note = (length) => (out, at) => tone(out, at, { from: 440, length });
sound.wakeSoundOnTouch();
page.dispatchEvent(new Event("click"));

async function pass(seconds) {
  await new Promise(setImmediate);
  if (speaker.state === "running") speaker.currentTime += seconds;
  mock.timers.tick(seconds * 1000);
  return speaker.state;
}

test("the speaker dozes only once its longest sound is over, and no sound that wakes it is lost", async () => {
  sound.playSound(note(8));
  sound.playSound(note(1));
  assert.deepEqual([await pass(8), await pass(2)], ["running", "suspended"]);
  sound.playSound(note(1));
  sound.playSound(note(1));
  assert.deepEqual([speaker.notes, await pass(1), await pass(2)], [4, "running", "suspended"]);
});

test("a speaker that cannot wake gathers no backlog", async () => {
  Object.assign(speaker, { interrupted: true, notes: 0 });
  for (let n = 0; n < 9; n++) {
    sound.playSound(note(1));
    await pass(4);
  }
  assert.equal(speaker.notes, 1);
  speaker.interrupted = false;
  page.dispatchEvent(new Event("click"));
});

test("the music rests when nothing happens, and at once in a pause", async () => {
  await pass(19);
  sound.playSound(note(8), { channel: "music" });
  assert.equal(sound.isMusicWanted(), true);
  await pass(2);
  assert.equal(sound.isMusicWanted(), false);
  sound.playSound(note(0.1));
  assert.equal(sound.isMusicWanted(), true);
  sound.pauseMusic(true);
  assert.deepEqual([sound.isMusicWanted(), await pass(2)], [false, "suspended"]);
});

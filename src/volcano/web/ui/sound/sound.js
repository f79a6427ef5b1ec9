/** The speaker, and the two ingredients of every sound: a gliding tone and filtered noise. It is
 * silent until the first tap, with no backlog and a volume for each channel. */

import { keepVolume, vibration, volumeOf } from "../../state/settings.js";
import { html } from "../render.js";
import { t } from "../text.js";

/** @import {Channel} from "../../state/settings.js" */

/** @typedef {{from: number, to?: number, length: number, gain?: number, attack?: number}} Shape Hertz and seconds. */

/** @type {WeakMap<BaseAudioContext, AudioBuffer>} */
const hiss = new WeakMap();

/** When the last note of the voice that is being scheduled ends. */
let latest = 0;

/** Schedules a voice, and gives the time at which it ends.
 * @param {(out: AudioNode, at: number) => void} voice @param {AudioNode} out @param {number} at */
export function schedule(voice, out, at) {
  latest = at;
  voice(out, at);
  return latest;
}

/** Seconds before a note is due that its nodes are made. */
const LEAD = 0.2;

/**
 * Leaves a late note for later, so that a long sound is never built within one frame.
 * @param {AudioNode} out
 * @param {number} at
 * @param {Shape} shape
 * @param {() => void} build
 */
function inGoodTime({ context }, at, { length }, build) {
  latest = Math.max(latest, at + length);
  const spare = at - context.currentTime - LEAD;
  if (spare > 0 && !(context instanceof OfflineAudioContext)) setTimeout(build, spare * 1000);
  else build();
}

/** A second of white noise. @param {BaseAudioContext} context */
function hissOf(context) {
  let buffer = hiss.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = buffer.getChannelData(0);
    // At a lower rate, the same noise would crowd into fewer pitches and sound louder.
    const level = Math.sqrt(context.sampleRate / 48_000);
    for (let i = 0; i < samples.length; i++) samples[i] = (Math.random() * 2 - 1) * level;
    hiss.set(context, buffer);
  }
  return buffer;
}

/**
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} last The end of the source's chain.
 * @param {AudioParam} pitch
 * @param {AudioNode} out
 * @param {number} at
 * @param {Shape} shape
 */
function sound(source, last, pitch, out, at, { from, to = from, length, gain = 0.3, attack }) {
  pitch.value = from;
  if (to !== from) pitch.setValueAtTime(from, at).exponentialRampToValueAtTime(to, at + length);
  const envelope = new GainNode(out.context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, at)
    .linearRampToValueAtTime(gain, at + (attack ?? 0.005))
    .exponentialRampToValueAtTime(0.0001, at + length);
  last.connect(envelope).connect(out);
  source.start(at);
  source.stop(at + length);
}

/**
 * @param {AudioNode} out
 * @param {number} at
 * @param {Shape & {wave?: OscillatorType}} shape
 */
export function tone(out, at, shape) {
  inGoodTime(out, at, shape, () => {
    const oscillator = new OscillatorNode(out.context, { type: shape.wave ?? "sine" });
    sound(oscillator, oscillator, oscillator.frequency, out, at, shape);
  });
}

/**
 * @param {AudioNode} out
 * @param {number} at
 * @param {Shape & {filter?: BiquadFilterType}} shape
 */
export function noise(out, at, shape) {
  const { context } = out;
  inGoodTime(out, at, shape, () => {
    const source = new AudioBufferSourceNode(context, { buffer: hissOf(context), loop: true });
    const filter = new BiquadFilterNode(context, { type: shape.filter ?? "lowpass" });
    // Worked out for each sample, a long sweep is most of what the music costs.
    if (shape.length > 1) filter.frequency.automationRate = "k-rate";
    sound(source, source.connect(filter), filter.frequency, out, at, shape);
  });
}

/**
 * A sound, as a function that schedules it. It works offline too, which is how it is tested.
 * @typedef {(out: AudioNode, at: number) => void} Voice
 */

/** @type {({context: AudioContext} & Record<Channel, GainNode>) | null} */
let mixer = null;
let silenced = false;

/** Most of a speaker's cost is waking for each buffer, and no sound here needs more than 12 kHz. */
const THRIFTY = { latencyHint: 0.025, sampleRate: 24_000 };
/** A speaker that runs costs something even in silence, so it dozes after this long. */
const DOZE_SECONDS = 1.5;
/** Sounds are taken for this long while it wakes. Any longer, and they would be a backlog. */
const WAKING_MS = 300;
/** When each channel falls silent, on the speaker's clock. @type {Map<Channel, number>} */
const ends = new Map();
let [dozing, dozeTimer, wokenAt] = [false, 0, -Infinity];
let [musicPaused, stirredAt] = [false, -Infinity];
/** With no tap and no other sound for this long, the music rests until there is one. */
const LINGER_MS = 20_000;

export const isMusicWanted = () => !musicPaused && performance.now() - stirredAt < LINGER_MS;

/** The channels meet in a limiter, so that sounds which coincide do not clip.
 * @param {BaseAudioContext} context */
export function buildMixer(context) {
  const limiter = new DynamicsCompressorNode(context, { threshold: -9, ratio: 20, attack: 0 });
  limiter.connect(new GainNode(context, { gain: 0.7 })).connect(context.destination);
  const channel = (/** @type {Channel} */ name) => {
    const node = new GainNode(context, { gain: volumeOf(name) });
    node.connect(limiter);
    return node;
  };
  return {
    effects: channel("effects"),
    drums: channel("drums"),
    music: channel("music"),
    ambience: channel("ambience"),
  };
}

function wake() {
  if (!mixer) {
    const context = new AudioContext(THRIFTY);
    mixer = { context, ...buildMixer(context) };
    hissOf(context); // now, rather than in the middle of the first scene
    document.documentElement.dataset.sound = "awake";
  }
  stirredAt = performance.now();
  resume(mixer.context);
}

/** After a call or a locked screen, Safari leaves the context "interrupted". @param {AudioContext} context */
function resume(context) {
  if (dozing || context.state !== "running") context.resume().catch(() => {});
  if (dozing) [dozing, wokenAt] = [false, performance.now()];
  dozeAfterwards(context);
}

/** @param {AudioContext} context */
function dozeAfterwards(context) {
  const left = Math.max(context.currentTime, ...ends.values()) - context.currentTime;
  function doze() {
    if (context.state !== "running") return;
    dozing = true;
    context.suspend().catch(() => {});
  }
  clearTimeout(dozeTimer);
  dozeTimer = setTimeout(doze, (left + DOZE_SECONDS) * 1000);
}

export function wakeSoundOnTouch() {
  // iOS sends no click for a tap on plain scenery.
  for (const gesture of ["touchend", "click", "keydown"]) addEventListener(gesture, wake, true);
  document.addEventListener("visibilitychange", () => {
    if (mixer && !dozing && !document.hidden) resume(mixer.context);
  });
}

/** Silences this device while another is the table's only speaker. @param {boolean} silent */
export function silence(silent) {
  silenced = silent;
}

/**
 * @param {Voice} voice
 * @param {{channel?: Channel, after?: number}} options `after` is in seconds.
 */
export function playSound(voice, { channel = "effects", after = 0 } = {}) {
  if (silenced || !mixer || !volumeOf(channel)) return;
  const { context } = mixer;
  // Otherwise an iPhone's silent switch mutes the game. No sooner, as it stops other apps' music.
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession && audioSession.type !== "playback") audioSession.type = "playback";
  if (dozing) resume(context);
  if (context.state !== "running" && performance.now() - wokenAt > WAKING_MS) return;
  const end = schedule(voice, mixer[channel], context.currentTime + after);
  ends.set(channel, Math.max(end, ends.get(channel) ?? 0));
  if (channel === "effects" || channel === "drums") stirredAt = performance.now();
  dozeAfterwards(context);
}

/** A note that asks for the first tap. The stylesheet hides it once that has come. */
export const soundPrompt = () => html("p", { class: "sound-prompt" }, t("common.tap_for_sound"));

/** @param {Channel} channel @param {number} volume */
export function setVolume(channel, volume) {
  keepVolume(channel, volume);
  mixer?.[channel].gain.setTargetAtTime(volume, mixer.context.currentTime, 0.02);
}

/** Takes a channel away for a moment of suspense, or brings it back.
 * @param {Channel} channel @param {boolean} hushed */
export function hush(channel, hushed) {
  const [volume, ease] = hushed ? [0, 0.05] : [volumeOf(channel), 1.2];
  mixer?.[channel].gain.setTargetAtTime(volume, mixer.context.currentTime, ease);
}

/** The music stops while its game is paused, and the speaker need not wait for its last notes.
 * @param {boolean} paused */
export function pauseMusic(paused) {
  if (paused === musicPaused) return;
  musicPaused = paused;
  for (const channel of /** @type {const} */ (["music", "ambience"])) {
    hush(channel, paused);
    ends.delete(channel);
  }
  if (mixer && !dozing) dozeAfterwards(mixer.context);
}

/** Shakes the device, where it can be shaken. @param {number[]} pattern On and off, in milliseconds. */
export function buzz(...pattern) {
  if (mixer && vibration.read()) navigator.vibrate?.(pattern);
}

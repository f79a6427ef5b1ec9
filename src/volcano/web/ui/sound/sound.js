/** The speaker. It is silent until the first tap, with no backlog and a volume for each channel. */

import { keepVolume, vibration, volumeOf } from "../../state/settings.js";
import { html } from "../render.js";
import { t } from "../text.js";
import { hissOf, schedule } from "./synth.js";

/** @import {Channel} from "../../state/settings.js" */

/**
 * A sound, as a function that schedules it. It works offline too, which is how it is tested.
 * @typedef {(out: AudioNode, at: number) => void} Voice
 */

/** @type {({context: AudioContext} & Record<Channel, GainNode>) | null} */
let mixer = null;
let silenced = false;

/** Most of a speaker's cost is waking for each buffer, and no sound here needs more than 12 kHz. */
const THRIFTY = { latencyHint: 0.04, sampleRate: 24_000 };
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

/** The speaker: silent until the first tap, with no backlog and a volume for each channel. */

import { keepVolume, vibration, volumeOf } from "../../state/settings.js";
import { build, html } from "../render.js";
import { t } from "../text.js";
import { hissOf } from "./synth.js";

/** @typedef {import("../../state/settings.js").Channel} Channel */
/**
 * A sound, as a function that schedules it. It works offline too, which is how it is tested.
 * @typedef {(out: AudioNode, at: number) => void} Voice
 */

/** @type {({context: AudioContext} & Record<Channel, GainNode>) | null} */
let mixer = null;
let silenced = false;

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
    // Otherwise an iPhone's silent switch mutes the game.
    const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
    if (audioSession) audioSession.type = "playback";
    const context = new AudioContext();
    mixer = { context, ...buildMixer(context) };
    hissOf(context); // now, rather than in the middle of the first scene
    dispatchEvent(new Event("soundawake"));
  }
  resume();
}

/** After a call or a locked screen, Safari leaves the context "interrupted". */
function resume() {
  if (mixer && mixer.context.state !== "running") mixer.context.resume().catch(() => {});
}

// iOS sends no click for a tap on plain scenery.
for (const gesture of ["touchend", "click", "keydown"]) addEventListener(gesture, wake, true);
document.addEventListener("visibilitychange", () => document.hidden || resume());

/** Silences this device while another is the table's only speaker. @param {boolean} silent */
export function silence(silent) {
  silenced = silent;
}

/**
 * @param {Voice} voice
 * @param {{channel?: Channel, after?: number}} options `after` is in seconds.
 */
export function playSound(voice, { channel = "effects", after = 0 } = {}) {
  if (silenced || mixer?.context.state !== "running" || !volumeOf(channel)) return;
  voice(mixer[channel], mixer.context.currentTime + after);
}

/** A note that asks for the first tap, and goes once it has come. */
export function soundPrompt() {
  const prompt = build(
    html("p", { class: "sound-prompt", hidden: !!mixer }, t("common.tap_for_sound")),
  );
  addEventListener("soundawake", () => prompt.remove(), { once: true });
  return prompt;
}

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

/** Shakes the device, where it can be shaken. @param {number[]} pattern On and off, in milliseconds. */
export function buzz(...pattern) {
  if (mixer && vibration.read()) navigator.vibrate?.(pattern);
}

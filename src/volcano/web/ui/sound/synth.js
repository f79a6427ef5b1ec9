/** The two ingredients of every sound: a gliding tone and filtered noise. */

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
export function hissOf(context) {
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

/** What the people at this device have chosen. */
import { declare, declareEach } from "./storage.js";

/** @typedef {"effects" | "drums" | "music" | "ambience"} Channel */

/** "" follows the browser. app/boot.js reads it too, before any module can. */
export const chosenLanguage = declare("language", "");
/** It follows those who are seated: see answers.js. */
export const readAloud = declare("read_aloud", false);
export const vibration = declare("vibration", true);
/** By game: whether its lesson has been taken. */
export const guided = declareEach("guided", false);

const USUAL_VOLUMES = { effects: 0.8, drums: 0.7, music: 0.5, ambience: 0.5 };
const volumes = declare("volumes", USUAL_VOLUMES, {
  isSound: (kept) => Object.values(kept).every(Number.isFinite),
});

/** @param {Channel} channel */
export const volumeOf = (channel) => volumes.read()[channel] ?? USUAL_VOLUMES[channel];

/** @param {Channel} channel @param {number} volume */
export const keepVolume = (channel, volume) =>
  volumes.write({ ...volumes.read(), [channel]: volume });

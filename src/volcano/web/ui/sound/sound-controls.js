/** The Sound sheet's controls. */

import { keepAnswers } from "../../state/answers.js";
import { readAloud, vibration, volumeOf } from "../../state/settings.js";
import { toggle } from "../fields.js";
import { iconButton } from "../icons.js";
import { html } from "../render.js";
import { openSheet } from "../sheet.js";
import { t } from "../text.js";
import { setVolume } from "./sound.js";
import { ownVoice, speak } from "./speech.js";

/** @import {Channel} from "../../state/settings.js" */

/** @param {Channel[]} channels */
export const volumeSliders = (channels = ["effects", "drums"]) =>
  channels.map((channel) => {
    const range = { type: "range", max: 1, step: 0.1, value: volumeOf(channel) };
    const slider = html("input", {
      ...range,
      oninput: ({ target }) => setVolume(channel, target.valueAsNumber),
    });
    return html("label", { class: "slider" }, t(`common.volume.${channel}`), slider);
  });

/** They need the `prepare` of ui/fields.js. @param {() => void} redraw */
export function comfortSwitches(redraw) {
  const reading = {
    title: t("common.read_aloud"),
    note: t(`common.read_aloud.${readAloud.read() && !ownVoice() ? "none" : "note"}`),
    change(/** @type {boolean} */ on) {
      keepAnswers({ read_aloud: on });
      speak(t("common.read_aloud.note"));
      redraw();
    },
  };
  const shaking = {
    title: t("common.vibration"),
    change(/** @type {boolean} */ on) {
      vibration.write(on);
      navigator.vibrate(on ? 60 : 0);
    },
  };
  return [
    toggle(reading, readAloud.read()),
    "vibrate" in navigator && toggle(shaking, vibration.read()),
  ];
}

/** For a page with no menu. @param {() => string} line What to say once it is on. @param {() => void} redraw */
export function readAloudButton(line, redraw) {
  const on = readAloud.read();
  function flip() {
    speak("");
    keepAnswers({ read_aloud: !readAloud.read() });
    speak(line());
    redraw();
  }
  const pressed = { "aria-pressed": String(on) };
  return iconButton(on ? "sound" : "muted", t("common.read_aloud"), flip, pressed);
}

/** For a page with no menu. @param {Channel[]} [channels] */
export const soundButton = (channels) =>
  iconButton("sound", t("common.sound"), () =>
    openSheet(t("common.sound"), volumeSliders(channels)),
  );

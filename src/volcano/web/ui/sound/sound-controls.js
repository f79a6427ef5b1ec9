/** The Sound sheet's controls. */

import { recall, remember } from "../../state/storage.js";
import { toggle } from "../fields.js";
import { iconButton } from "../icons.js";
import { html } from "../render.js";
import { t } from "../text.js";
import { setVolume, volumes } from "./sound.js";
import { ownVoice, readsAloud, speak } from "./speech.js";

/** @param {import("./sound.js").Channel[]} channels */
export const volumeSliders = (channels = ["effects", "drums"]) =>
  channels.map((channel) => {
    const range = { type: "range", max: 1, step: 0.1, value: volumes[channel] };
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
    note: t(`common.read_aloud.${readsAloud() && !ownVoice() ? "none" : "note"}`),
    change(/** @type {boolean} */ on) {
      remember("read_aloud", on);
      speak(t("common.read_aloud.note"));
      redraw();
    },
  };
  const shaking = {
    title: t("common.vibration"),
    change(/** @type {boolean} */ on) {
      remember("vibration", on);
      navigator.vibrate(on ? 60 : 0);
    },
  };
  return [
    toggle(reading, readsAloud()),
    "vibrate" in navigator && toggle(shaking, recall("vibration", true)),
  ];
}

/** For a page with no menu. @param {() => string} line What to say once it is on. @param {() => void} redraw */
export function readAloudButton(line, redraw) {
  const on = readsAloud();
  function flip() {
    speak("");
    remember("read_aloud", !readsAloud());
    speak(line());
    redraw();
  }
  const pressed = { "aria-pressed": String(on) };
  return iconButton(on ? "sound" : "muted", t("common.read_aloud"), flip, pressed);
}

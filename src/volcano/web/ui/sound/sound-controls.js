/** The Sound sheet's controls. */

import { recall, remember } from "../../state/storage.js";
import { icon } from "../icons.js";
import { build, html, render } from "../render.js";
import { t } from "../text.js";
import { setVolume, volumes } from "./sound.js";
import { ownVoice, readsAloud, speak } from "./speech.js";

/** @param {import("./sound.js").Channel[]} channels */
export const volumeSliders = (channels = ["effects", "drums"]) =>
  channels.map((channel) => {
    const slider = build(
      html("input", { type: "range", max: 1, step: 0.1, value: volumes[channel] }),
    );
    slider.addEventListener("input", () => setVolume(channel, slider.valueAsNumber));
    return build(html("label", { class: "slider" }, t(`common.volume.${channel}`), slider));
  });

/** @param {string} key @param {boolean} on @param {(on: boolean) => void} changed */
function keptSwitch(key, on, changed) {
  const input = build(
    html("input", { type: "checkbox", role: "switch", class: "switch", checked: on }),
  );
  const note = build(html("small"));
  input.addEventListener("change", () => {
    remember(key, input.checked);
    changed(input.checked);
  });
  const caption = build(html("span", { class: "caption" }, t(`common.${key}`), note));
  return { element: build(html("label", { class: "setting" }, caption, input)), note };
}

/** They need ui/fields.css. */
export function comfortSwitches() {
  const reading = keptSwitch("read_aloud", readsAloud(), () => {
    explain();
    speak(t("common.read_aloud.note"));
  });
  const explain = () =>
    render(reading.note, t(`common.read_aloud.${readsAloud() && !ownVoice() ? "none" : "note"}`));
  explain();
  const shaking = keptSwitch("vibration", recall("vibration", true), (on) =>
    navigator.vibrate(on ? 60 : 0),
  );
  return "vibrate" in navigator ? [reading.element, shaking.element] : [reading.element];
}

/** For a page with no menu. @param {() => string} line What to say once it is on. */
export function readAloudButton(line) {
  const label = t("common.read_aloud");
  const button = build(
    html("button", { class: "button round", "aria-label": label, title: label }),
  );
  const show = () => {
    button.setAttribute("aria-pressed", String(readsAloud()));
    button.replaceChildren(build(icon(readsAloud() ? "sound" : "muted")));
  };
  button.addEventListener("click", () => {
    speak("");
    remember("read_aloud", !readsAloud());
    speak(line());
    show();
  });
  show();
  return button;
}

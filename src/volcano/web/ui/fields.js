/** Form controls in the games' own style. Each has a `show` that follows the table's truth. */

import { loadStyle } from "./assets.js";
import { icon, iconButton } from "./icons.js";
import { needs } from "./modules.js";
import { build, html, render, set } from "./render.js";
import { loadText, t } from "./text.js";

needs(loadText("setup"), loadStyle("ui/fields.css"));

/** @typedef {{element: HTMLElement, show: (value: any, enabled: boolean) => void}} Field */
/** @typedef {{title: string, note?: string, values: any[], label?: (value: any) => string, change: (value: any) => unknown}} FieldSpec */

let groups = 0;

/** @param {FieldSpec} spec */
const caption = ({ title, note }) =>
  build(html("span", { class: "caption" }, title, note && html("small", {}, note)));

/** @param {FieldSpec} spec @returns {Field} */
export function choice(spec) {
  const { values, label = String, change } = spec;
  const name = `choice-${groups++}`;
  const inputs = values.map((value) =>
    build(html("input", { type: "radio", name, onchange: () => change(value) })),
  );
  const segments = inputs.map((input, i) =>
    build(html("label", {}, input, html("span", {}, label(values[i])))),
  );
  return {
    element: build(
      html(
        "div",
        { class: "setting", role: "radiogroup", "aria-label": spec.title },
        caption(spec),
        html("div", { class: "segments" }, ...segments),
      ),
    ),
    show(value, enabled) {
      inputs.forEach((input, i) => {
        input.checked = values[i] === value;
        input.disabled = !enabled;
      });
    },
  };
}

/** @param {Omit<FieldSpec, "values">} spec @returns {Field} */
export function toggle(spec) {
  const input = build(html("input", { type: "checkbox", role: "switch", class: "switch" }));
  input.addEventListener("change", () => spec.change(input.checked));
  return {
    element: build(html("label", { class: "setting" }, caption({ ...spec, values: [] }), input)),
    show(value, enabled) {
      input.checked = value;
      input.disabled = !enabled;
    },
  };
}

/** @param {FieldSpec} spec @returns {Field} */
export function stepper(spec) {
  const { title, values, label = String, change } = spec;
  const output = build(html("output"));
  let place = 0;
  /** @param {number} by */
  const step = (by) => () => {
    const next = (by > 0 ? Math.floor(place) : Math.ceil(place)) + by;
    if (next in values) change(values[next]);
  };
  const less = build(iconButton("minus", t("setup.less", { title }), step(-1)));
  const more = build(iconButton("plus", t("setup.more", { title }), step(1)));
  return {
    element: build(
      html(
        "div",
        { class: "setting", role: "group", "aria-label": title },
        caption(spec),
        html("div", { class: "stepper" }, less, output, more),
      ),
    ),
    show(value, enabled) {
      place = values.indexOf(value);
      // A challenge may set a value that lies between two steps.
      if (place < 0) place = values.filter((each) => each !== null && each < value).length - 0.5;
      render(output, label(value));
      set(less, { hidden: !enabled, "aria-disabled": place <= 0 && "true" });
      set(more, { hidden: !enabled, "aria-disabled": place >= values.length - 1 && "true" });
    },
  };
}

/**
 * @param {import("./icons.js").IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export const button = (name, label, onclick) =>
  build(html("button", { type: "button", class: "button", onclick }, icon(name), label));

/**
 * A text field with its button. It empties once `submit` has succeeded.
 * @param {{label: string, action: string, most: number, value?: string}} spec
 * @param {(text: string) => Promise<boolean>} submit
 */
export function oneLineForm({ label, action, most, value }, submit) {
  const input = build(
    html("input", {
      class: "field",
      dir: "auto",
      maxlength: most,
      autocomplete: "off",
      placeholder: label,
      "aria-label": label,
      value,
    }),
  );
  let busy = false;
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    const sent = input.value;
    if ((await submit(sent)) && input.value === sent) input.value = "";
    busy = false;
  }
  const send = build(html("button", { class: "button primary" }, action));
  return build(html("form", { class: "one-line", onsubmit }, input, send));
}

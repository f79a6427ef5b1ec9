/** Form controls in the games' own style. Each drawing puts a control back to the value given. */

import { loadStyle } from "./assets.js";
import { icon, iconButton } from "./icons.js";
import { html } from "./render.js";
import { loadText, t } from "./text.js";

/** @import {Attributes, Child} from "./render.js" */

/**
 * @template Value
 * @typedef {object} Spec
 * @property {string} title
 * @property {string} [note]
 * @property {readonly Value[]} values
 * @property {(value: Value) => string} [label]
 * @property {(value: Value) => Child} [art] A picture before a choice's label.
 * @property {string} [look] One more class for a choice.
 * @property {(value: Value) => unknown} change
 */

export const prepare = () => Promise.all([loadText("setup"), loadStyle("ui/fields.css")]);

/** @param {{title: string, note?: string}} spec */
const caption = ({ title, note }) =>
  html("span", { class: "caption" }, title, note && html("small", {}, note));

/** @template Value @param {Spec<Value>} spec @param {unknown} chosen */
export function choice(spec, chosen, enabled = true) {
  const { title, values, label = String, art, look, change } = spec;
  const radio = { type: "radio", name: title, disabled: !enabled };
  const segments = values.map((value) =>
    html(
      "label",
      {},
      html("input", { ...radio, ".checked": value === chosen, onchange: () => change(value) }),
      html("span", {}, art?.(value), label(value)),
    ),
  );
  const classes = look ? `setting ${look}` : "setting";
  return html(
    "div",
    { key: title, class: classes, role: "radiogroup", "aria-label": title },
    caption(spec),
    html("div", { class: "segments" }, segments),
  );
}

/** @param {Omit<Spec<boolean>, "values">} spec @param {unknown} on */
export function toggle(spec, on, enabled = true) {
  const input = html("input", {
    type: "checkbox",
    role: "switch",
    class: "switch",
    disabled: !enabled,
    ".checked": !!on,
    onchange: ({ target }) => spec.change(target.checked),
  });
  return html("label", { key: spec.title, class: "setting" }, caption(spec), input);
}

/** @template Value @param {Spec<Value>} spec @param {Value} value */
export function stepper(spec, value, enabled = true) {
  const { title, values, label = String, change } = spec;
  let place = values.indexOf(value);
  // A challenge may set a value that lies between two steps.
  if (place < 0) place = values.filter((each) => each != null && each < value).length - 0.5;
  /** @param {"minus" | "plus"} sign @param {string} key @param {number} next */
  const step = (sign, key, next) =>
    enabled &&
    iconButton(sign, t(key, { title }), () => next in values && change(values[next]), {
      "aria-disabled": !(next in values) && "true",
    });
  return html(
    "div",
    { key: title, class: "setting", role: "group", "aria-label": title },
    caption(spec),
    html(
      "div",
      { class: "stepper" },
      step("minus", "setup.less", Math.ceil(place) - 1),
      html("output", {}, label(value)),
      step("plus", "setup.more", Math.floor(place) + 1),
    ),
  );
}

/**
 * @param {import("./icons.js").IconName} name
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} [more]
 */
export const button = (name, label, onclick, more) =>
  html("button", { type: "button", class: "button", onclick, ...more }, icon(name), label);

/** @param {Attributes} attributes */
export const textField = (attributes) =>
  html("input", { class: "field", dir: "auto", autocomplete: "off", ...attributes });

/** One that shows its label while it is empty.
 * @param {string} label @param {number} most @param {Attributes} [more] */
export const labelledField = (label, most, more) =>
  textField({ maxlength: most, placeholder: label, "aria-label": label, ...more });

/** The forms whose text is on its way. @type {WeakSet<Element>} */
const sending = new WeakSet();

/** A form's `onsubmit`, which sends once at a time.
 * @param {(field: HTMLInputElement) => Promise<unknown>} send Is given its first control. */
export const submitting =
  (send) => async (/** @type {SubmitEvent & {target: HTMLFormElement}} */ event) => {
    const form = event.target;
    event.preventDefault();
    if (sending.has(form)) return;
    sending.add(form);
    await send(/** @type {HTMLInputElement} */ (form.elements[0]));
    sending.delete(form);
  };

/**
 * A text field with its button. Drawing leaves what is typed alone, and success empties it.
 * @param {{label: string, action: string, most: number} & Attributes} spec The rest is the field's.
 * @param {(text: string) => Promise<boolean>} submit
 */
export function oneLineForm({ label, action, most, ...more }, submit) {
  const onsubmit = submitting(async (field) => {
    const sent = field.value;
    if ((await submit(sent)) && field.value === sent) field.value = "";
  });
  return html(
    "form",
    { class: "one-line", onsubmit },
    labelledField(label, most, more),
    html("button", { class: "button primary" }, action),
  );
}

/** Asking someone what they are called. */

import { lastName } from "../../../state/settings.js";
import { oneLineForm, prepare } from "../../../ui/fields.js";
import { needs } from "../../../ui/modules.js";
import { build, html } from "../../../ui/render.js";
import { t } from "../../../ui/text.js";

needs(prepare());

/**
 * @param {import("../room.js").Room} room
 * @param {string} action
 * @param {(name: string) => Promise<boolean>} submit
 * @param {string} [suggestion]
 */
export function nameForm(room, action, submit, suggestion) {
  const value = suggestion ?? room.typedName ?? room.table.name ?? lastName.read();
  const spec = { label: t("setup.your_name"), action, most: room.offer.name_length, value };
  const form = build(
    oneLineForm(spec, async (typed) => {
      const name = typed.trim();
      if (!(await submit(name))) return false;
      if (name) lastName.write(name);
      room.typedName = null;
      return false; // the name stays, in case it is needed again
    }),
  );
  form.addEventListener("input", ({ target }) => {
    room.typedName = /** @type {HTMLInputElement} */ (target).value;
  });
  return form;
}

/** @param {import("../room.js").Room} room */
export const nameField = ({ offer }) =>
  build(
    html("input", {
      class: "field",
      dir: "auto",
      maxlength: offer.name_length,
      autocomplete: "off",
    }),
  );

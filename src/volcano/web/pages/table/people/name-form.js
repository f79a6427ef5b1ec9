/** Asking someone what they are called. */

import { currentPlayer } from "../../../state/progress.js";
import { oneLineForm, textField } from "../../../ui/fields.js";
import { t } from "../../../ui/text.js";

/** @import {Visit} from "../visit.js" */

/**
 * @param {Visit} visit
 * @param {string} action
 * @param {(name: string) => Promise<boolean>} submit
 * @param {string} [suggestion]
 */
export function nameForm(visit, action, submit, suggestion) {
  const { typedName, table, offer } = visit.state;
  const spec = {
    label: t("setup.your_name"),
    action,
    most: offer.name_length,
    value: suggestion ?? typedName ?? table.name ?? currentPlayer().name ?? "",
    oninput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
      visit.apply({ type: "name_typed", name: target.value }),
  };
  return oneLineForm(spec, async (typed) => {
    if (await submit(typed.trim())) visit.apply({ type: "name_typed", name: null });
    return false; // the name stays, in case it is needed again
  });
}

/** Makes fields for names that the table has. Each shows what is typed until the table has answered.
 * @param {Visit} visit */
export function nameFields(visit) {
  /** @type {Map<number, string>} */
  const drafts = new Map();
  /** @param {{id: number, name: string, label: string}} spec @param {(name: string) => Promise<boolean>} rename */
  return ({ id, name, label }, rename) =>
    textField({
      maxlength: visit.state.offer.name_length,
      "aria-label": label,
      ".value": drafts.get(id) ?? name,
      onfocus: ({ target }) => target.select(),
      oninput: ({ target: { value } }) =>
        value === name ? drafts.delete(id) : drafts.set(id, value),
      async onchange({ target: { value } }) {
        await rename(value);
        if (drafts.get(id) === value) drafts.delete(id);
        visit.redraw();
      },
    });
}

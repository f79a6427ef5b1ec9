/** The question about an option that is remembered for each person. */

import { choice } from "../../ui/fields.js";
import { picture } from "../../ui/render.js";
import { t } from "../../ui/text.js";
import { aboutGame } from "./about.js";

/** It needs the `prepare` of about.js and ui/fields.js, and the text of the game's options.
 * @param {string} game @param {string} name @param {unknown} chosen @param {(value: string) => unknown} change */
export function personalQuestion(game, name, chosen, change, enabled = true) {
  const { pictures = {} } = aboutGame(game).personal?.[name] ?? {};
  /** @type {import("../../ui/fields.js").Spec<string>} */
  const spec = {
    title: t(`${game}_options.${name}`),
    look: "pictured",
    values: Object.keys(pictures),
    label: (context) => t(`${game}_options.${name}.value`, { context }),
    art: (value) => picture("0 0 64 40", pictures[value]),
    change,
  };
  return choice(spec, chosen, enabled);
}

/** The one question of set-up: who is playing? */

import { readAloud } from "../../state/settings.js";
import { choice, prepare } from "../../ui/fields.js";
import { needs } from "../../ui/modules.js";
import { picture } from "../../ui/render.js";
import { t } from "../../ui/text.js";

needs(prepare());

/** @type {(x: number, size: number, seat: number) => string} */
const figure = (x, size, seat) =>
  `<g transform="translate(${x} 38) scale(${size})" fill="var(--seat-${seat})" stroke="#2a170d" stroke-width="2"><path d="M-10 0q0-19 10-19T10 0z"/><circle cy="-26" r="8"/><path d="M-3-28v2m6-2v2m-6 3q3 2 6 0" fill="none" stroke-width="1.5" stroke-linecap="round"/></g>`;

/** @type {Record<string, string>} */
const PICTURES = {
  young: figure(22, 0.72, 0) + figure(42, 0.64, 2),
  family: figure(14, 1, 1) + figure(50, 0.95, 5) + figure(32, 0.68, 0),
  printed: `<g stroke="#2a170d" stroke-width="2" stroke-linejoin="round"><path d="M32 10Q22 4 10 7v28q12-3 22 3 10-6 22-3V7q-12-3-22 3z" fill="#fff4dc"/><path d="M32 10v28M15 14h11m-11 6h11m-11 6h8" fill="none"/><path d="M36 28l5-13h4l5 13z" fill="#ff6a2b"/></g>`,
};

/** @param {unknown} chosen @param {(pace: string) => unknown} change */
export function paceQuestion(chosen, change, enabled = true) {
  /** @type {import("../../ui/fields.js").Spec<string>} */
  const spec = {
    title: t("setup.pace"),
    look: "pace",
    values: Object.keys(PICTURES),
    label: (pace) => t(`common.pace.${pace}`),
    art: (pace) => picture("0 0 64 40", PICTURES[pace]),
    change(pace) {
      readAloud.write(pace === "young");
      change(pace);
    },
  };
  return choice(spec, chosen, enabled);
}

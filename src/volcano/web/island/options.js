/** The island's part of the set-up page. */
import { clockText, t } from "../base/text.js";

const FIRST_COUNTDOWN = 480_000;

/** @type {import("../shell/games.js").Setup} */
export const SETUP = {
  seats: [1, 4],
  rivals: false,
  house: ["drums_only"],
  fields: [
    {
      name: "level",
      kind: "choice",
      values: ["easy", "tricky", "freaky", "ultimate"],
      label: (level) => t("setup.island.levels", { level }),
      read: ({ level = "easy" }) => level,
      write: (level) => ({ level }),
    },
    {
      name: "time_scale",
      kind: "stepper",
      values: [0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 3, 5, 10, null],
      label: (scale) =>
        scale === null ? t("setup.island.no_clock") : clockText(FIRST_COUNTDOWN * scale),
      read: ({ time_scale = 1 }) => time_scale,
      write: (time_scale) => ({ time_scale }),
    },
    {
      name: "board",
      kind: "choice",
      values: ["Ember Isle", "Starfish Reef"],
      file: true,
      read: ({ board }) => board?.name ?? "Ember Isle",
      write: (board) => ({ board }),
    },
  ],
};

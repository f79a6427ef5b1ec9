/** Each mover's far goal in the game that this device played last, kept through a reload. */
import { recall, remember } from "../../../state/storage.js";

const FORMAT = 1;

/** @typedef {ReturnType<typeof createFlags>} Flags */

export function createFlags() {
  /** Lessons and replays have no id. @type {string | undefined} */
  let game;
  /** By seat. @type {Record<number, string | undefined>} */
  let goals = {};

  return {
    /** @param {string | undefined} id */
    turnTo(id) {
      if (id === game) return;
      /** @type {any} */
      const kept = recall("flags", {});
      game = id;
      goals = { ...(kept.format === FORMAT && kept.game === id && kept.goals) };
    },
    goalOf: (/** @type {number} */ seat) => goals[seat] ?? "",
    /** @param {number} seat @param {string} [goal] With none, the flag is taken up. */
    plant(seat, goal) {
      if (goals[seat] === goal) return;
      goals[seat] = goal;
      if (game) remember("flags", { format: FORMAT, game, goals });
    },
  };
}

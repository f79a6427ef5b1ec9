/** Each mover's far goal in the game that this device played last, kept through a reload. */
import { declare } from "../../../state/storage.js";

const keptFlags = declare("flags", { game: "", goals: {} }, { format: 1 });

export function createFlags() {
  /** Lessons and replays have no id. @type {string | undefined} */
  let game;
  /** By seat. @type {Record<number, string | undefined>} */
  let goals = {};

  return {
    /** @param {string | undefined} id */
    turnTo(id) {
      if (id === game) return;
      const kept = keptFlags.read();
      game = id;
      goals = kept.game === id ? { ...kept.goals } : {};
    },
    goalOf: (/** @type {number} */ seat) => goals[seat] ?? "",
    /** @param {number} seat @param {string} [goal] With none, the flag is taken up. */
    plant(seat, goal) {
      if (goals[seat] === goal) return;
      goals[seat] = goal;
      if (game) keptFlags.write({ game, goals });
    },
  };
}

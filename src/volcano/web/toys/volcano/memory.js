/** The toy as the device keeps it. Every tab is the same volcano. */
import { declare } from "../../state/storage.js";
import { PACES } from "./clock.js";
import { SLOTS } from "./toy.js";

/** @import {Entry, Toy} from "./toy.js" */

const FORMAT = 1;

/** @param {Entry} entry */
const isEntry = (entry) =>
  Number.isFinite(entry.at) &&
  (entry.do === "press"
    ? [undefined, ...Object.keys(PACES)].includes(entry.pace)
    : entry.do === "place" && SLOTS.includes(entry.slot));

const game = declare("alone", /** @type {{log: Entry[]} | null} */ ({ log: [] }), {
  format: FORMAT,
  isSound: ({ log }) => log.every(isEntry),
});
const undos = declare("alone.undone", /** @type {{format: number, log: Entry[]}[]} */ ([]), {
  isSound: (all) => all.every(({ format, log }) => format === FORMAT && log.every(isEntry)),
});
export const drumsOnly = declare("alone.drums_only", false);

/** Undefined if it is damaged or of a later format. @returns {Toy | undefined} */
export function storedToy() {
  const [log, undone] = [game.read(null)?.log, undos.read().map((each) => each.log)];
  return log && { log, undone };
}

/** @param {Toy} toy */
export function keepToy({ log, undone }) {
  game.write({ log });
  undos.write(undone.map((each) => ({ format: FORMAT, log: each })));
}

/** @param {() => void} changed @param {AbortSignal} signal */
export function watchToy(changed, signal) {
  for (const kept of [game, undos]) kept.watch(changed, signal);
}

/** The layouts chosen on this device this round: a reload loses none, and is no way to peek. */

import { EDITION, siteUrl } from "../../../net/site.js";
import { recall, remember } from "../../../state/storage.js";

/** @typedef {import("./view.js").Moment} Moment */
/** @typedef {{layout: import("./view.js").Secret[], hidden: boolean}} Draft */

const FORMAT = 1;
// The static edition has the table's code in the query, and each host spells the path its own way.
const isStatic = EDITION === "static";
const path = isStatic ? new URL(siteUrl("t/")).pathname : location.pathname;
const key = () => `drafts.${path}${isStatic ? location.search : ""}`;
// Earlier releases kept only the number of the round that was last hidden here.
const hiddenEarlier = recall(`hid.${path}`, 0);

/** @param {Moment} moment @returns {Record<number, Draft | undefined>} */
function draftsOf({ frame, view }) {
  /** @type {any} */
  const kept = recall(key(), {});
  const current = kept.format === FORMAT && kept.game === frame.id && kept.round === view.round;
  return current ? (kept.seats ?? {}) : {};
}

/** @param {Moment} moment @param {number} seat */
export const draftOf = (moment, seat) => draftsOf(moment)[seat];

/** @param {Moment} moment @param {number} seat @param {Draft} draft */
export function keepDraft(moment, seat, draft) {
  const { frame, view } = moment;
  const seats = { ...draftsOf(moment), [seat]: draft };
  if (frame.id) remember(key(), { format: FORMAT, game: frame.id, round: view.round, seats });
}

/** Whether a bot or another device hid these, so that their owner never saw them here.
 * @param {Moment} moment @param {number} seat @param {string[]} tiles */
export function hiddenElsewhere(moment, seat, tiles) {
  const draft = draftOf(moment, seat);
  if (!moment.frame.id) return false;
  return draft
    ? !draft.hidden || `${draft.layout}` !== `${tiles}`
    : hiddenEarlier !== moment.view.round;
}

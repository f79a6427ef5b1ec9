/** The layouts chosen on this device this round: a reload loses none, and is no way to peek. */

import { edition, siteUrl } from "../../../net/site.js";
import { declareEach } from "../../../state/storage.js";

/** @import {Moment} from "./moment.js" */
/** @typedef {{layout: import("../types.js").Tile[], hidden: boolean}} Draft */

const keptDrafts = declareEach(
  "drafts",
  { game: "", round: 0, seats: /** @type {Record<number, Draft | undefined>} */ ({}) },
  { format: 1, isSound: ({ seats }) => seats },
);
/** Earlier releases kept only the number of the round that was last hidden here. */
const lastHidden = declareEach("hid", 0);

// The static edition has the table's code in the query, and each host spells the path its own way.
const path = () => (edition.hasServer ? location.pathname : new URL(siteUrl("t/")).pathname);
const drafts = () => keptDrafts(path() + (edition.hasServer ? "" : location.search));

/** @param {Moment} moment */
function draftsOf({ frame, view }) {
  const { game, round, seats } = drafts().read();
  return game === frame.id && round === view.round ? seats : {};
}

/** @param {Moment} moment @param {number} seat */
export const draftOf = (moment, seat) => draftsOf(moment)[seat];

/** @param {Moment} moment @param {number} seat @param {Draft} draft */
export function keepDraft(moment, seat, draft) {
  const { frame, view } = moment;
  const seats = { ...draftsOf(moment), [seat]: draft };
  if (frame.id) drafts().write({ game: frame.id, round: view.round, seats });
}

/** Whether a bot or another device hid these, so that their owner never saw them here.
 * @param {Moment} moment @param {number} seat @param {string[]} tiles */
export function hiddenElsewhere(moment, seat, tiles) {
  const draft = draftOf(moment, seat);
  if (!moment.frame.id) return false;
  return draft
    ? !draft.hidden || `${draft.layout}` !== `${tiles}`
    : lastHidden(path()).read() !== moment.view.round;
}

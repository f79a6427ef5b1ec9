/** A record, turned by the rules into frames that a stage can show. */

import { call } from "../../net/api.js";
import { siteUrl } from "../../net/site.js";
import { detailed } from "../../state/game.js";
import { prepared } from "../../ui/assets.js";
import { stockNames } from "../../ui/text.js";

/** With each event's details joined to it. @typedef {import("../../net/frames.js").Replay} Replay */

// The server may have other records to review first.
const STUDY_MS = 180_000;

/**
 * @param {string | Blob} record
 * @param {number} [seat] Whose views to add, in place of the review.
 * @returns {Promise<Replay>}
 */
export async function replayOf(record, seat) {
  /** @type {Replay} */
  const replay = await call(seat === undefined ? "replay" : `replay?seat=${seat}`, record, {
    patience: STUDY_MS,
  });
  for (const frame of replay.frames) frame.events = detailed(frame);
  const stock = await stockNames(replay.stock);
  replay.names = replay.names.map((name) => stock.get(name) ?? name);
  for (const each of replay.earlier ?? []) each.name = stock.get(each.name) ?? each.name;
  return replay;
}

/** Who had the seats when an entry, from 0, was made. @param {Replay} replay @param {number} entry */
export function namesAt({ names, earlier = [] }, entry) {
  const later = earlier.filter(({ until }) => entry < until).sort((a, b) => a.until - b.until);
  return names.map((name, seat) => later.find((each) => each.seat === seat)?.name ?? name);
}

/** @param {Replay["frames"]} frames @param {number} entries */
export const pastOf = (frames, entries) =>
  frames.slice(0, entries + 1).flatMap(({ events }) => events);

/** With all that it needs to show any moment. @param {string} game @param {Replay | Promise<Replay>} replay */
export async function loadStage(game, replay) {
  /** @type {import("../../ui/stage.js").GameModule} */
  const { mount, prepareFor } = await prepared(import(siteUrl(`games/${game}/game.js`)));
  const { frames } = await replay;
  await prepareFor?.(frames[frames.length - 1].view);
  return mount;
}

/** A table at which nothing can be done. @type {import("../../ui/stage.js").Table} */
export const STILL_TABLE = {
  act: async () => false,
  status() {},
  missed() {},
  tell() {},
  reset: null,
  skip: null,
  point: null,
  request: null,
};

/** A record, turned by the rules into frames that a stage can show. */

import { call } from "../../net/api.js";
import { siteUrl } from "../../net/site.js";
import { detailed } from "../../state/game.js";
import { prepared } from "../../ui/assets.js";
import { loadText, stockNames } from "../../ui/text.js";

/** @import {View} from "../../net/frames.js" */
/** With each event's details joined to it. @typedef {import("../../net/frames.js").Replay} Replay */

// The server may have other records to review first.
export const STUDY_MS = 180_000;

/**
 * @param {string | Blob} record
 * @param {number} [seat] Whose views to add, in place of the review.
 * @returns {Promise<Replay>}
 */
export async function replayOf(record, seat) {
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

/** A stage that can show it can show any moment before. @param {Replay} replay */
export const lastView = ({ frames }) => frames[frames.length - 1].view;

/** With all that it needs to show that view. @param {string} game @param {View | Promise<View>} view */
export async function loadStage(game, view) {
  /** @type {import("../../ui/stage.js").GameModule} */
  const { mount, prepareFor } = await prepared(import(siteUrl(`games/${game}/game.js`)));
  const shown = await view;
  await prepareFor?.(shown);
  return mount;
}

/** @param {string} game @returns {Promise<import("../../ui/stage.js").ReviewModule>} */
export async function loadReview(game) {
  const loading = prepared(import(siteUrl(`games/${game}/review/review.js`)));
  return (await Promise.all([loading, loadText(game, `${game}_coach`)]))[0];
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

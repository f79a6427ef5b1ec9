/** What people have been asked once, and shown once. Most functions are about those who are seated. */

import { seated } from "./company.js";
import { change, MOST_GROUPS, MOST_MARKS, progress, withId, withIds } from "./progress.js";
import { readAloud } from "./settings.js";
import { declare } from "./storage.js";

/** @import {Group, Player} from "./progress.js" */

/** @param {Group} group @param {Player[]} players */
function isOf(group, players) {
  const members = withIds(group.players);
  const isThere = (/** @type {Player} */ { id }) => players.some((each) => each.id === id);
  return members.length > 1 && members.length === players.length && members.every(isThere);
}

/**
 * What they answered together, or else the gentlest of their own answers. It is null, and they
 * should be asked, if someone who has never answered might need a gentler one.
 * @template Value
 * @param {string} name @param {Value[]} values The gentlest first.
 * @returns {Value | null}
 */
export function answerOf(name, values, players = seated()) {
  const group = progress().groups?.find((each) => isOf(each, players));
  const known = (/** @type {Group | Player | undefined} */ from) =>
    values.indexOf(/** @type {Value} */ (from?.[name]));
  if (known(group) >= 0) return values[known(group)];
  const own = players.map(known);
  return own.includes(0) ? values[0] : (values[Math.min(...own)] ?? null);
}

/** An answer given together stays with the group, so that a child's pace does not become the parent's.
 * @param {Record<string, unknown>} answers */
export function keepAnswers(answers, players = seated()) {
  const ids = players.map(({ id }) => id);
  change((everyone, kept) => {
    if (ids.length < 2) return Object.assign(withId(everyone, ids[0]) ?? {}, answers);
    const same = kept.groups?.find((each) => isOf(each, players));
    const others = kept.groups?.filter((each) => each !== same) ?? [];
    kept.groups = [{ ...same, players: ids, ...answers }, ...others].slice(0, MOST_GROUPS);
  });
  if ("read_aloud" in answers) followReading();
}

/** A table has changed its answer. Whoever had another of their own, as a guest may, keeps it.
 * @param {string} name @param {unknown[]} values @param {unknown} before @param {unknown} now */
export function followChange(name, values, before, now) {
  const isChange = before !== now && [before, now].every((each) => values.includes(each));
  if (isChange && (answerOf(name, values) ?? before) === before) keepAnswers({ [name]: now });
}

/** What is set for one person by name counts at every table, whatever was answered there.
 * @param {Player} person @param {Record<string, unknown>} answers */
export function setFor(person, answers) {
  change((everyone, { groups = [] }) => {
    for (const group of groups)
      if (withIds(group.players, everyone).some(({ id }) => id === person.id))
        for (const name in answers) delete group[name];
  });
  keepAnswers(answers, [person]);
}

/** Sets the device's reading aloud by those who are seated. */
export function followReading() {
  const wanted = answerOf("read_aloud", [true, false]) ?? false;
  if (readAloud.read() !== wanted) readAloud.write(wanted);
}

/** The games whose introduction has been shown. */
const introduced = declare("introduced", /** @type {string[]} */ ([]));
export const wantsTips = declare("tips", true);

/** @param {string} game */
export const wasIntroduced = (game) => introduced.read().includes(game);

/** @param {string} game */
export const noteIntroduced = (game) =>
  introduced.write([...new Set([...introduced.read(), game])]);

/** To all who are seated. @param {string} game @param {string} topic */
export const wasTaught = (game, topic) =>
  seated().every(({ tips }) => tips?.includes(`${game}.${topic}`));

/** @param {string} game @param {string} topic With the game's name, up to 40 characters. */
export function noteTaught(game, topic) {
  const ids = seated().map(({ id }) => id);
  change((everyone) => {
    for (const player of withIds(ids, everyone))
      player.tips = [...new Set([...(player.tips ?? []), `${game}.${topic}`])].slice(-MOST_MARKS);
  });
}

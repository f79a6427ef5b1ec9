/** Bringing a progress file's players together with this device's. Nothing is ever taken away. */

import { passOnCredit } from "./credit.js";
import { choosePlayer, currentPlayer, nameOf, sameName, withId } from "./household.js";
import { change, keptFiles, keptProgress, MOST_FILES, MOST_PLAYERS, progress } from "./progress.js";

/** @import {Player, Progress} from "./progress.js" */

/** With no more results than this, a device is taken for its owner's new one. */
const FIRST_EVENING = 3;

/** Keeps the better of each two results, and the name and options that were chosen here.
 * @param {Player} own @param {Player} other */
function absorb(own, other) {
  for (const [challenge, theirs] of Object.entries(other.results)) {
    const ours = own.results[challenge] ?? theirs;
    own.results[challenge] = {
      stars: Math.max(ours.stars, theirs.stars),
      tries: Math.max(ours.tries, theirs.tries),
      ...(ours.unfinished && theirs.unfinished && { unfinished: true }),
    };
  }
  for (const field of Object.keys(other)) own[field] ??= other[field];
}

/** One takes the other's id, so that the same file finds them again.
 * @param {Player[]} players @param {Player} own @param {Player} arrived */
function join(players, own, arrived) {
  absorb(own, arrived);
  own.id = arrived.id;
  players.splice(players.indexOf(arrived), 1);
}

/** @param {Player} player */
const isBlank = ({ name, results }) => !name && !Object.keys(results).length;

/**
 * Null, with nothing changed, if there would be too many players or files. `doubt` names someone
 * here who may be one of those who arrived, which only a person can tell.
 * @param {Progress} loaded
 * @returns {{doubt: {own: Player, among: Player[]} | null} | null}
 */
export function merge(loaded) {
  const here = progress();
  const { players } = here;
  const chosen = currentPlayer(players);
  const unmatched = new Set(players);
  /** @type {Player[]} */
  const strangers = [];
  for (const arriving of structuredClone(loaded.players)) {
    const same =
      withId(players, arriving.id) ??
      players.find((each) => sameName(arriving.name, each.name)) ??
      [...unmatched].find((each) => sameName(arriving.name, nameOf(each)));
    if (same) absorb(same, arriving);
    else strangers.push(arriving);
    if (same) unmatched.delete(same);
  }
  // Two people with different names of their own are two people.
  const couldBe = (/** @type {Player} */ own) =>
    strangers.filter((other) => (!own.name || !other.name) && (isBlank(own) || !isBlank(other)));
  const own = [chosen, ...players].find((each) => unmatched.has(each) && couldBe(each).length);
  const among = own ? couldBe(own) : [];
  const alone = players.length === 1 && among.length === 1;
  const isNew = own && Object.keys(own.results).length <= FIRST_EVENING;
  const sure = isNew && (isBlank(own) || (alone && !(nameOf(own) && among[0].name)));
  const oldId = own?.id;
  players.push(...strangers);
  if (sure) join(players, own, among[0]);

  if (players.length > MOST_PLAYERS) return null;
  for (const list of Object.keys(loaded).filter((field) => field !== "players")) {
    const both = [...keptFiles(list, here), ...keptFiles(list, loaded)];
    const files = [...new Map(both.map((file) => [JSON.stringify(file), file])).values()];
    if (files.length > MOST_FILES) return null;
    if (files.length) here[list] = files;
  }
  keptProgress.write(here);
  choosePlayer(chosen.id);
  if (sure && oldId) passOnCredit(oldId, own.id);
  return { doubt: own && !sure ? { own, among } : null };
}

/** The answer to a doubt: these two are one person. @param {string} ownId @param {string} arrivedId */
export function unite(ownId, arrivedId) {
  const wasChosen = currentPlayer().id === ownId;
  change((players) => {
    const [own, arrived] = [ownId, arrivedId].map((id) => withId(players, id));
    if (own && arrived) join(players, own, arrived);
  });
  passOnCredit(ownId, arrivedId);
  if (wasChosen) choosePlayer(arrivedId);
}

/**
 * Each person's finished games. The latest are kept one by one, and the rest as totals. Each source,
 * which is one set of people playing together on one device, numbers its games and has totals of its
 * own that say how far they reach. So copies of a person, or two who played together, can be merged
 * however often, and each game counts once.
 */

/** What is read of a player. @typedef {{history?: Record<string, History>}} Player */
/**
 * @typedef {object} Played
 * @property {string} id The same for all who played it.
 * @property {string} source
 * @property {number} n Rises with each game of its source.
 * @property {number} at When it ended, in seconds since 1970.
 * @property {boolean} won
 * @property {Record<string, boolean>} others Whether each won: `bot:LEVEL`, `id:PLAYER` or `name:GUEST`.
 * @property {number} [score]
 * @property {number} [weight]
 * @property {Record<string, number[]>} [habits] The times and the chances of each.
 */
/**
 * @typedef {object} Totals
 * @property {number} through The `n` of the last game in them.
 * @property {number} played
 * @property {number} won
 * @property {Record<string, number[]>} others Games with each, this person's wins in them, and the other's.
 * @property {Record<string, number[]>} months Games with a score, their weight, and their mean score.
 */
/** Of one game. A file may give a source's `through` alone, if its totals are in another's.
 * @typedef {{games: Played[], totals: Record<string, Totals | number>}} History */

// As in volcano/rooms/progress.py.
export const MOST_GAMES = 100;
const [MOST_OTHERS, MOST_MONTHS] = [60, 240];
const FEW_GAMES = 6;
/** At a club, the sets of people would otherwise outgrow the storage. */
export const MOST_SOURCES = 32;
/** A habit is how someone plays lately. */
const HABIT_GAMES = 20;

/** @returns {Totals} */
const noTotals = () => ({ through: 0, played: 0, won: 0, others: {}, months: {} });

/** @param {Totals | number | undefined} totals */
const reachOf = (totals = 0) => (typeof totals === "number" ? totals : totals.through);

/** @param {History} history */
const allTotals = ({ totals }) => Object.values(totals).filter((each) => typeof each === "object");

/** @param {Played} game @returns {Totals} */
function asTotals({ n, at, won, others, score, weight = 0 }) {
  const month = new Date(at * 1000).toISOString().slice(0, 7);
  const met = Object.entries(others).map(([who, theyWon]) => [who, [1, +won, +theyWon]]);
  const months = score === undefined ? {} : { [month]: [1, weight, score] };
  return { through: n, played: 1, won: +won, others: Object.fromEntries(met), months };
}

/** @param {number} value */
const rounded = (value) => Math.round(value * 100) / 100;

/** @param {number[]} one @param {number[]} other */
function bothMonths([games, weight, score], [more, itsWeight, itsScore]) {
  const mean = score + (itsScore - score) * (itsWeight / (weight + itsWeight) || 0);
  return [games + more, rounded(weight + itsWeight), rounded(mean)];
}

/** @param {Totals} sum @param {Totals} more */
function add(sum, more) {
  sum.played += more.played;
  sum.won += more.won;
  for (const [who, counts] of Object.entries(more.others))
    sum.others[who] = counts.map((count, place) => count + (sum.others[who]?.[place] ?? 0));
  for (const [month, marks] of Object.entries(more.months))
    sum.months[month] = sum.months[month] ? bothMonths(sum.months[month], marks) : marks;
  return sum;
}

/** The guests who were met least give way. The oldest months, and those with few games, join the
 * next. @param {Totals} totals */
function keepSmall({ others, months }) {
  const isGuest = (/** @type {string} */ who) => +who.startsWith("name:");
  const met = Object.keys(others).sort(
    (a, b) => isGuest(a) - isGuest(b) || others[b][0] - others[a][0],
  );
  for (const who of met.slice(MOST_OTHERS)) delete others[who];
  const oldest = Object.keys(months).sort();
  for (const [place, month] of oldest.slice(0, -1).entries()) {
    const next = oldest[place + 1];
    const isThin = months[month][0] < FEW_GAMES && next.startsWith(month.slice(0, 4));
    if (!isThin && place >= oldest.length - MOST_MONTHS) continue;
    months[next] = bothMonths(months[next], months[month]);
    delete months[month];
  }
}

/** @param {History} history */
function fold(history) {
  const { totals } = history;
  const games = history.games.filter(({ source, n }) => n > reachOf(totals[source]));
  games.sort((a, b) => a.n - b.n || (a.source < b.source ? -1 : 1));
  while (games.length > MOST_GAMES) {
    const [game] = games.splice(0, 1);
    const before = totals[game.source];
    const sum = typeof before === "object" ? before : noTotals();
    // Two who were merged may have played it on a device each.
    if (!games.some(({ id }) => id === game.id)) add(sum, asTotals(game));
    totals[game.source] = { ...sum, through: game.n };
  }
  for (const game of games.filter(({ habits }) => habits).slice(0, -HABIT_GAMES))
    delete game.habits;
  history.games = games;
  allTotals(history).forEach(keepSmall);
}

/** @param {Player} player @param {string} game @returns {History} */
function opened(player, game) {
  player.history ??= {};
  player.history[game] ??= { games: [], totals: {} };
  return player.history[game];
}

/** @param {Player} player @param {string} game @param {string} id */
const findGame = ({ history }, game, id) => history?.[game]?.games.find((each) => each.id === id);

/** @param {Player} player @param {string} game @param {string} source */
export function hasRoomFor(player, game, source) {
  const { games, totals } = opened(player, game);
  const sources = new Set([...Object.keys(totals), ...games.map((each) => each.source)]);
  return sources.has(source) || sources.size < MOST_SOURCES;
}

/** @param {Player} player @param {string} game @param {Omit<Played, "n">} played */
export function addGame(player, game, played, now = Date.now()) {
  if (findGame(player, game, played.id)) return;
  const history = opened(player, game);
  const own = history.games.flatMap(({ source, n }) => (source === played.source ? n : []));
  const last = Math.max(reachOf(history.totals[played.source]), ...own);
  // By the clock, so that it goes on rising for someone who is forgotten and loaded again.
  history.games.push({ ...played, n: Math.max(last + 1, Math.floor(now / 1000)) });
  fold(history);
}

/** @param {Player} player @param {string} game @param {string} id
 * @param {import("../net/frames.js").Marks} marks */
export function markGame(player, game, id, { score, weight, habits }) {
  const played = findGame(player, game, id);
  if (!played) return;
  const counts = Object.entries(habits).map(([name, { times, chances }]) => [
    name,
    [times, chances],
  ]);
  Object.assign(played, { score, weight: rounded(weight), habits: Object.fromEntries(counts) });
  fold(opened(player, game));
}

/** Of two copies of a source's totals, whether the first is the newer.
 * @param {Totals | number} one @param {Totals | number | undefined} other */
function isNewer(one, other) {
  if (other === undefined || reachOf(one) !== reachOf(other)) return reachOf(one) > reachOf(other);
  return typeof one === "number" || (typeof other !== "number" && one.played > other.played);
}

/** @param {Player} own @param {Player} other */
export function absorbHistory(own, other) {
  for (const [game, theirs] of Object.entries(structuredClone(other.history ?? {}))) {
    const ours = opened(own, game);
    for (const [source, totals] of Object.entries(theirs.totals))
      if (isNewer(totals, ours.totals[source])) ours.totals[source] = totals;
    for (const played of theirs.games) {
      const same = ours.games.find(
        ({ source, id }) => source === played.source && id === played.id,
      );
      if (same) Object.assign(same, { ...played, ...same });
      else ours.games.push(played);
    }
    fold(ours);
  }
}

/** The games that are kept one by one, once each and oldest first, and the totals of those before
 * them and of all. @param {Player} player @param {string} game */
export function historyOf(player, game) {
  const history = player.history?.[game] ?? { games: [], totals: {} };
  const games = [...new Map(history.games.map((each) => [each.id, each])).values()];
  games.sort((a, b) => a.at - b.at);
  const earlier = allTotals(history).reduce(add, noTotals());
  return { games, earlier, all: games.map(asTotals).reduce(add, add(noTotals(), earlier)) };
}

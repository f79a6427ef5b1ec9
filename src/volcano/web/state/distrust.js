/**
 * What a guest's page lets through from the host's phone, which may be running anything. The rest of
 * the client trusts a server: it draws a view's values into pictures, and names modules by its game.
 */
import { GAMES } from "./games.js";

/** @import {FinishedGame, Marks, Phrase, Summary} from "../net/frames.js" */

/** Whatever could end an attribute, a tag or a style becomes its look-alike.
 * @type {Record<string, string>} */
const LOOK_ALIKES = { "<": "‹", ">": "›", '"': "”", "'": "’", ";": "﹔", "(": "❨", ")": "❩" };
/** Where people's own words are, which every page already treats as text. They are known by their
 * whole path, since a board may call a space "name". `*` is any place in a list. */
const TYPED = [
  /^table\.(name|host_name|\w+\.\*\.(name|who|text))$/,
  /^(note|error\.error\.values)\.name$/,
  /^(game(\.own\.\*)?\.(events|details)\.\*|ok\.result(\.story\.moments)?\.\*|replay)\.names\.\*$/,
  /^(replay\.earlier|review\.sitters)\.\*\.name$/,
  // What its maker called a file, such as a board.
  /^(table\.(options|shown)|(game(\.own\.\*)?|replay\.frames\.\*|review(\.found\.\*)?)\.(seat_)?view)\.\w+\.name$/,
];
const SIGNS = /[<>"';()]/g;
const STOCK = /^(common\.(player|bot_name|face\.[a-z]+)|[a-z]+_rivals\.\w+)$/;
const FRAMES = ["welcome", "table", "game", "note", "ok", "error", "ping", "pong"];
const STATUSES = ["lobby", "playing", "over"];
const DEEPEST = 32;
const LONGEST_FRAME = 2 * 1024 * 1024;
const LONGEST_NAME = 80;
const LONGEST_TOKEN = 128;
const MOST_SEATS = 12;
const MOST_GAMES = 20;
const MOST_STARS = 3;
const MOST_FIGURES = 4;
const MOST_HABITS = 20;
const LARGEST_COUNT = 100_000;
const MOST_ALTERED = 5000;

/** @param {unknown} fact @returns {asserts fact} */
function insist(fact) {
  if (!fact) throw new TypeError("The host sent what no table would.");
}

/** @param {unknown} value @param {number} most */
function whole(value, most = Number.MAX_SAFE_INTEGER) {
  insist(typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= most);
  return value;
}

/** Half a character would spoil the progress file. @param {unknown} value */
function name(value) {
  insist(typeof value === "string" && value.length <= LONGEST_NAME && !/\p{Cs}/u.test(value));
  return value;
}

/** @template T @param {T[]} value @param {number} most */
function list(value, most) {
  insist(Array.isArray(value) && value.length <= most);
  return value;
}

/** @param {unknown} value */
function word(value) {
  insist(typeof value === "string" && /^[a-z]\w{0,19}$/.test(value));
  return value;
}

/** They go into the progress file, which must still load. @param {Marks} marks @returns {Marks} */
function marksOf({ score, weight, habits }) {
  insist(typeof weight === "number" && weight >= 0 && weight <= LARGEST_COUNT);
  const counts = list(Object.entries(habits), MOST_HABITS).map(([habit, { times, chances }]) => [
    word(habit),
    { times: whole(times, chances), chances: whole(chances, LARGEST_COUNT) },
  ]);
  return { score: whole(score, 100), weight, habits: Object.fromEntries(counts) };
}

/** Default names that cannot be spelt stay in English.
 * @param {Record<string, Phrase>} stock */
function stockOf(stock) {
  const known = Object.entries(stock).filter(([, { key }]) => STOCK.test(name(key)));
  return Object.fromEntries(
    known.slice(0, 10 * MOST_SEATS).map(([english, { key, values }]) => {
      const { number, context } = values;
      const own = number === undefined ? {} : { number: whole(number) };
      return [name(english), { key, values: context ? { ...own, context: whole(context) } : own }];
    }),
  );
}

/**
 * @typedef {object} Bounds
 * @property {string} alias Takes the place of the host's code.
 * @property {(challenge: string, seats: number) => boolean} counts Whether that challenge may give
 *   stars to so many of this device's players.
 * @property {() => number} seatsAsked A game enters the histories of no more players than that.
 */

/** Each check throws at what is not fit to be shown. @param {Bounds} bounds */
export function distrust({ alias, counts, seatsAsked }) {
  /** A board's spaces may have any names, and an action must give them back as they were.
   * @type {Map<string, string>} */
  const altered = new Map();

  /** @param {string} text */
  function defuse(text) {
    const safe = text.replace(SIGNS, (sign) => LOOK_ALIKES[sign]);
    if (safe !== text && text.length <= LONGEST_NAME && altered.size < MOST_ALTERED)
      altered.set(safe, text);
    return safe;
  }

  /** @param {unknown} value @param {string} path @returns {any} */
  function clean(value, path, depth = 0) {
    insist(depth < DEEPEST);
    if (typeof value === "string")
      return value.search(SIGNS) < 0 || TYPED.some((at) => at.test(path)) ? value : defuse(value);
    if (Array.isArray(value)) return value.map((each) => clean(each, `${path}.*`, depth + 1));
    if (!value || typeof value !== "object") return value;
    const fields = Object.entries(value).filter(([key]) => key !== "__proto__");
    /** A game's frame lists its seats by number. @param {string} key */
    const step = (key) => (path === "game.own" ? "*" : /^\w+$/.test(key) ? key : "?");
    return Object.fromEntries(
      fields.map(([key, each]) => [defuse(key), clean(each, `${path}.${step(key)}`, depth + 1)]),
    );
  }

  /** @param {string} game */
  function known(game) {
    insist(GAMES.includes(game));
    return game;
  }

  /** @param {unknown} challenge @param {number} seats @returns {challenge is string} */
  const isEarned = (challenge, seats) => typeof challenge === "string" && counts(challenge, seats);

  /** @param {FinishedGame} game @returns {FinishedGame} */
  function finishedGame({ number, game, date, players, winners, earlier = [], ...earned }) {
    const { challenge, stars, figures, bots, marks = [], marks_due } = earned;
    const seats = list(players, MOST_SEATS).map((each) => ({
      name: name(each.name),
      you: each.you === true,
    }));
    const own = seats.filter(({ you }) => you).length;
    return {
      number: whole(number),
      game: known(game),
      date: date === null ? null : whole(Math.floor(date), 1e10),
      players: seats,
      winners: list(winners, seats.length).map((seat) => whole(seat, seats.length - 1)),
      earlier: earlier.slice(0, MOST_SEATS).map((each) => ({
        seat: whole(each.seat, MOST_SEATS),
        name: name(each.name),
        until: whole(each.until),
      })),
      ...(isEarned(challenge, own) && { challenge, stars: whole(stars ?? 0, MOST_STARS) }),
      ...(bots &&
        own <= seatsAsked() && {
          bots: list(bots, seats.length).map((bot) => (bot === null ? null : word(bot))),
          marks: list(marks, seats.length).map((each) => (each ? marksOf(each) : null)),
          marks_due: marks_due === true,
        }),
      ...(figures && { figures: list(figures, MOST_FIGURES).map((each) => whole(each)) }),
    };
  }

  /** It is stored, and shown on the home page, so it is built afresh.
   * @param {Summary} summary @returns {Summary} */
  function summaryOf({ game, status, number, names, past, yours }) {
    insist(STATUSES.includes(status));
    return {
      code: alias,
      game: known(game),
      status,
      number: whole(number),
      names: list(names, MOST_SEATS).map(name),
      past: list(past, MOST_GAMES).map((each) => ({
        number: whole(each.number),
        game: known(each.game),
      })),
      yours: yours && {
        has_part: yours.has_part === true,
        finished: list(yours.finished, MOST_GAMES).map(finishedGame),
        stock: stockOf(yours.stock),
      },
    };
  }

  /** @param {import("../net/frames.js").TableFrame} table */
  function tableOf(table) {
    const { game, seats, you, challenge, stock, number, finished } = table;
    const own = list(seats, MOST_SEATS).filter((seat) => name(seat.name) && seat.device === you);
    return {
      ...table,
      code: alias,
      game: known(game),
      number: whole(number),
      finished: whole(finished),
      challenge: isEarned(challenge, you === null ? 0 : own.length) ? challenge : null,
      stock: stockOf(stock),
    };
  }

  /** Any of a review's answers. @param {Partial<import("../net/frames.js").Reviewed>} review */
  function reviewOf(review) {
    const { game, stock = {} } = review;
    return game === undefined ? review : { ...review, game: known(game), stock: stockOf(stock) };
  }

  return {
    /** @param {string} text @returns {import("../net/frames.js").Frame} */
    frame(text) {
      insist(text.length <= LONGEST_FRAME);
      const sent = JSON.parse(text);
      // The others are this page's own reports, which a host must not make up.
      insist(FRAMES.includes(sent.type));
      const frame = clean(sent, sent.type);
      if (frame.type === "table") return tableOf(frame);
      if (frame.type === "welcome")
        insist(typeof frame.token === "string" && frame.token.length <= LONGEST_TOKEN);
      return frame;
    },

    /** @param {string} path @param {string} text @returns {unknown} */
    answer(path, text) {
      const sent = JSON.parse(text);
      if (sent.error) return clean({ error: sent.error }, "error");
      if (path === `tables/${alias}`) return summaryOf(sent);
      // A record is only saved, or sent back to be replayed.
      if (path.endsWith("/record")) return sent;
      if (path.startsWith("review?") || sent.sitters) return reviewOf(clean(sent, "review"));
      if (!path.startsWith("replay")) return {};
      const replay = clean(sent, "replay");
      return { ...replay, game: known(replay.game), stock: stockOf(replay.stock) };
    },

    /** A message for the host, in its own words. @param {string} text */
    restore: (text) =>
      altered.size
        ? JSON.stringify(JSON.parse(text), (key, value) =>
            key === "name" || key === "text" ? value : (altered.get(value) ?? value),
          )
        : text,
  };
}

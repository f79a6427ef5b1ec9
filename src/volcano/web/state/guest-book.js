/** What a guest keeps of one table on another phone. The host can add nothing else to this device. */
import { isSecret } from "../net/peer/keys.js";
import { asTaken } from "./company.js";
import { distrust } from "./distrust.js";
import { taken } from "./invitations.js";
import { counted } from "./tickets.js";

/** @import {Frame, Summary} from "../net/frames.js" */
/** @import {Taken} from "./invitations.js" */

const TAKES_A_SEAT = ["join", "queue", "ask", "claim"];
// Whoever made the table.
const HOSTS_DEVICE = 0;

/**
 * @param {string} alias
 * @param {Pick<Taken, "hostKey" | "secret" | "pass">} keys
 * @param {(challenge: string) => boolean} isChallenge
 * @param {() => void} outdated The kept summary is.
 * @returns {import("../net/peer/guest.js").GuestBook}
 */
export function guestBook(alias, keys, isChallenge, outdated) {
  const kept = taken(alias);
  const blank = { ...keys, hostName: null, seats: 0, challenge: null, summary: null };
  /** @returns {Taken} */
  const read = () => kept.read() ?? blank;
  let [{ secret }, standing] = [keys, ""];

  /** @param {Partial<Taken>} changes */
  function note(changes) {
    const next = { ...read(), ...changes };
    if (JSON.stringify(next) !== JSON.stringify(kept.read())) kept.write(next);
  }

  /** @param {string} challenge @param {number} seats */
  function counts(challenge, seats) {
    if (!isChallenge(challenge)) return false;
    if (!read().challenge) note({ challenge });
    return challenge === read().challenge && seats <= read().seats;
  }

  /** See `identify` in company.js. @param {string[]} names */
  function noteAsked(...names) {
    const ledger = counted(alias).read();
    counted(alias).write({ ...ledger, asked: [...new Set([...(ledger.asked ?? []), ...names])] });
  }

  const checks = distrust({ alias, counts, seatsAsked: () => read().seats });

  /** @param {Frame} frame */
  function follow(frame) {
    if (frame.type !== "table") return;
    const { seats, host_name, stock, you, game, status, number } = frame;
    const name = seats.find(({ device }) => device === HOSTS_DEVICE)?.name ?? host_name;
    const isOwn = typeof name === "string" && !(name in stock);
    note({ hostName: isOwn ? name.slice(0, 40) : null });
    const now = JSON.stringify([you, game, status, number, seats.map((seat) => seat.name)]);
    if (you !== null && now !== standing) outdated();
    standing = now;
  }

  return {
    credentials: () => ({ secret, pass: keys.pass }),
    removed: () => answerFromBook(alias, "DELETE", `tables/${alias}`),
    hostName: () => read().hostName,
    admitted(latest) {
      if (isSecret(latest)) secret = latest;
      note({ secret, pass: keys.pass });
      noteAsked();
    },
    message(text) {
      const { type, name } = JSON.parse(text);
      if (TAKES_A_SEAT.includes(type)) note({ seats: read().seats + 1 });
      if (name) noteAsked(asTaken(name));
      return checks.restore(text);
    },
    frame(text) {
      const frame = checks.frame(text);
      follow(frame);
      return JSON.stringify(frame);
    },
    answer(path, text) {
      const answer = checks.answer(path, text);
      const summary = /** @type {Summary} */ (answer);
      if (path === `tables/${alias}` && summary.yours) note({ summary });
      return JSON.stringify(answer);
    },
  };
}

/**
 * A route's answer from what is kept, for a page that is not at that table.
 * @param {string} alias @param {string} method @param {string} path
 * @returns {object | null} Null if only the host could give it.
 */
export function answerFromBook(alias, method, path) {
  const book = taken(alias).read();
  const [own, number] = /^tables\/\w+(?:\/games\/(\d+))?$/.exec(path) ?? [];
  if (!book || (own && !book.summary?.yours)) return { error: { code: "no_table" } };
  if (!own || !book.summary?.yours) return null;
  if (method === "GET") return book.summary;
  const { yours } = book.summary;
  if (number) yours.finished = yours.finished.filter((game) => game.number !== Number(number));
  else yours.has_part = false;
  if (yours.has_part || yours.finished.length) taken(alias).write(book);
  else taken(alias).forget();
  return {};
}

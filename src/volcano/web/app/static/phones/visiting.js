/** A table on another phone. It is reached only while the address names it. */

import { guestCarrier, refusalText } from "../../../net/peer/guest.js";
import { keysIn, newSecret } from "../../../net/peer/keys.js";
import { seekHost } from "../../../net/peer/meeting.js";
import { aboutGame, prepare as prepareAbout } from "../../../pages/shared/about.js";
import { GAMES } from "../../../state/games.js";
import { answerFromBook, guestBook } from "../../../state/guest-book.js";
import { taken } from "../../../state/invitations.js";
import { tokenFor } from "../../../state/tickets.js";
import { onWaking } from "../../../ui/awake.js";
import { loadText, t } from "../../../ui/text.js";
import { toast } from "../../../ui/toast.js";
import { tableNamed } from "../addresses.js";
import { updateWhenReady } from "../offline.js";
import { canMeet, framesVersion, servers } from "./browser.js";

/** @import {Carrier, Socket} from "../../../net/site.js" */

/** @type {{alias: string, fragment: string, life: AbortController, carrier: Promise<Carrier>} | undefined} */
let stay;

export const prepare = () => Promise.all([loadText("phones"), prepareAbout()]);

/** @param {string} name */
const isChallenge = (name) => GAMES.some((game) => aboutGame(game).challenges?.test(name));

/** Answers from what is kept, and its sockets are turned away.
 * @param {string} alias @param {string} why @returns {Carrier} */
const absent = (alias, why) => ({
  ready: async () => {},
  async request(path, { method = "GET" } = {}) {
    const answer = answerFromBook(alias, method, path);
    const text = answer ? JSON.stringify(answer) : refusalText(why);
    return new Response(text, { status: answer && !("error" in answer) ? 200 : 404 });
  },
  connect() {
    const nothing = { onopen: null, onmessage: null, onclose: null, send() {}, close() {} };
    /** @type {Socket} */
    const socket = { ...nothing, readyState: WebSocket.CLOSED };
    queueMicrotask(() => socket.onmessage?.({ data: refusalText(why) }));
    return socket;
  },
});

/** @param {string} alias @param {string} fragment @param {AbortSignal} signal */
async function reach(alias, fragment, signal) {
  if (!canMeet()) return absent(alias, "unable");
  const kept = taken(alias).read();
  const keys = (await keysIn(fragment, alias)) ?? kept;
  if (!keys || signal.aborted) return absent(alias, "broken");
  const { hostKey, secret } = keys;
  const own = { hostKey, secret, pass: kept?.pass ?? newSecret() };
  const book = guestBook(alias, own, isChallenge, keepSummary);
  /** @type {import("../../../net/peer/host-connection.js").Seek} */
  const seek = (found, until) => seekHost(hostKey, servers(), found, until);
  const carrier = guestCarrier(alias, seek, book, compareVersions, signal);
  let isWarned = false;
  /** Either phone may be running an old copy of the site. @param {unknown} version */
  function compareVersions(version) {
    if (isWarned || version === framesVersion()) return;
    isWarned = true;
    toast(t("phones.other_version"), { ms: 15_000 });
    updateWhenReady(signal);
  }
  function keepSummary() {
    const headers = { "volcano-token": tokenFor(alias) ?? "" };
    carrier.request(`tables/${alias}`, { headers }).catch(() => {}); // the next change asks again
  }
  onWaking(carrier.wake, signal);
  return carrier;
}

/** Hangs up, unless the address still leads to the same table. */
export function followAddress() {
  const isSame = tableNamed(location.search) === stay?.alias;
  if (isSame && ["", stay?.fragment].includes(location.hash)) return;
  stay?.life.abort();
  stay = undefined;
}

/** @param {string} alias @returns {Promise<Carrier>} */
export async function carrierTo(alias) {
  followAddress();
  if (tableNamed(location.search) !== alias) return absent(alias, "away");
  const [fragment, life] = [location.hash, new AbortController()];
  stay ??= { alias, fragment, life, carrier: reach(alias, fragment, life.signal) };
  return stay.carrier;
}

/**
 * Keeps this device's open tables within their guests' reach, whatever page it moves on to. Two tabs
 * may both do so: they lead to the same worker, and a guest takes whichever answers first.
 */
import { aliasOf, newKeyPair, newSecret } from "../../../net/peer/keys.js";
import { awaitGuests } from "../../../net/peer/meeting.js";
import { openReception } from "../../../net/peer/reception.js";
import { connect, request } from "../../../net/worker/carrier.js";
import { ready } from "../../../net/worker/engine.js";
import { given, renewed } from "../../../state/invitations.js";
import { onWaking, stayAwake } from "../../../ui/awake.js";
import { loadText, t } from "../../../ui/text.js";
import { toast } from "../../../ui/toast.js";
import { tableNamed } from "../addresses.js";
import { framesVersion, servers } from "./browser.js";

/** @import {Given} from "../../../state/invitations.js" */
/** @import {Refusal} from "../../../net/peer/messages.js" */
/** How it stands with the relays. `clock`: they refuse this phone's time. `unconnected`: a guest
 * has come through them, but cannot connect.
 * @typedef {"reaching" | "reached" | "unreached" | "clock" | "unconnected"} Reach */

const REACH_WITHIN = 8000;
// Once the host has gone to another page, and the guests have gone too.
const LINGER_MS = 60_000;
const LAST_WORDS_MS = 1000;
// A guest goes on trying, and says so after each try.
const UNCONNECTED_FOR = 30_000;
const WARN_EVERY = 120_000;

export const prepare = () => loadText("phones");

/** Fires "change" when an invitation or its reach does. */
export const hosting = new EventTarget();
/** @type {Map<string, {reach: Reach, review: (why?: Refusal) => void}>} */
const hosted = new Map();

const tellChange = () => hosting.dispatchEvent(new Event("change"));

/** @param {string} code */
export const reachOf = (code) => hosted.get(code)?.reach;

/** Listens for guests, if that table's invitation is open. @param {string} code */
export async function host(code) {
  const [kept, life] = [given(code), new AbortController()];
  const invitation = kept.read();
  if (!invitation?.isOpen || hosted.has(code)) return;
  const { signal } = life;
  const admission = {
    read: () => (kept.read()?.isOpen ? kept.read() : null),
    note: (/** @type {Given["guests"]} */ guests) => amend(code, (old) => ({ ...old, guests })),
  };
  /** @type {Awaited<ReturnType<typeof awaitGuests>> | undefined} */
  let meeting;
  let [patience, wanted, warned] = [0, Date.now(), 0];
  const doubt = () => meeting?.probe();
  const rooms = { version: framesVersion(), ready, request, connect };
  const reception = openReception(code, admission, rooms, doubt, signal);
  const own = { reach: /** @type {Reach} */ ("reaching"), review };

  function end() {
    if (hosted.get(code) === own) hosted.delete(code);
    stayAwake(hosted.size > 0, "guests");
    clearInterval(lingering);
    setTimeout(() => life.abort(), LAST_WORDS_MS);
  }

  /** @param {Refusal} [why] */
  function review(why) {
    reception.review(why);
    if (!admission.read()) end();
    tellChange();
  }

  function change() {
    clearTimeout(patience);
    own.reach = meeting?.isUp() ? "reached" : "reaching";
    if (own.reach === "reaching")
      patience = setTimeout(() => {
        own.reach = meeting?.trouble() === "clock" ? "clock" : "unreached";
        tellChange();
      }, REACH_WITHIN);
    tellChange();
  }

  /** The invite sheet says it in its own status, since a toast would cover the QR code. */
  function unconnected() {
    const isInSheet = !!document.querySelector("[data-reach]");
    if (!isInSheet && Date.now() - warned >= WARN_EVERY) {
      warned = Date.now();
      toast(t("phones.how", { context: "unconnected" }), { kind: "problem", ms: 10_000 });
    }
    own.reach = "unconnected";
    clearTimeout(patience);
    patience = setTimeout(change, UNCONNECTED_FOR);
    tellChange();
  }

  /** It may be the friend who could not connect. If not, they will say so again.
   * @type {typeof reception.receive} */
  function receive(channel) {
    if (own.reach === "unconnected") change();
    reception.receive(channel);
  }

  const lingering = setInterval(() => {
    if (reception.hasGuests() || tableNamed(location.search) === code) wanted = Date.now();
    else if (Date.now() - wanted >= LINGER_MS) end();
  }, LINGER_MS / 4);
  hosted.set(code, own);
  stayAwake(true, "guests");
  kept.watch(() => review(), signal);
  change();
  meeting = await awaitGuests(
    invitation.keys,
    servers(),
    { channel: receive, change, unconnected },
    signal,
  );
  onWaking(meeting.wake, signal);
}

/** @param {string} code @param {(old: Given) => Given} change @param {Refusal} [why] */
function amend(code, change, why) {
  const old = given(code).read();
  if (old) given(code).write(change(old));
  hosted.get(code)?.review(why);
  tellChange();
}

/** Nothing is contacted before this. @param {string} code */
export async function invite(code) {
  if (!given(code).read()) {
    const keys = await newKeyPair();
    const fresh = { keys, alias: await aliasOf(keys.publicKey), secret: newSecret(), guests: {} };
    // A second tap may have got here first.
    if (!given(code).read()) given(code).write({ ...fresh, isOpen: true });
  }
  amend(code, (old) => ({ ...old, isOpen: true }));
  await host(code);
}

/** @param {string} code @param {number[]} devices Those that stay. */
export const renew = (code, devices) =>
  amend(code, (old) => renewed(old, newSecret(), (own) => own !== null && devices.includes(own)));

/** The link changes too, or they could come back as somebody new.
 * @param {string} code @param {number} device */
export const showOut = (code, device) =>
  amend(code, (old) => renewed(old, newSecret(), (own) => own !== device), "removed");

/** @param {string} code */
export const stopInviting = (code) =>
  amend(code, (old) => ({ ...old, secret: newSecret(), isOpen: false }));

/** The table itself has gone. @param {string} code */
export function forget(code) {
  given(code).forget();
  hosted.get(code)?.review();
}

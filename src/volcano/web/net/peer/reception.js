/** The host's end of its guests' channels: who is let in, and carrying their calls to the one table. */
import { isSecret } from "./keys.js";

/** @import {Asking, Socket} from "../site.js" */
/** @import {Channel} from "./channel.js" */
/** @import {FromHost, Refusal} from "./messages.js" */

/**
 * Who may come in: whoever has the secret, and whoever came in before and has not been struck off.
 * @typedef {object} Admission
 * @property {string} secret
 * @property {Record<string, number | null>} guests By pass, each one's device at the table.
 */
/**
 * @typedef {{id: string, table: string}} Tag Tells the rooms that a call is a guest's.
 * @typedef {object} Rooms
 * @property {string} version Of their frames.
 * @property {() => Promise<void>} ready
 * @property {(path: string, asking: Asking, guest: Tag) => Promise<Response>} request
 * @property {(code: string, guest: Tag) => Socket} connect
 */

const GREET_WITHIN = 10_000;
const QUIET_AFTER = 3000;
const GONE_AFTER = 60_000;
// Time for the last message to get out.
const FAREWELL_MS = 500;
const MOST_CHANNELS = 64;
const MOST_PASSES = 200;
// The rooms have the real limits. These keep a guest from filling the page on the way there.
const CHANNELS_PER_GUEST = 4;
const CALLS_PER_CHANNEL = 16;
const MESSAGES_PER_SECOND = 500;
const LONGEST_WORD = 200;

/** @param {unknown} value @returns {value is string} */
const isWord = (value) => typeof value === "string" && value.length <= LONGEST_WORD;

/**
 * @param {string} code
 * @param {{read: () => Admission | null, note: (guests: Admission["guests"]) => unknown}} admission Null once
 *   inviting has ended. Another tab may change it.
 * @param {Rooms} rooms
 * @param {() => void} doubt A guest has gone quiet, which may be this phone's own network.
 * @param {AbortSignal} signal
 */
export function openReception(code, admission, rooms, doubt, signal) {
  /** @typedef {{channel: Channel, pass: string, secret: string, heard: number, messages: number, isQuiet?: boolean}} Caller */
  /** `pass` is empty until it has been let in. @type {Set<Caller>} */
  const callers = new Set();

  /** @param {Caller} caller @param {FromHost} message */
  const tell = ({ channel }, message) => channel.send(message);

  /** @param {Caller} caller @param {string} secret */
  function tellAdmitted(caller, secret) {
    caller.secret = secret;
    tell(caller, { kind: "admitted", secret, version: rooms.version });
  }

  /** Guests know the table by its alias. In a name or a remark, these quotes would be escaped.
   * @param {string} json */
  const withoutCode = (json) => json.replaceAll(`"code":"${code}"`, '"code":""');

  /** @param {Caller} caller @param {Refusal} why */
  function turnAway(caller, why) {
    tell(caller, { kind: "refused", why });
    caller.channel.onmessage = null;
    caller.channel.onclose?.();
    setTimeout(caller.channel.close, FAREWELL_MS);
  }

  /** @param {string} pass @param {number | null} device */
  function remember(pass, device) {
    const guests = { ...admission.read()?.guests };
    if (pass in guests && (device === null || guests[pass] === device)) return;
    const passes = Object.keys(guests);
    if (!(pass in guests) && passes.length >= MOST_PASSES)
      delete guests[passes.find((each) => guests[each] === null) ?? passes[passes.length - 1]];
    admission.note({ ...guests, [pass]: device });
  }

  /** @param {Caller} caller @param {Record<string, unknown>} greeting */
  function admit(caller, { kind, secret, pass }) {
    const now = admission.read();
    if (kind !== "greet" || !isSecret(pass)) return caller.channel.close();
    if (!now) return turnAway(caller, "ended");
    if (secret !== now.secret && !(pass in now.guests)) return turnAway(caller, "renewed");
    const twins = [...callers].filter((other) => other.pass === pass);
    if (twins.length >= CHANNELS_PER_GUEST)
      twins.sort((a, b) => a.heard - b.heard)[0].channel.close();
    Object.assign(caller, { pass, secret: now.secret });
    remember(pass, null);
    tellAdmitted(caller, now.secret);
  }

  /** @param {Channel} channel */
  function receive(channel) {
    if (signal.aborted || callers.size >= MOST_CHANNELS) return channel.close();
    /** @type {Caller} */
    const caller = { channel, pass: "", secret: "", heard: Date.now(), messages: 0 };
    /** Null while the rooms are starting. @type {Map<string, Socket | null>} */
    const sockets = new Map();
    const life = new AbortController();
    const tag = () => ({ id: caller.pass, table: code });
    let requests = 0;

    /** @param {string} id @param {Record<string, unknown>} call */
    async function request(id, { method, path, token, body }) {
      if (!isWord(method) || !isWord(path) || !isWord(token)) return channel.close();
      requests++;
      const asking = {
        method,
        headers: { "volcano-token": token },
        body: typeof body === "string" ? body : undefined,
        signal: life.signal,
      };
      try {
        await rooms.ready();
        const own = path.replace(/^table\b/, `tables/${code}`);
        const response = await rooms.request(own, asking, tag());
        tell(caller, {
          kind: "answer",
          id,
          status: response.status,
          data: withoutCode(await response.text()),
        });
      } catch {
        tell(caller, { kind: "answer", id });
      }
      requests--;
    }

    /** @param {string} id */
    async function open(id) {
      if (sockets.has(id)) return channel.close();
      sockets.set(id, null);
      await rooms.ready();
      if (sockets.get(id) !== null) return;
      const socket = rooms.connect(code, tag());
      sockets.set(id, socket);
      socket.onmessage = ({ data }) => {
        if (data.startsWith('{"type":"table"')) remember(caller.pass, JSON.parse(data).you);
        tell(caller, { kind: "answer", id, data: withoutCode(data) });
      };
      socket.onclose = () => {
        sockets.delete(id);
        tell(caller, { kind: "answer", id });
      };
      tell(caller, { kind: "opened", id });
    }

    /** @param {string} id */
    function close(id) {
      sockets.get(id)?.close();
      sockets.delete(id);
    }

    channel.onmessage = (message) => {
      const { kind, id, data } = message;
      Object.assign(caller, { heard: Date.now(), isQuiet: false });
      if (++caller.messages > MESSAGES_PER_SECOND) channel.close();
      else if (!caller.pass) admit(caller, message);
      // It is answered, not timed, since the timers of a tab that is out of sight may sleep.
      else if (kind === "ping") tell(caller, { kind: "pong" });
      else if (!isWord(id)) channel.close();
      else if (kind === "send" && typeof data === "string") sockets.get(id)?.send(data);
      else if (kind === "close") close(id);
      else if (requests + sockets.size >= CALLS_PER_CHANNEL) tell(caller, { kind: "answer", id });
      else if (kind === "open") open(id);
      else if (kind === "request") request(id, message);
      else channel.close();
    };
    channel.onclose = () => {
      callers.delete(caller);
      life.abort();
      for (const id of [...sockets.keys()]) close(id);
    };
    callers.add(caller);
  }

  function callRoll() {
    let isInDoubt = false;
    for (const caller of callers) {
      const silence = Date.now() - caller.heard;
      caller.messages = 0;
      if (silence >= (caller.pass ? GONE_AFTER : GREET_WITHIN)) caller.channel.close();
      else if (silence >= QUIET_AFTER && !caller.isQuiet) isInDoubt = caller.isQuiet = true;
    }
    if (isInDoubt) doubt();
  }

  /** After a change to who may come in: sees out whoever has been struck off, and tells the rest.
   * @param {Refusal} why */
  function review(why = "renewed") {
    const now = admission.read();
    for (const caller of callers) {
      if (!now) turnAway(caller, "ended");
      else if (!caller.pass || caller.secret === now.secret) continue;
      else if (!(caller.pass in now.guests)) turnAway(caller, why);
      else tellAdmitted(caller, now.secret);
    }
  }

  const roll = setInterval(callRoll, 1000);
  signal.addEventListener("abort", () => {
    clearInterval(roll);
    for (const { channel } of callers) channel.close();
  });
  return { receive, review, hasGuests: () => callers.size > 0 };
}

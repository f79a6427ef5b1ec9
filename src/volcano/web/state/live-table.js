/** Keeps a table's state up to date, and records on this device what should outlast the page. */

import { Connection } from "../net/connection.js";
import { followReading } from "./answers.js";
import { leaveTable, noteTable } from "./company.js";
import { noteInHistory, notesInHistory } from "./storage.js";
import { advance, isPlayer, ownSeats, unconnected } from "./table.js";
import { keepToken, listTable, tokenFor } from "./tickets.js";

/** @import {Message, MessageOf, Results, TableFrame} from "../net/frames.js" */
/** @import {Happening, State, TableState} from "./table.js" */
/** @typedef {typeof import("./credit.js") & typeof import("./summaries.js")} Books */

const RETRY_MS = 5000;

/**
 * @param {{code: string, tv: boolean, books: () => Promise<Books>}} at The books wait until there is something to count.
 * @param {(state: State, happening: Happening) => void} tell Hears every happening, in order.
 * @param {AbortSignal} signal
 */
export function liveTable({ code, tv, books }, tell, signal) {
  // A TV never uses this device's token, so it gets no secrets.
  const slot = tv ? `${code}.tv` : code;
  const connection = new Connection({ code, token: () => tokenFor(slot) }, apply, signal);
  let state = unconnected(tv, notesInHistory().chatRead);
  /** The latest count of what was earned here. @type {Promise<unknown> | undefined} */
  let counting;

  /** @param {Happening} happening */
  function apply(happening) {
    if (signal.aborted) return;
    const before = state;
    state = advance(state, happening, performance.now());
    if (happening.type === "chat_read" && state === before) return; // a drawing may say so each time
    if (happening.type === "welcome") keepToken(slot, happening.token);
    if (state.chatRead !== before.chatRead) noteInHistory({ chatRead: state.chatRead });
    if (state.table && happening.type === "table" && !tv) record(state, before);
    if (state.game?.gap && state.game.gap !== before.game?.gap) fill(state.game.gap);
    tell(state, happening);
  }

  /** @param {TableState} now @param {State} before */
  function record(now, before) {
    const { number, seats, finished } = now.table;
    if (isPlayer(now) && (number > 0 || seats.length > 1)) listTable(code);
    noteTable(now.table);
    followReading();
    if (finished > (before.table?.finished ?? 0)) counting = count();
  }

  /** If it fails, the result tries again, and so does the home page. */
  const count = () =>
    books()
      .then(({ summaryOf }) => summaryOf(code))
      .catch(() => {});

  /** @param {import("./game.js").Gap} gap */
  function fill(gap) {
    if (gap !== state.game?.gap || signal.aborted) return;
    send("history", { entries: gap.entries }).then(
      (events) => apply({ type: "history", gap, events }),
      () => setTimeout(fill, RETRY_MS, gap),
    );
  }

  /** @param {TableFrame} table */
  async function countTry(table) {
    const { number, challenge, stock } = table;
    if (!challenge) return;
    const own = ownSeats(table).map(({ name }) => name);
    (await books()).noteTry({ code, number, challenge, stock }, own);
  }

  /** Throws `Refused`. @type {Query} */
  async function send(type, fields) {
    const { table } = state;
    const result = await connection.send({ type, ...fields });
    if (type === "act" && table) countTry(table).catch(() => {}); // the game's end counts it too
    return /** @type {never} */ (result);
  }

  signal.addEventListener("abort", () => {
    leaveTable();
    if (!tv) followReading();
  });

  return {
    apply,
    send,
    probe: () => connection.probe(),

    /** Who on this device was credited with that finished game. @param {number} number */
    async credited(number) {
      const [{ creditedWith }] = await Promise.all([books(), counting]);
      if (!creditedWith(code, number).length) await count();
      return creditedWith(code, number);
    },
  };
}

/** @typedef {Message["type"]} MessageType */
/** @template {MessageType} Type @typedef {Omit<MessageOf<Type>, "type" | "id">} Fields */
/** @typedef {<Type extends MessageType>(type: Type, fields?: Fields<Type>) => Promise<Type extends keyof Results ? Results[Type] : void>} Query */

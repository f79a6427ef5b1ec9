/** This page's stay at a table, as its screens see it: the state in the reader's words, and a voice. */

import { Refused } from "../../net/site.js";
import { BY_FACE } from "../../state/company.js";
import { stockNames, t } from "../../ui/text.js";
import { complain } from "../../ui/toast.js";

/** @import {Fields, MessageType} from "../../state/live-table.js" */
/** @import {Deed, TableState} from "../../state/table.js" */
/** @typedef {ReturnType<typeof import("../../state/live-table.js").liveTable>} LiveTable */

/** A copy with its default names and set phrases in this language.
 * @param {TableState["table"]} table @param {Map<string, string>} stock */
function inWords(table, stock) {
  /** @type {<Name extends string | null>(name: Name) => Name | string} */
  const called = (name) => (name && stock.get(name)) || name;
  /** @type {<Named extends {name: string | null}>(each: Named) => Named} */
  const renamed = (each) => ({ ...each, name: called(each.name) });
  const asks = (/** @type {typeof table.requests} */ list) =>
    list.map((ask) => ({ ...ask, who: called(ask.who) }));
  return {
    ...renamed(table),
    host_name: called(table.host_name),
    seats: table.seats.map(renamed),
    players: table.players.map(renamed),
    waiting: table.waiting.map(renamed),
    removed: table.removed.map(renamed),
    requests: asks(table.requests),
    speaker_requests: asks(table.speaker_requests),
    chat: table.chat.map((line) => ({
      ...renamed(line),
      text: line.phrase ? t(`table.phrase.${line.phrase}`) : line.text,
    })),
  };
}

/** Why the table is out of reach. @param {import("../../state/table.js").State} state @param {string} usual */
export function offlineText({ delay, blocked }, usual) {
  if (!delay) return t(blocked ? "table.blocked" : usual);
  return t(`phones.stuck.${delay.step}`, { name: delay.name, context: !delay.name && "nameless" });
}

export class Visit {
  /** @type {Set<(state: TableState) => void>} */
  #followers = new Set();
  /** The default names that are in use, in this language, by their English. @type {Map<string, string>} */
  #stock = new Map();
  /** Those too that have gone, since the game's past may name them. @type {Map<string, string>} */
  #everStock = new Map();
  /** @type {TableState["table"] | undefined} */
  #asSent;
  #drawn;

  /** @param {LiveTable} live @param {TableState} state @param {() => Promise<void>} drawn
   *   Resolves once all that has come so far is on screen.
   * @param {AbortSignal} signal The page's. */
  constructor(live, state, drawn, signal) {
    this.signal = signal;
    this.state = state;
    this.#drawn = drawn;
    /** @type {(deed: Deed) => void} */
    this.apply = live.apply;
    this.query = live.send;
    this.credited = live.credited;
  }

  /** Takes the next state, and draws nothing yet. @param {TableState} state */
  async read(state) {
    let { table } = this.state;
    if (state.table !== this.#asSent) {
      this.#stock = await stockNames(state.table.stock);
      this.#everStock = new Map([...this.#everStock, ...this.#stock]);
      this.#asSent = state.table;
      table = inWords(state.table, this.#stock);
    }
    this.state = { ...state, table };
  }

  /** For a name in an event, a story or a note. @param {string} name */
  called = (name) => this.#everStock.get(name) ?? name;

  /** Draws now, and after every change until the signal aborts.
   * @param {(state: TableState) => void} draw @param {AbortSignal} signal */
  follow(draw, signal) {
    if (signal.aborted) return;
    this.#followers.add(draw);
    signal.addEventListener("abort", () => this.#followers.delete(draw));
    draw(this.state);
  }

  redraw = () => {
    for (const draw of this.#followers) draw(this.state);
  };

  /**
   * Sends a message and shows any refusal, unless someone else merely got there first.
   * @template {MessageType} Type
   * @param {Type} type
   * @param {Fields<Type> & {name?: string | null}} [fields]
   */
  async ask(type, fields) {
    // A default name that comes back from a form is still a default name.
    const [name] = [...this.#stock].find(([, own]) => own === fields?.name) ?? [];
    const mark = name && this.#asSent?.stock[name]?.key.startsWith("common.face.") ? BY_FACE : "";
    try {
      await this.query(type, name && fields ? { ...fields, name: mark + name } : fields);
      await this.#drawn();
      return true;
    } catch (problem) {
      const code = problem instanceof Refused && problem.code;
      if (code === "name_taken" && name) complain(new Refused({ code, values: fields }));
      else if (code !== "stale") complain(problem);
      this.redraw(); // controls fall back to the truth
      return false;
    }
  }
}

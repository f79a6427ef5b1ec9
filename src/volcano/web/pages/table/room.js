/** What this page knows of its table, and how it speaks to it. */

import { Refused } from "../../net/api.js";
import { noteInHistory, notesInHistory } from "../../state/storage.js";
import { t } from "../../ui/text.js";
import { complain } from "../../ui/toast.js";

/**
 * @typedef {object} Seat
 * @property {number} id
 * @property {string} name
 * @property {number | null} device
 * @property {string | null} bot
 * @property {number | string} player The device or the bot's level that plays it now.
 * @property {boolean} away
 * @property {number} wins
 */

/**
 * The server's `table` frame.
 * @typedef {object} TableFrame
 * @property {string} code
 * @property {number | null} you
 * @property {number} host
 * @property {Seat[]} seats
 * @property {{name: string, bot: string | null, wins: number}[]} players Of the game, by seat.
 * @property {string} game
 * @property {Record<string, any>} options
 * @property {Record<string, any>} shown In the lobby, the value of each field of the form.
 * @property {Record<string, any>} house
 * @property {string | null} challenge
 * @property {boolean} same_deal
 * @property {string | null} host_name
 * @property {string | null} name This device's.
 * @property {"removed" | "moved" | "declined" | null} news
 * @property {{id: number, name: string}[]} removed Seats that can be put back.
 * @property {"lobby" | "playing" | "over"} status
 * @property {number} number
 * @property {number} finished
 * @property {boolean} locked
 * @property {number | null} speaker
 * @property {{device: number, seat: number, who: string | null}[]} requests
 * @property {{device: number, who: string | null}[]} speaker_requests
 * @property {{device: number, name: string}[]} waiting Who will join the next game.
 * @property {{id: number, name: string | null, text: string, seat: number | null, phrase: string | null}[]} chat
 * @property {Record<string, import("../../ui/text.js").Phrase>} stock The default names among them all.
 */

/** @typedef {{name: string, kind: "choice" | "stepper" | "switch", values: any[], usual: any, unit?: number, file?: boolean}} FormField */
/**
 * The games and limits, as the server's `welcome` describes them.
 * @typedef {object} Offer
 * @property {Record<string, {seats: [number, number], rivals: boolean, talks: boolean, first: string[], options: FormField[], house: FormField[]}>} games
 * @property {string[]} levels
 * @property {string[]} phrases
 * @property {number} name_length
 * @property {number} chat_length
 */

export class Room {
  /** @type {Set<() => void>} */
  #watchers = new Set();
  /** Default names in this language, by their English. @type {Map<string, string>} */
  #stock = new Map();
  online = true;
  /** A name that is being typed, which outlasts the lobby. @type {string | null} */
  typedName = null;

  /**
   * @param {import("../../net/connection.js").Link} link
   * @param {TableFrame} table
   * @param {boolean} tv
   * @param {Offer} offer
   */
  constructor(link, table, tv, offer) {
    this.offer = offer;
    this.link = link;
    this.table = table;
    this.tv = tv;
  }

  /** Takes a frame, with its default names and set phrases put into this reader's language.
   * @param {TableFrame} table @param {Map<string, string>} stock */
  read(table, stock) {
    this.#stock = stock;
    const { seats, players, waiting, removed, chat, requests, speaker_requests } = table;
    for (const each of [table, ...seats, ...players, ...waiting, ...removed, ...chat])
      each.name = this.called(each.name);
    for (const ask of [...requests, ...speaker_requests]) ask.who = this.called(ask.who);
    for (const line of chat) if (line.phrase) line.text = t(`table.phrase.${line.phrase}`);
    table.host_name = this.called(table.host_name);
    this.table = table;
  }

  /** @type {<Name extends string | null>(name: Name) => Name | string} */
  called = (name) => (name && this.#stock.get(name)) || name;

  /** Null for a default name. @param {string} name */
  typed = (name) => ([...this.#stock.values()].includes(name) ? null : name);

  /** By seat. A game names whoever played it, even once their seat has gone to another. */
  get names() {
    const { players, seats } = this.table;
    return (players.length ? players : seats).map(({ name }) => name);
  }

  /** How many lines others have added to the chat since it was last open. */
  get unread() {
    const { chat, name } = this.table;
    const read = notesInHistory().chatRead ?? -1;
    return chat.filter((line) => line.id > read && line.name !== name).length;
  }

  noteChatRead() {
    if (!this.unread) return;
    noteInHistory({ chatRead: this.table.chat[this.table.chat.length - 1].id });
    this.changed();
  }

  get isHost() {
    return this.table.you === this.table.host;
  }

  /** The seats that this device plays now. */
  get mine() {
    const { seats, you } = this.table;
    return seats.flatMap((seat, place) => (seat.player === you ? [place] : []));
  }

  get isPlayer() {
    return this.isHost || this.mine.length > 0;
  }

  get game() {
    return this.offer.games[this.table.game];
  }

  /** Whether the table would hear this device chat, react or point. */
  get hasVoice() {
    return !this.tv && (this.isPlayer || !this.table.locked);
  }

  get isQueued() {
    return this.table.waiting.some(({ device }) => device === this.table.you);
  }

  /** Whether there is another device's player to talk to. */
  get hasCompany() {
    const { seats, you, chat, waiting } = this.table;
    return (
      chat.length > 0 ||
      [...seats, ...waiting].some(({ device }) => device !== null && device !== you)
    );
  }

  /**
   * Calls `update` now and at each change, for as long as the element is on the page.
   * @template {Element} E
   * @param {E} element
   * @param {(table: TableFrame) => void} update
   */
  watch(element, update) {
    let shown = false;
    const watcher = () => {
      if (shown && !element.isConnected) this.#watchers.delete(watcher);
      else update(this.table);
      shown ||= element.isConnected;
    };
    this.#watchers.add(watcher);
    watcher();
    return element;
  }

  changed() {
    for (const watcher of [...this.#watchers]) watcher();
  }

  /**
   * Sends a message and shows any refusal, unless someone else merely got there first.
   * @param {string} type
   * @param {Record<string, any>} fields
   */
  async ask(type, fields = {}) {
    // A default name that comes back from a form is still a default name.
    const [name = fields.name] = [...this.#stock].find(([, own]) => own === fields.name) ?? [];
    try {
      await this.link.send({ type, ...fields, name });
      return true;
    } catch (problem) {
      const code = problem instanceof Refused && problem.code;
      if (code === "name_taken" && name !== fields.name) complain(t("errors.name_taken", fields));
      else if (code !== "stale") complain(problem);
      this.changed(); // controls fall back to the truth
      return false;
    }
  }
}

/** What the lobby and the sheets that have not been redrawn still use. */
import * as read from "../../state/table.js";
import { Visit } from "./visit.js";

/** @typedef {import("../../net/frames.js").Seat} Seat */
/** @typedef {import("../../net/frames.js").TableFrame & {options: any, shown: any, house: any}} TableFrame */
/** @typedef {import("../../net/frames.js").FormField & {values: any[], usual: any}} FormField */

export class Room extends Visit {
  /** @type {string | null} */
  typedName = null;
  link = { send: (/** @type {any} */ { type }) => /** @type {Promise<any>} */ (this.query(type)) };
  /** @returns {TableFrame} */
  get table() {
    return this.state.table;
  }
  get offer() {
    return this.state.offer;
  }
  get tv() {
    return this.state.tv;
  }
  get isHost() {
    return read.isHost(this.state);
  }
  get mine() {
    return read.mine(this.state);
  }
  get isPlayer() {
    return read.isPlayer(this.state);
  }
  get game() {
    return read.gameOffer(this.state);
  }
  get hasVoice() {
    return read.hasVoice(this.state);
  }
  get isQueued() {
    return read.isQueued(this.state);
  }
  get hasCompany() {
    return read.hasCompany(this.state);
  }
  noteChatRead() {
    if (read.unread(this.state)) this.apply({ type: "chat_read" });
  }
  changed() {
    this.redraw();
  }
  /** @template {Element} E @param {E} element @param {(table: TableFrame) => void} update */
  watch(element, update) {
    let shown = false;
    const life = new AbortController();
    queueMicrotask(() => (shown ||= element.isConnected));
    this.follow(() => {
      if (shown && !element.isConnected) life.abort();
      else update(this.table);
      shown ||= element.isConnected;
    }, life.signal);
    return element;
  }
}

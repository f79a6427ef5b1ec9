/** A Volcano Games table, played at random by one socket for each person. */
import { connect, delivered, pick, post, Watch } from "./wire.js";

// As in web/net/connection.js.
const [PING_AFTER, SPEAK_EVERY] = [2400, 3000];
const PONG = '{"type":"pong"}';
let messages = 0;

export class Refused extends Error {}

class Page {
  game = null;
  #answer = null;
  spoke = 0;

  constructor(port, code, token, table) {
    this.table = table;
    this.socket = connect(port, `/api/v1/tables/${code}/socket`, (text) => this.#receive(text));
    this.socket.on("open", () => this.socket.send(JSON.stringify({ type: "hello", token })));
  }

  #send(text) {
    this.socket.send(text);
    this.spoke = performance.now();
    this.breath = this.breath?.refresh() ?? setTimeout(() => this.#send(PONG), SPEAK_EVERY);
  }

  ask(message) {
    this.#send(JSON.stringify({ ...message, id: (++messages).toString(36).padStart(13, "0") }));
    return new Promise((resolve, reject) => {
      this.#answer = { resolve, reject };
    });
  }

  #receive(text) {
    const frame = JSON.parse(text);
    this.pulse =
      this.pulse?.refresh() ?? setTimeout(() => this.#send('{"type":"ping"}'), PING_AFTER);
    if (performance.now() - this.spoke >= SPEAK_EVERY) this.#send(PONG);
    if (frame.type === "game") {
      this.game = frame;
      if (this === this.table.pages[0]) this.table.onFrame?.(frame);
    } else if (frame.type === "ok") this.#answer.resolve();
    else if (frame.type === "error") {
      if (!frame.id) throw new Error(frame.error.message);
      this.#answer.reject(new Refused(frame.error.message));
    }
    this.table.watch.check();
  }
}

export class VolcanoTable {
  watch = new Watch();
  pages = [];
  choose = (view) => pick(view.legal);

  /** Two people, or with a `bot`, one person and that bot. */
  static async open(port, { game = "tiptoe", options = {}, bot = null } = {}) {
    const seats = bot ? [{}, { bot }] : [{}];
    const { code, token } = await post(port, "/api/v1/tables", { game, options, seats });
    const table = new VolcanoTable();
    table.pages = (bot ? [token] : [token, null]).map((own) => new Page(port, code, own, table));
    await table.watch.until(() => table.pages.every((page) => page.pulse));
    await table.pages[1]?.ask({ type: "join" });
    await table.#start(0);
    return table;
  }

  get over() {
    return this.pages.some((page) => "winners" in page.game);
  }

  /** A person who may act now, if there is one. */
  get asked() {
    for (const page of this.pages) {
      for (const [seat, own] of Object.entries(page.game.own)) {
        if (own.view.legal.length) return { page, seat: Number(seat), own };
      }
    }
    return null;
  }

  /** Resolves once every page has the action. */
  async act() {
    const { page, seat, own } = this.asked;
    const action = this.choose(own.view);
    await this.#share(page, { type: "act", seat, decision: own.decision, action });
    delivered(own.view);
  }

  async prepare() {
    if (this.over) await this.#start(this.pages[0].game.number);
  }

  async #start(after) {
    const [host] = this.pages;
    await this.#share(host, { type: "start", after });
    const decision = host.game.clock_decision;
    if (decision === undefined) return;
    await this.#share(host, { type: "act", seat: null, decision, action: { do: "start" } });
  }

  /** The sender's frame comes before its answer, and so says what the others must reach. */
  async #share(sender, message) {
    await sender.ask(message);
    const { number, entries } = sender.game;
    const hasIt = ({ game }) => game?.number === number && game.entries >= entries;
    await this.watch.until(() => this.pages.every(hasIt));
  }
}

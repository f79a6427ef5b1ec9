/** Tables played at a human pace, and what their people have to wait for. */
import { realClock, spread } from "./timing.js";
import { Refused, VolcanoTable } from "./volcano.js";

const [QUICKEST, SLOWEST] = [2000, 6000];
// The shortest countdown there is: two minutes.
const ISLAND = { game: "island", options: { time_scale: 0.25 } };

export class Crowd {
  constructor(port, botPercent) {
    this.port = port;
    this.botPercent = botPercent;
    this.forget();
  }

  forget() {
    this.waits = { action: [], ping: [], bot_turn: [], eruption: [] };
    this.refusals = 0;
    this.holds = 0;
  }

  report() {
    const waits = Object.entries(this.waits).map(([name, values]) => [name, spread(values)]);
    return { ...Object.fromEntries(waits), refusals: this.refusals, holds: this.holds };
  }

  /** Every fifth table is an island, and bots are spread evenly over both games. */
  async open(n) {
    const withBot = (Math.floor(n / 5) * this.botPercent) % 100 < this.botPercent;
    const wish = { ...(n % 5 ? {} : ISLAND), bot: withBot ? "expert" : null };
    const table = await VolcanoTable.open(this.port, wish);
    table.onPong = (ms) => this.waits.ping.push(ms);
    if (wish.game) table.onFrame = this.#eruptionTimer();
    this.#play(table);
  }

  async #play(table) {
    for (;;) {
      await this.#awaitBot(table);
      const thinking = QUICKEST + Math.random() * (SLOWEST - QUICKEST);
      const due = performance.now() + thinking;
      await realClock.sleep(thinking);
      await table.prepare();
      if (!table.asked) continue;
      try {
        await table.act();
        this.waits.action.push(Math.max(0, performance.now() - due));
      } catch (problem) {
        // An action may cross with the eruption.
        if (!(problem instanceof Refused && table.over)) throw problem;
        this.refusals++;
      }
    }
  }

  async #awaitBot(table) {
    while (!table.asked && !table.over) {
      const [page] = table.pages;
      const [since, before] = [performance.now(), page.game.entries];
      await table.watch.until(() => page.game.entries !== before || table.asked);
      if (table.pages.length === 1) this.waits.bot_turn.push(performance.now() - since);
    }
  }

  /** Each frame says when the volcano is due. The earliest answer came by the quickest frame. */
  #eruptionTimer() {
    let due = Infinity;
    return ({ view, events, elapsed_ms: elapsed, hold }) => {
      const now = performance.now();
      const told = (name) => events.some(({ event }) => event === name);
      if (told("erupted") && due < Infinity) this.waits.eruption.push(now - due);
      if (hold === "away" || hold === "disk") this.holds++;
      const running = view.clock === "running" && !hold;
      if (!running || told("totem_placed")) due = Infinity;
      if (running) due = Math.min(due, now + view.remaining_ms - elapsed);
    };
  }
}

/** Tables played at human speed, and what their people have to wait for. */
import { once } from "node:events";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { realClock, spread } from "./timing.js";
import { Refused, VolcanoTable } from "./volcano.js";
import { openAll } from "./wire.js";

const [QUICKEST, SLOWEST] = [2000, 6000];
// The shortest countdown there is: two minutes.
const ISLAND = { game: "island", options: { time_scale: 0.25 } };

// In one heap, 5,000 tables stop the load for half a second at each full collection, which would
// pass for a wait on the server.
const TABLES_A_THREAD = 1000;

/** Resolves once every table is in play, and the waits are being counted. */
export async function gatherCrowd({ port, tables, bot_percent: botPercent }) {
  const threads = [];
  for (let first = 0; first < tables; first += TABLES_A_THREAD) {
    const workerData = {
      port,
      botPercent,
      first,
      count: Math.min(TABLES_A_THREAD, tables - first),
    };
    threads.push(new Worker(new URL(import.meta.url), { workerData }));
    await once(threads.at(-1), "message");
  }
  const takeCounts = () =>
    Promise.all(
      threads.map(async (thread) => {
        thread.postMessage(null);
        return (await once(thread, "message"))[0];
      }),
    );
  await takeCounts();
  return {
    async report() {
      const parts = await takeCounts();
      const all = (name) => spread(parts.flatMap(({ waits }) => waits[name]));
      const sum = (name) => parts.reduce((total, part) => total + part[name], 0);
      const waits = Object.fromEntries(
        Object.keys(parts[0].waits).map((name) => [name, all(name)]),
      );
      return {
        ...waits,
        actions: waits.action.count,
        refusals: sum("refusals"),
        holds: sum("holds"),
      };
    },
  };
}

class Crowd {
  constructor(port, botPercent) {
    this.port = port;
    this.botPercent = botPercent;
    this.forget();
  }

  forget() {
    this.waits = { action: [], own_lag: [], bot_turn: [], eruption: [] };
    this.refusals = 0;
    this.holds = 0;
  }

  /** Every fifth table is an island, and bots are spread evenly over both games. */
  async open(n) {
    const withBot = (Math.floor(n / 5) * this.botPercent) % 100 < this.botPercent;
    const asked = { ...(n % 5 ? {} : ISLAND), bot: withBot ? "expert" : null };
    const table = await VolcanoTable.open(this.port, asked);
    if (asked.game) table.onFrame = this.#eruptionTimer();
    this.#play(table);
  }

  async #play(table) {
    for (;;) {
      await this.#awaitBot(table);
      const thinking = QUICKEST + Math.random() * (SLOWEST - QUICKEST);
      const due = performance.now() + thinking;
      await realClock.sleep(thinking);
      this.waits.own_lag.push(Math.max(0, performance.now() - due));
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

if (!isMainThread) {
  const { port, botPercent, first, count } = workerData;
  const people = new Crowd(port, botPercent);
  await openAll(count, (n) => people.open(first + n));
  parentPort.on("message", () => {
    const { waits, refusals, holds } = people;
    parentPort.postMessage({ waits, refusals, holds });
    people.forget();
  });
  parentPort.postMessage("ready");
}

/** Runs one scenario, given as JSON. It prints a line as each measured phase begins and ends. */
import { writeSync } from "node:fs";
import { BoardgameTable } from "./boardgame.js";
import { gatherCrowd } from "./crowd.js";
import { flatOut, metered, realClock } from "./timing.js";
import { VolcanoTable } from "./volcano.js";
import { openAll, pick, traffic } from "./wire.js";

const say = (line) => writeSync(1, `${JSON.stringify(line)}\n`);

async function phase(name, work) {
  for (const count of Object.keys(traffic)) traffic[count] = 0;
  say({ begin: name });
  const before = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  const { actions, bytes, views, viewBytes } = traffic;
  const sizes = { bytes_per_action: bytes / actions, view_bytes: viewBytes / views };
  say({ end: name, actions, own_cpu_s: (user + system) / 1e6, ...sizes, ...result });
}

async function race({ port, protocol, tables: count, rate, seconds }) {
  const kind = { volcano: VolcanoTable, boardgame: BoardgameTable }[protocol];
  const tables = await openAll(count, () => kind.open(port));
  await metered(tables, rate, seconds * 300); // lets the peer's JIT compiler warm up
  await phase("metered", () => metered(tables, rate, seconds * 1000));
  await phase("flat_out", () => flatOut(tables, seconds * 1000));
}

async function crowd({ seconds, ...plan }) {
  const people = await gatherCrowd(plan);
  await phase("crowd", async () => {
    await realClock.sleep(seconds * 1000);
    return people.report();
  });
}

/** An island with no clock, whose players keep off the obstacles and so never finish. */
async function marathon({ port, actions }) {
  const open = async () => {
    const table = await VolcanoTable.open(port, { game: "island", options: { time_scale: null } });
    table.choose = ({ legal, sites }) => {
      const harmless = legal.filter(({ to }) => !sites.some(({ space }) => space === to));
      return pick(harmless.length ? harmless : legal);
    };
    return table;
  };
  const play = async (table, count) => {
    const from = table.pages[0].game.entries;
    for (let n = 0; n < count; n++) {
      if (table.over) throw new Error("The long game ended early.");
      await table.act();
    }
    return { from_entry: from };
  };
  const tenth = Math.ceil(actions / 10);
  await play(await open(), tenth);
  const table = await open();
  await phase("early", () => play(table, tenth));
  await play(table, 8 * tenth);
  await phase("late", () => play(table, tenth));
}

const plan = JSON.parse(process.argv[2]);
await { race, crowd, marathon }[plan.scenario](plan);
process.exit(0);

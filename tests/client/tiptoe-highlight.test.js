/** Tip-Toe's decisions, as the review draws and names them. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { text } from "./catalogue.js";

const { drawHighlight, nameChoice } = await import(
  "../../src/volcano/web/games/tiptoe/review/highlight.js"
);

await text.loadText("tiptoe_coach");

const VIEW = { seat: 0, tiles: ["safe", "lava"], bids: [[1, 2]] };
const bid = (count, grade) => ({ action: { do: "bid", count }, grade });
const numbers = ({ markup }) => [...markup.matchAll(/>(\w+)<\/text>/g)].map(([, n]) => n);

test("a slip shows the bids, what was done and what was better, and a find only itself", () => {
  const best = bid(3, "best");
  assert.deepEqual(numbers(drawHighlight({ played: bid(4, "costly"), best }, VIEW)), [
    "2",
    "4",
    "3",
  ]);
  assert.deepEqual(numbers(drawHighlight({ played: best, best }, VIEW)), ["2", "3"]);
});

test("nothing that another phone sends becomes markup", () => {
  const odd = '"><a>';
  const view = { seat: odd, tiles: [odd], bids: [[odd, odd]] };
  for (const action of [{ do: "challenge" }, { do: "step", owner: `${odd}.`, tile: 0 }]) {
    const { markup } = drawHighlight({ played: bid(odd, "costly"), best: { action } }, view);
    assert.ok(!markup.includes("<a>"));
  }
});

test("a choice is named in a few words", () => {
  const actions = [
    { do: "hide", tiles: ["safe", "safe"] },
    { do: "bid", count: 3 },
    { do: "step", owner: 0, tile: 1 },
  ];
  const names = actions.map((action) => nameChoice(action, VIEW));
  assert.deepEqual(names, ["No traps", "Bid 3", "Own trap"]);
});

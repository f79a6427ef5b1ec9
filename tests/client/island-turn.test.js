/** The island's turns as a player meets them: the tray, the hands, and what is said of a roll. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { text } from "./catalogue.js";
import { classed, control, tagged, wordsOf } from "./sketches.js";

const island = (path) => import(`../../src/volcano/web/games/island/${path}.js`);
const { createChoices } = await island("play/choices");
const { cardControls } = await island("play/hands");
const { playScene } = await island("play/scenes");
const { questionOf } = await island("stage/state");
const rules = await island("guide/rules");

const BOX = JSON.parse(readFileSync("src/volcano/web/games/island/print/box.json"));
text.nameSeats(["Ana", "Bo"]);

/** Enough of an element to measure a label with, or to be a stylesheet that loads at once. */
document.createElement = () => ({
  getContext: () => ({ measureText: () => ({ width: 0 }) }),
  setAttribute() {},
  getAttribute() {},
  removeAttribute() {},
  addEventListener(type, listener) {
    if (type === "load") queueMicrotask(() => listener.call(this, { type }));
  },
});
document.head = { insertBefore() {} };
globalThis.getComputedStyle = () => ({});

/** Seat 0 is asked, and its answers are collected. */
function asking(own) {
  const view = { active: 0, turns: 0, movers: ["here"], shortcut_spaces: [], ...own };
  const frame = { view, mine: [0], views: [view] };
  const stage = {
    ...{ frame, picks: [], answers: [], armed: false },
    answer: (action) => stage.answers.push(action),
    update: () => (stage.question = questionOf(frame, true, stage.armed)),
    toggleShortcut() {
      stage.armed = !stage.armed;
      stage.update();
    },
  };
  stage.update();
  return stage;
}

const offering = (child, action) =>
  tagged(child, "button").find(({ attributes }) => attributes["data-action"] === action).attributes;
const cardsOf = (child) =>
  classed(child, "isle-card").map(({ attributes }) => attributes["data-card"]);

test("the cheapest payment is chosen at first, and a tap puts a Backpack in a tool's place", () => {
  const pay = (...cards) => ({ do: "clear", cards: cards.map((card) => [0, card]) });
  const needs = BOX.needs.boulder;
  const legal = [pay("crowbar", "rope", "shovel"), pay("backpack", "crowbar", "rope")];
  const sites = [{ space: "here", obstacle: "boulder", needs }];
  const stage = asking({ phase: "clear", sites, legal: [...legal, { do: "pass" }] });
  const tray = createChoices(stage);
  assert.deepEqual(cardsOf(tray()), needs);
  offering(tray(), "clear").onclick();
  classed(tray(), "isle-card")[0].attributes.onclick();
  assert.deepEqual(cardsOf(tray()), ["backpack", ...needs.slice(1)]);
  offering(tray(), "clear").onclick();
  assert.deepEqual(stage.answers, legal);
});

test("after a Tiki face a mover may stay, or tap a Shortcut and move", () => {
  const legal = ["here", "far"].map((to) => ({ do: "move", to }));
  const stage = asking({ phase: "move", face: "tiki1", legal, shortcut_spaces: ["far"] });
  control(createChoices(stage)(), "Stay").onclick();
  assert.deepEqual([stage.answers, stage.question.moves], [[legal[0]], ["here"]]);
  offering(cardControls(stage)(0, "shortcut"), "shortcut").onclick({ detail: 1 });
  assert.deepEqual(stage.question.moves, ["here", "far"]);
});

test("a trapped player's roll is told, and has a headline", async () => {
  const event = { event: "rolled", seat: 0, face: "2", wasted: "trapped", context: "trapped" };
  assert.match(text.sentence("island", event), /trapped in the Temple until someone/);
  const headlines = [];
  globalThis.matchMedia = () => ({ matches: true });
  document.hidden = true; // so that no beat takes time
  const take = {
    ...{ island: {}, paint() {}, hurried: Number, live: () => true },
    part: () => ({ querySelectorAll: () => [] }),
    headline: (_, words) => headlines.push(words),
  };
  await playScene(take, event);
  assert.deepEqual(headlines, ["Still trapped!"]);
});

test("the rules show each obstacle's tools, and open again with no network", async (t) => {
  await rules.prepare();
  const fetching = t.mock.method(globalThis, "fetch", () => Promise.reject(new TypeError()));
  await rules.prepare();
  const [chart] = classed(rules.rulesContent(), "isle-chart");
  assert.deepEqual(chart.children.flat().map(cardsOf), Object.values(BOX.needs));
  assert.match(wordsOf(rules.rulesContent()), /Bring the totems home/);
  assert.equal(fetching.mock.callCount(), 0);
});

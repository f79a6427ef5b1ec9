/** What the first release left in a browser, written by its own storage code. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { afterEach, beforeEach, describe, test } from "node:test";
import "./catalogue.js";
import { newDevice, storage } from "./device.js";

const web = (path) => import(`../../src/volcano/web/${path}.js`);
const { adoptEdition } = await web("net/site");
const { credit, creditedWith } = await web("state/credit");
const { currentPlayer, keptFiles, progress } = await web("state/progress");
const settings = await web("state/settings");
const { myTables, tokenFor } = await web("state/tickets");
const { openDraft } = await web("games/island/editor/draft");
const { lastTool } = await web("games/island/editor/bench");
const { lastAsked, lastTrial } = await web("games/island/editor/trial");
const { createFlags } = await web("games/island/play/flags");
const { draftOf } = await web("games/tiptoe/stage/peek");
const { keptTable } = await web("toys/box/memory");
const { lastBox } = await web("toys/box/sheets");
const toy = await web("toys/volcano/memory");

const sample = (name) => JSON.parse(readFileSync(`tests/samples/${name}.json`, "utf8"));
const RELEASED = sample("browser/release-1");
const BOARD = sample("release-1/board");
const MOMENT = { frame: { id: "BCDFG.1" }, view: { round: 2 } };
globalThis.location = { pathname: "/t/BCDFG", search: "" };
window.name = RELEASED.name;

beforeEach(() => {
  adoptEdition({ hasServer: true });
  newDevice();
});

describe("the first release's storage", () => {
  beforeEach(() => {
    storage.items = new Map(Object.entries(RELEASED.localStorage));
  });
  afterEach(() => assert.doesNotMatch([...storage.items.keys()].join(), /unread/));

  test("has its tables in both editions, and their tokens", () => {
    assert.deepEqual(myTables(), ["BCDFG", "HJKMN"]);
    adoptEdition({ hasServer: false });
    assert.deepEqual(myTables(), ["PQRST"]);
    assert.deepEqual(
      ["HJKMN", "BCDFG", "BCDFG.tv", "PQRST", "WXYZ3"].map(tokenFor),
      ["of-the-first", "of-the-second", "of-the-tv", "of-the-static", "with-no-room"].map(
        (whose) => `token-${whose}`,
      ),
    );
  });

  test("has its people, with their stars, answers and boards", () => {
    assert.deepEqual(
      progress().players.map((player) => [player.name, player.pace, player.results]),
      [
        ["Ana", "family", { "expedition/1": { stars: 2, tries: 2 } }],
        ["Zoë", "young", {}],
      ],
    );
    assert.equal(currentPlayer().name, "Zoë");
    assert.deepEqual(keptFiles("boards"), [BOARD]);
  });

  test("knows what was counted at each table, and whose a game under way is", () => {
    const players = [{ name: "Player 1", you: true }];
    const game = { number: 1, challenge: "expedition/1", players, winners: [0], stars: 3 };
    for (const code of myTables()) credit(code, { finished: [game], stock: { "Player 1": {} } });
    const [[ana], [zoe]] = [creditedWith("HJKMN", 2), creditedWith("BCDFG", 1)];
    assert.deepEqual([ana.name, ana.results["expedition/1"]], ["Ana", { stars: 2, tries: 2 }]);
    assert.deepEqual([zoe.name, zoe.results["expedition/1"]], ["Zoë", { stars: 3, tries: 1 }]);
  });

  test("has its settings", () => {
    const { chosenLanguage, readAloud, vibration, guided, volumeOf } = settings;
    const all = [chosenLanguage, readAloud, vibration, guided("tiptoe"), guided("island")];
    assert.deepEqual(
      all.map((setting) => setting.read()),
      ["de", true, false, true, false],
    );
    assert.deepEqual(["effects", "drums", "music"].map(volumeOf), [0.3, 0, 0.5]);
  });

  test("has the layout that was hidden, and the flag that was planted", () => {
    assert.deepEqual(draftOf(MOMENT, 1), { layout: ["lava", "safe"], hidden: true });
    const flags = createFlags();
    flags.turnTo("HJKMN.2");
    assert.deepEqual([0, 1].map(flags.goalOf), ["", "site3"]);
  });

  test("has the editor's steps, photo, tool and trial", () => {
    const draft = openDraft(BOARD, new AbortController().signal);
    const lie = { x: 480, y: 510, size: 1200, angle: -12, strength: 60 };
    assert.deepEqual([draft.board().name, draft.photo()], ["Renamed", { id: "jpeg", ...lie }]);
    draft.step(-1);
    assert.deepEqual(draft.board(), BOARD);
    assert.equal(lastTool.read(), "shrines");
    assert.deepEqual(lastAsked.read(), { players: 2, bots: "rookie", seconds: 12 });
    assert.equal(lastTrial.read().cells[0].wins.count, 30);
  });

  test("has the box of Blinks as it lay", () => {
    const asReleased = ({ cell, owner, played, blink }) => ({ cell, owner, played, blink });
    assert.deepEqual(keptTable().tiles.map(asReleased), sample("browser/blinks-table-1").tiles);
    assert.deepEqual(lastBox(), { blinks: 8, players: 2 });
  });

  test("has the volcano's game, and the totem that was taken back", () => {
    const slots = (log) => log.flatMap(({ slot }) => slot ?? []);
    assert.deepEqual([toy.storedToy().log, ...toy.storedToy().undone].map(slots), [[2], [2, 0]]);
    assert.equal(toy.drumsOnly.read(), true);
  });
});

for (const text of ["null", "{cut", "7", '{"format":2,"log":[]}', '{"format":1,"log":[null]}'])
  test(`with ${text} under every key, all starts afresh and nothing is lost`, () => {
    const keys = Object.keys(RELEASED.localStorage);
    storage.items = new Map(keys.map((key) => [key, text]));
    assert.deepEqual(
      [myTables(), tokenFor("BCDFG"), currentPlayer().results, settings.volumeOf("drums")],
      [[], null, {}, 0.7],
    );
    assert.deepEqual(
      [draftOf(MOMENT, 1), keptTable(), lastBox().blinks, toy.storedToy()?.undone ?? []],
      [undefined, null, 12, []],
    );
    assert.deepEqual(toy.storedToy()?.log, text === "null" ? [] : undefined);
    assert.equal(openDraft(BOARD, new AbortController().signal).isNew, true);
    for (const key of text === "null" ? [] : keys)
      assert.ok(
        [key, `${key}.unread.1`].some((each) => storage.getItem(each) === text),
        key,
      );
  });

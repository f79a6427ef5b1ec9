/** What the printed sheets promise, for every board that we ship. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fitsOneSheet, planOf } from "../../src/volcano/web/games/island/print/board.js";
import { keyTo } from "../../src/volcano/web/games/island/print/die.js";
import * as kit from "../../src/volcano/web/games/island/print/kit.js";
import { changePrinter, printerIn } from "../../src/volcano/web/pages/print/printer.js";
import "./catalogue.js";
import { newDevice } from "./device.js";

const { boards } = JSON.parse(readFileSync("src/volcano/web/games/island/print/box.json"));

test("every board fits one sheet, and a tile covers no space but its own", () => {
  for (const board of boards) {
    assert.ok(fitsOneSheet(board), board.name);
    for (const large of [false, true]) {
      const { layout, scale, tile, stone } = planOf(board, large);
      assert.ok(stone >= (large ? 28 : 14), `${board.name} has a stone of ${stone} mm`);
      for (const site of board.obstacle_spaces.map(layout.spot))
        for (const other of layout.spots.filter((spot) => spot !== site)) {
          const gaps = [other.x - site.x, other.y - site.y].map((by) =>
            Math.max(0, Math.abs(by) * scale - tile / 2),
          );
          const reach = other.kind === "site" ? tile : other.size * scale;
          assert.ok(Math.hypot(...gaps) >= reach / 2 - 0.01, `${board.name}: ${other.name}`);
        }
    }
  }
});

test("a crowded board needs four sheets", () => {
  const names = Array.from({ length: 100 }, (_, n) => `more${n}`);
  const places = names.map((name, n) => [name, [5 + n * 10, n % 2 ? 960 : 995]]);
  const [board] = boards;
  const spaces = { ...board.spaces, ...Object.fromEntries(places) };
  assert.equal(fitsOneSheet({ ...board, spaces, trails: [...board.trails, names] }), false);
});

test("the key to an ordinary die gives every face the same chance", () => {
  for (let count = 1; count <= 36; count++) {
    const die = Array.from({ length: count }, (_, face) => `face${face}`);
    const cells = keyTo(die).flat();
    const shares = die.map((face) => cells.filter((cell) => cell === face).length);
    assert.deepEqual([...new Set(shares)], [Math.floor(cells.length / count)]);
    assert.ok(shares[0] * count > cells.length / 2, `${count} faces are mostly thrown again`);
  }
  assert.deepEqual(keyTo(boards[0].die).flat(), boards[0].die);
  assert.equal(keyTo(Array(37).fill("2")), null);
});

test("the paper is the region's, until another is chosen", () => {
  newDevice({ print: '{"paper": "foolscap"}' });
  const locales = ["en-US", "en", "es-MX", "fr-CA", "en-GB", "es", "pt-BR", "ar", "no such"];
  const papers = locales.map((locale) => printerIn(locale).paper);
  assert.deepEqual(papers, [...Array(4).fill("letter"), ...Array(5).fill("a4")]);
  changePrinter({ paper: "a4" });
  changePrinter({ both: true });
  assert.deepEqual(printerIn("en-US"), { paper: "a4", both: true, thrifty: false });
});

test("a draft that cannot be printed is not complained of on the next page", async (t) => {
  newDevice();
  await kit.prepare();
  const drawn = t.mock.fn();
  document.createElement = drawn;
  await kit.openKit(new URLSearchParams("draft"), () => {}, AbortSignal.abort());
  await new Promise(setImmediate);
  assert.equal(drawn.mock.callCount(), 0);
});

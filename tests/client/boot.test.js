/** The language that app/boot.js chooses, before any module has come. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

const BOOT = readFileSync(new URL("../../src/volcano/web/app/boot.js", import.meta.url), "utf8");

function booted(languages, stored = null) {
  const [root, nothing] = [{ dataset: {} }, () => null];
  runInNewContext(BOOT, {
    window: {},
    navigator: { languages },
    history: {},
    localStorage: { getItem: () => stored },
    location: { pathname: "/" },
    document: {
      documentElement: root,
      createElement: nothing,
      getElementById: nothing,
      addEventListener: nothing,
    },
    addEventListener: nothing,
    setTimeout: nothing,
    clearTimeout: nothing,
  });
  return `${root.lang} ${root.dir}`;
}

test("a device follows the first of the browser's languages that there is", () => {
  const preferred = [["es-MX"], ["nl", "pt-PT", "en"], ["zh-Hans-CN"], ["AR-eg"], ["ja"]];
  assert.deepEqual(
    preferred.map((tags) => booted(tags)),
    ["es ltr", "pt ltr", "zh ltr", "ar rtl", "en ltr"],
  );
});

test("its own choice comes first, unless that is no language", () => {
  assert.deepEqual(
    ['"de"', '""', '"tlh"', "{"].map((stored) => booted(["fr"], stored)),
    ["de ltr", "fr ltr", "fr ltr", "fr ltr"],
  );
});

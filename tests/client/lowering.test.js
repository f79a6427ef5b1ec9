import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { transform } from "esbuild";
import { holds, lower } from "../../src/volcano/web/app/older/lowering.js";
import { dyed, wash } from "../../src/volcano/web/games/island/art/dye.js";

const WEB = new URL("../../src/volcano/web/", import.meta.url);
const NOT_ON_A_TV =
  /^(app.static|pages.(day|guide|player|review)|toys.box|games.island.(daily|editor))\b|(home|journey|page)\.css$/;
const TOO_NEW =
  /color-mix|okl(ab|ch)|@container|@layer|:(is|where|dir)\(|\d(cq[a-z]+|[dsl]v[hw])\b|[ {](inset[a-z-]*|(margin|padding|border)-(inline|block)|border-(start|end)-[a-z-]+|translate|rotate|scale):/;
const asSent = (name) => readFileSync(new URL(name, WEB), "utf8").replace(/@import .*/g, "");
const lowered = (css, dir = "ltr") => lower(css, dir).css;

test("once lowered, a TV's stylesheets hold nothing that is known to be too new for it", async () => {
  const names = readdirSync(WEB, { recursive: true }).filter(
    (name) => name.endsWith(".css") && !NOT_ON_A_TV.test(name),
  );
  assert.ok(names.length > 20);
  for (const name of names) {
    const { css, queries } = lower(asSent(name), "ltr");
    assert.equal(TOO_NEW.exec(css)?.[0], undefined, name);
    for (const query of queries) holds(query, { width: 80, height: 45 });
    const [old, latest] = await Promise.all(
      ["chrome85", "esnext"].map((target) => transform(css, { target, loader: "css" })),
    );
    assert.deepEqual([old.code, old.warnings], [latest.code, []], name);
  }
});

test("sides follow the page's direction", () => {
  const css = "a { inset-inline: calc(1px + 2cqw) auto; }";
  assert.equal(lowered(css), "a { left: calc(1px + calc(2 * var(--cqw))); right: auto; }");
  assert.equal(lowered(css, "rtl"), "a { right: calc(1px + calc(2 * var(--cqw))); left: auto; }");
  assert.equal(
    lowered("a { inset: 1% 0 auto; }"),
    "a { top: 1%; right: 0; bottom: auto; left: 0; }",
  );
});

test("selectors are spelt out, and one that cannot be spares its neighbours", () => {
  assert.equal(
    lowered(":is(a, b) :is(i:nth-child(2), u), p:has(a), q:not(.x, .y) { top: 0; }"),
    "a i:nth-child(2), a u, b i:nth-child(2), b u, q:not(.x):not(.y) { top: 0; }",
  );
});

test("an animation keeps the place that a rule has moved its element to", () => {
  assert.equal(
    lowered("a { translate: -50% 0; }"),
    "a { --translate: -50%, 0; transform: translate(-50%, 0) rotate(var(--rotate)) scale(var(--scale)); }",
  );
  assert.equal(
    lowered("from { scale: 0.9; }"),
    "from { transform: translate(var(--translate)) rotate(var(--rotate)) scale(0.9); }",
  );
});

test("container queries are answered from a size in rem", () => {
  const query = "(max-aspect-ratio: 6 / 5) or (max-height: 37.99rem)";
  const answers = [38, 37, 70].map((height) => holds(query, { width: 80, height }));
  assert.deepEqual(answers, [false, true, true]);
  assert.ok(!holds("(min-width: 40rem) and (min-aspect-ratio: 1.15)", { width: 44, height: 40 }));
  assert.throws(() => holds("(width > 4em)", { width: 1, height: 1 }), /width > 4em/);
});

test("dyes make plain colours", () => {
  assert.equal(
    dyed('<g fill="#000000" stroke="#ff0080"/>', "#ff6400 20%"),
    '<g fill="#331400" stroke="#ff1466"/>',
  );
  assert.equal(wash("#ff6400 20%"), "#ff640033");
});

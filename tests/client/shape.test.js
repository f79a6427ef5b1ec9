/** The client's shape, as docs/contributors/architecture.md describes it. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { test } from "node:test";
import { transformSync } from "esbuild";

const WEB = new URL("../../src/volcano/web/", import.meta.url);
const LAYERS = [["net"], ["state"], ["ui"], ["games", "toys"], ["pages"], ["app"]];
/** Each is run by a page's HTML, and not imported. */
const ENTRIES = /^app\/(boot|main|static\/lookout)\.js$/;

const names = readdirSync(WEB, { recursive: true }).map((name) => name.replaceAll("\\", "/"));
const scripts = names.filter((name) => name.endsWith(".js"));
const source = (name) => readFileSync(new URL(name, WEB), "utf8");
const code = new Map(scripts.map((name) => [name, transformSync(source(name)).code]));

/** Whatever a text imports. A gap in a template stands for every name that fits. */
function importsIn(name, text) {
  const asked = text.matchAll(/(?:^import |from |import\(\s*(siteUrl\()?)["`]([^"`]+\.js)["`]/gm);
  return [...asked].flatMap(([, rooted, path]) => {
    const pattern = join(rooted ? "" : dirname(name), path.replace(/^\$\{root\}app/, ".."));
    const fits = new RegExp(`^${pattern.replace(/\$\{.*?\}/g, "[^/]+")}$`);
    const found = names.filter((each) => fits.test(each.replace(/\.d\.ts$/, ".js")));
    assert.ok(found.length, `${name} imports ${path}, which is not there`);
    return found;
  });
}

function mayImport(from, to) {
  const [[ownLayer, ownPart], [layer, part]] = [from.split("/"), to.split("/")];
  const depth = (folder) => LAYERS.findIndex((each) => each.includes(folder));
  assert.ok(depth(ownLayer) >= 0, `${from} is in no layer`);
  if (layer !== ownLayer) return depth(layer) < depth(ownLayer);
  const apart = ["games", "toys", "pages"].includes(layer);
  return !apart || part === ownPart || to.startsWith("pages/shared/");
}

function circlesIn(graph) {
  const [circles, done] = [[], new Set()];
  function walk(name, path) {
    if (path.includes(name)) circles.push([...path.slice(path.indexOf(name)), name].join(" → "));
    else if (!done.has(name)) {
      for (const next of graph.get(name) ?? []) walk(next, [...path, name]);
      done.add(name);
    }
  }
  for (const name of graph.keys()) walk(name, []);
  return circles;
}

const using = (pattern, among = scripts) => among.filter((name) => pattern.test(code.get(name)));

test("the checks below can fail", () => {
  for (const [from, to] of [
    ["ui/a.js", "pages/home/b.js"],
    ["games/tiptoe/a.js", "games/island/b.js"],
    ["games/tiptoe/a.js", "toys/box/b.js"],
    ["toys/box/a.js", "games/tiptoe/b.js"],
    ["pages/shared/a.js", "pages/home/b.js"],
  ])
    assert.equal(mayImport(from, to), false, `${from} → ${to}`);
  assert.deepEqual(circlesIn(new Map(Object.entries({ a: ["b"], b: ["a"] }))), ["a → b → a"]);
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is source text
  assert.equal(importsIn("ui/a.js", "import(siteUrl(`games/${game}/game.js`))").length, 2);
});

test("imports point one way, those of types too, and games, toys and pages keep apart", () => {
  const wrong = scripts.flatMap((name) =>
    importsIn(name, source(name)).flatMap((to) => (mayImport(name, to) ? [] : `${name} → ${to}`)),
  );
  assert.deepEqual([...new Set(wrong)], []);
});

test("no modules import each other in a circle", () => {
  const graph = new Map(scripts.map((name) => [name, importsIn(name, code.get(name))]));
  assert.deepEqual(circlesIn(graph), []);
});

test("importing a module needs no browser, and does nothing", async () => {
  const busy = [];
  for (const name of ["fetch", "setTimeout", "setInterval"])
    test.mock.method(globalThis, name, () => assert.fail(`It calls ${name}.`));
  for (const name of scripts.filter((each) => !ENTRIES.test(each)))
    await import(new URL(name, WEB)).catch((problem) => busy.push(`${name}: ${problem.message}`));
  test.mock.restoreAll();
  assert.deepEqual(busy, []);
});

test("state and net have no DOM", () => {
  const low = scripts.filter((name) => name.startsWith("state/"));
  assert.deepEqual(using(/\b(document|\w*Element)\b/, low), []);
  const net = scripts.filter((name) => name.startsWith("net/"));
  assert.deepEqual(using(/\b(querySelector|\w*Element)\b/, net), []);
});

test("one module draws, and one owns the storage", () => {
  const drawing = /\b(innerHTML|replaceChildren|createElement(NS)?|insertAdjacent\w+)\b/;
  assert.deepEqual(using(drawing), ["app/boot.js", "ui/render.js"]);
  assert.deepEqual(using(/\b(local|session)Storage\b/), ["app/boot.js", "state/storage.js"]);
});

test("a game's classes are named only in its own folder", () => {
  const [files, owners] = [names.filter((name) => /\.(js|css)$/.test(name)), new Set()];
  for (const name of files)
    for (const [prefix] of source(name).matchAll(/(?<![\w-])(isle|tt)-(?=[a-z])/g))
      owners.add(`${prefix} in ${name.split("/", 2).join("/")}`);
  assert.deepEqual([...owners].sort(), ["isle- in games/island", "tt- in games/tiptoe"]);
});

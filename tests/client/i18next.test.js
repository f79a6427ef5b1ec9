import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import i18next from "i18next";
import { text } from "./catalogue.js";

const WEB = new URL("../../src/volcano/web/", import.meta.url);
const PLURAL = /_(zero|one|two|few|many|other)$/;
/** Between them, every plural form of the seven languages. */
const COUNTS = [undefined, 0, 1, 2, 3, 11, 100, 1_000_000];
const files = readdirSync(WEB, { recursive: true })
  .map((path) => /text.(\w+).(\w+)\.json$/.exec(path))
  .filter((file) => file && !file[2].endsWith("terminal"));

const LANGUAGES = readdirSync(new URL("text/", WEB));

const sectionsOf = (code) =>
  files
    .filter((file) => file[1] === code)
    .map((file) => [file[2], JSON.parse(readFileSync(new URL(file.input, WEB)))]);

const pluralsOf = (code) =>
  sectionsOf(code)
    .flatMap(([name, entries]) => Object.keys(entries).map((key) => `${name}.${key}`))
    .filter((key) => PLURAL.test(key));

test("every plural has the forms that its language needs", () => {
  const english = pluralsOf("en");
  assert.ok(english.length > 20);
  for (const code of LANGUAGES) {
    const [own, { pluralCategories }] = [
      pluralsOf(code),
      new Intl.PluralRules(code).resolvedOptions(),
    ];
    const wanted = [...english, ...own].flatMap((key) =>
      pluralCategories.map((form) => key.replace(PLURAL, `_${form}`)),
    );
    assert.deepEqual(
      wanted.filter((key) => !own.includes(key)),
      [],
      code,
    );
  }
});

for (const code of LANGUAGES)
  test(`in ${code}, i18next reads the files and chooses the entries that pages do`, async () => {
    const sections = sectionsOf(code);
    const resources = { [code]: Object.fromEntries(sections) };
    const theirs = i18next.createInstance();
    await theirs.init({ resources, lng: code, fallbackLng: false, keySeparator: false });
    await text.switchLanguage(code);
    await text.loadText(...sections.map(([name]) => name));
    let compared = 0;
    for (const [ns, entries] of sections)
      for (const stem of new Set(Object.keys(entries).map((key) => key.replace(PLURAL, "")))) {
        const [, key, context] = /^(.+?)(?:_([^_]+))?$/.exec(stem);
        for (const count of stem in entries ? COUNTS.slice(0, 3) : COUNTS.slice(1)) {
          const asked = { context, count, ns, nsSeparator: false, skipInterpolation: true };
          const ours = text.entryOf(`${ns}.${key}`, { context, count });
          assert.equal(ours, theirs.t(key, asked), `${ns}.${stem} for ${count}`);
          compared++;
        }
      }
    assert.ok(compared > 3000);
  });

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { newDevice, storage, stored } from "./device.js";

const { declare } = await import("../../src/volcano/web/state/storage.js");
const { openDraft, USUAL_LIE } = await import("../../src/volcano/web/games/island/editor/draft.js");

const sample = (format) => readFileSync(`tests/samples/editor/format-${format}.json`, "utf8");
const RELEASED = JSON.parse(sample(1));
const named = (name) => ({ ...RELEASED.boards[0], name });
const photo = (id, lie) => ({ id, ...USUAL_LIE, ...lie });
const shown = (draft) => [draft.board().name, draft.photo()?.id];

let listeners = [];
globalThis.addEventListener = (_, listener) => listeners.push(listener);
const open = () => openDraft(named("First"));

function openOn(texts) {
  declare("editor", null).forget();
  newDevice(texts);
  listeners = [];
  return open();
}

/** Every step, oldest first, as undo and redo reach them. */
function stepsOf(draft) {
  while (draft.can(-1)) draft.step(-1);
  const steps = [];
  for (let more = true; more; draft.step(1)) {
    steps.push({ board: draft.board(), photo: draft.photo() });
    more = draft.can(1);
  }
  return steps;
}

test("format 1 opens whole: every step, and the photo as it lay", () => {
  const lie = { x: 480, y: 530, size: 1400, angle: -3, strength: 60 };
  const draft = openOn({ editor: sample(1), "editor.photo": JSON.stringify(lie) });
  assert.deepEqual([draft.isNew, draft.board()], [false, RELEASED.boards[RELEASED.at]]);
  const wanted = RELEASED.boards.map((board) => ({ board, photo: photo("jpeg", lie) }));
  assert.deepEqual(stepsOf(draft), wanted);
  assert.deepEqual([stepsOf(open()), stored("editor.photo")], [wanted, null]);
});

test("format 1 is left whole if there is no room for the next", () => {
  const draft = openOn({ editor: sample(1), "editor.photo": JSON.stringify(USUAL_LIE) });
  storage.full = true;
  draft.step(-1);
  assert.deepEqual(
    [stored("editor"), stored("editor.photo")],
    [sample(1), JSON.stringify(USUAL_LIE)],
  );
});

test("format 2 opens whole", () => {
  const { steps, at } = JSON.parse(sample(2));
  const draft = openOn({ editor: sample(2) });
  assert.deepEqual({ board: draft.board(), photo: draft.photo() }, steps[at]);
  assert.deepEqual(stepsOf(draft), steps);
});

for (const text of ['{"format":1,"boa', '{"format":3}', '{"format":2,"steps":[{}],"at":0}'])
  test(`a copy is put aside of ${text}`, () => {
    assert.equal(openOn({ editor: text }).isNew, true);
    assert.equal(stored("editor.unread.1"), text);
  });

test("a photo belongs to its board, and undo brings back the one before", () => {
  const draft = openOn();
  draft.begin(named("Attic"), photo("a"));
  draft.change((board) => (board.name += " 2"));
  draft.layPhoto(photo("b"));
  draft.layPhoto(null);
  draft.begin(named("Other"), null);
  assert.deepEqual(draft.takeUnwantedPhotos(), []);
  const reloaded = open();
  const back = [1, 2, 3, 4].map(() => reloaded.step(-1) ?? shown(reloaded));
  assert.deepEqual(back, [
    ["Attic 2", undefined],
    ["Attic 2", "b"],
    ["Attic 2", "a"],
    ["Attic", "a"],
  ]);
  assert.deepEqual(
    [draft.photoUnder(named("Attic")).id, draft.photoUnder(named("Other"))],
    ["a", null],
  );
});

test("a run of one slider is one step", () => {
  const draft = openOn();
  draft.layPhoto(photo("a"));
  for (const angle of [1, 2, 3]) draft.layPhoto(photo("a", { angle }), "angle");
  draft.layPhoto(photo("a", { angle: 3, size: 900 }), "size");
  assert.deepEqual(
    stepsOf(draft).map((step) => step.photo?.angle),
    [undefined, 0, 3, 3],
  );
});

test("a photo is let go only when neither undo nor a reload can reach it", () => {
  const draft = openOn();
  draft.layPhoto(photo("a"));
  draft.step(-1);
  storage.full = true;
  draft.layPhoto(photo("b"));
  assert.deepEqual(draft.takeUnwantedPhotos(), []);
  storage.full = false;
  draft.step(-1);
  assert.deepEqual([draft.takeUnwantedPhotos(), draft.takeUnwantedPhotos()], [["a"], []]);
});

test("a draft knows when it is not kept, and is kept once there is room", () => {
  const draft = openOn();
  storage.full = true;
  draft.replace(named("Later"));
  assert.deepEqual([draft.isKept(), open().isKept(), open().board().name], [false, false, "Later"]);
  storage.full = false;
  assert.equal(open().isKept(), true);
  assert.match(stored("editor"), /Later/);
});

test("tabs share one draft, of 200 steps at most", () => {
  const [one, other] = [openOn(), open()];
  const small = { ...RELEASED.boards[0], circuit: [], trails: [], spaces: {} };
  for (let step = 1; step <= 201; step++) one.replace({ ...small, name: `${step}` });
  listeners[1]({ key: "volcano.editor" });
  assert.equal(other.board().name, "201");
  assert.equal(JSON.parse(stored("editor")).steps[0].board.name, "2");
});

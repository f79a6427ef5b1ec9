import assert from "node:assert/strict";
import { test } from "node:test";
import { followContacts, REST_MS } from "../../src/volcano/web/games/island/editor/contacts.js";
import {
  bounded,
  readWheel,
  WHOLE,
  zoomed,
} from "../../src/volcano/web/games/island/editor/sight.js";
import { LONGEST_TAP_MS } from "../../src/volcano/web/ui/input/fingers.js";

const wheel = (fields) => readWheel({ deltaMode: 0, deltaX: 0, deltaY: 0, ...fields });
const near = (found, wanted) => assert.ok(Math.abs(found - wanted) < 0.005, `${found} ≠ ${wanted}`);

test("a trackpad zooms by how far it travels, in however many steps", () => {
  near(wheel({ deltaY: -2 }).zoom ** 20, 1.057);
  near(wheel({ deltaY: -40 }).zoom, 1.057);
});

test("a wheel's notch zooms alike in pixels, lines and pages", () => {
  for (const [deltaMode, deltaY] of [100, 3, 1].entries()) {
    near(wheel({ deltaMode, deltaY: -deltaY }).zoom, 1.15);
    near(wheel({ deltaMode, deltaY }).zoom, 1 / 1.15);
  }
});

test("a sideways stroke slides the map, and so does Shift with a wheel", () => {
  for (const fields of [{ deltaX: 30 }, { deltaX: 30, deltaY: 2 }, { deltaY: 30, shiftKey: true }])
    assert.deepEqual(wheel(fields), { zoom: 1, across: 30 });
  assert.deepEqual(wheel({}), { zoom: 1, across: 0 });
});

test("a trackpad's pinch follows the fingers, and Ctrl with a notch does not leap", () => {
  near(wheel({ ctrlKey: true, deltaY: (-100 * Math.log(2)) / 10 }).zoom ** 10, 2);
  near(wheel({ ctrlKey: true, deltaY: -120 }).zoom, 1.3);
});

test("zooming keeps its point still, and the board in sight", () => {
  assert.deepEqual(zoomed(WHOLE, 2, { x: 700, y: 100 }), { x: 600, y: 300, zoom: 2 });
  assert.equal(zoomed(WHOLE, 99, WHOLE).zoom, 6);
  assert.deepEqual(zoomed({ x: 0, y: 900, zoom: 3 }, 0.01, { x: 5, y: 5 }), WHOLE);
  assert.deepEqual(bounded({ x: -50, y: 2000, zoom: 4 }), { x: 0, y: 1000, zoom: 4 });
});

/**
 * Plays steps such as "a down 10", "a to 50", "a up", "a lost" and "wait 600" along a line, on
 * which a space lies from 100 to 120. A contact is a finger unless it is called pen or mouse.
 */
function outcome(script) {
  const done = [];
  const contacts = followContacts({
    tap: ({ x }) => done.push(`tap ${x}`),
    slide: ({ x }) => done.push(`slide ${x}`),
    pinch: () => (scale, about) => done.push(`pinch ${scale} at ${about.x}`),
    grab: ({ x }) =>
      x < 100 || x > 120
        ? null
        : {
            to: (by) => done.push(`carry ${by.x}`),
            end: (kept) => done.push(kept ? "put" : "back"),
          },
  });
  let when = 0;
  for (const [who, deed, x] of script.split(", ").map((step) => step.split(" "))) {
    when += who === "wait" ? Number(deed) : 10;
    const finger = !["pen", "mouse"].includes(who);
    const press = { id: who, finger, at: { x: Number(x), y: 0 }, when };
    if (deed === "down") contacts.land(press);
    if (deed === "to") contacts.move(press);
    if (deed === "up" || deed === "lost") contacts.lift(press, deed === "up");
  }
  return done.join(", ");
}

const rest = `wait ${REST_MS}`;
for (const [what, script, wanted] of [
  ["a tap may slip", "a down 10, a to 15, a up", "tap 10"],
  ["the ground slides", "a down 10, a to 30, a to 33, a up", "slide 20, slide 3"],
  [
    "a space is carried, even after a pause",
    `a down 110, ${rest}, a to 150, a up`,
    "carry 40, put",
  ],
  ["what the system takes away is put back", "a down 110, a to 150, a lost", "carry 40, back"],
  ["a rejected palm is no tap", "a down 10, a lost", ""],
  ["a finger that rested has not tapped", `a down 10, wait ${LONGEST_TAP_MS}, a up`, ""],
  ["a slow click is still a click", "mouse down 10, wait 3000, mouse up", "tap 10"],
  [
    "a hand that comes down whole is no tap",
    "a down 10, b down 50, c down 70, b up, a up, c up",
    "",
  ],
  ["two fingers pinch", "a down 0, b down 50, b to 100, b up, a up", "slide 25, pinch 2 at 50"],
  [
    "two fingers that move together slide, at the same scale",
    "a down 0, b down 40, b to 50, a to 10",
    "slide 5, pinch 1.25 at 25, slide 5, pinch 1 at 30",
  ],
  [
    "a pinch that began on a space does not move it",
    "a down 110, a to 120, b down 160, b to 200, a up, b to 210, b up",
    "carry 10, back, slide 20, pinch 2 at 160, slide 10",
  ],
  [
    "a tap beside a finger that has just landed",
    "a down 0, wait 90, b down 50, b up, a up",
    "tap 50",
  ],
  [
    "taps and drags beside a resting finger",
    `a down 0, ${rest}, b down 50, b up, c down 110, a to 20, c to 140, c up, a up`,
    "tap 50, carry 30, put",
  ],
  [
    "a resting finger that creeps spoils no drag",
    `a down 105, ${rest}, b down 110, a to 125, b to 150, b up, a up`,
    "carry 40, put",
  ],
  [
    "a pinch beside a resting finger",
    `a down 300, ${rest}, b down 0, c down 50, c to 100, a to 320`,
    "slide 25, pinch 2 at 50",
  ],
  [
    "a palm that lands during a careful drag",
    `a down 110, ${rest}, a to 130, b down 0, b to 40, a to 150, b up, a up`,
    "carry 20, carry 40, put",
  ],
  [
    "the palm under a pen, before it and after",
    "a down 110, pen down 50, b down 0, b to 30, a to 150, pen up, a up, b up",
    "tap 50",
  ],
  ["a button that was never reported up", "mouse down 10, mouse down 30, mouse up", "tap 30"],
])
  test(what, () => assert.equal(outcome(script), wanted));

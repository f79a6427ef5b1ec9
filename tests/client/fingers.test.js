import assert from "node:assert/strict";
import { test } from "node:test";
import { watchFingers } from "../../src/volcano/web/ui/input/fingers.js";

/** Acts out steps such as "a+" (lands), "a>40" (slides), "900" (waits), "a-" (lifts), "a!" (is
 * cancelled) and "a?" (goes unheard), and gives the verdict at each lift. */
function verdicts(script) {
  const [fingers, down, said] = [watchFingers(), new Map(), []];
  let now = 0;
  for (const step of script.split(" ")) {
    const [, names, verb, far] = /^([a-z]*)(\D?)(\d*)$/.exec(step);
    const own = [...names].map(
      (name) => down.get(name) ?? { identifier: name.charCodeAt(0), clientX: 0, clientY: 0 },
    );
    if (step === "menu") fingers.adopt();
    else if (!verb) now += Number(far);
    else if (verb === "+") {
      for (const [n, name] of [...names].entries()) down.set(name, own[n]);
      fingers.land(own, [...down.values()], now);
    } else if (verb === ">") {
      down.set(names, { ...own[0], clientX: Number(far) });
      fingers.move([...down.values()]);
    } else {
      down.delete(names);
      if (verb === "!") fingers.cancel(own[0]);
      if (verb === "-") said.push(fingers.lift(own[0], now));
    }
  }
  return said.join(" ");
}

for (const [what, script, expected] of [
  ["a finger alone is the browser's", "a+ a-", "usual"],
  ["a tap beside a resting finger, which then lifts", "a+ b+ b- a-", "tap nothing"],
  ["taps between two thumbs", "ab+ c+ c- c+ c- a- b-", "tap tap nothing nothing"],
  ["a wobble", "a+ b+ b>12 a>5 b-", "tap"],
  ["a thumb that drifted earlier", "a+ a>80 b+ b-", "tap"],
  ["a thumb that lands during the tap", "a+ b+ a- 2000 b-", "tap nothing"],
  ["a thumb that lifts during the tap", "a+ 2000 b+ a- b-", "nothing tap"],
  ["taps that overlap", "a+ b+ a- b-", "tap tap"],
  ["a pinch", "a+ b+ a>40 b>40 b- a-", "nothing nothing"],
  ["a pinch round a still finger", "a+ b+ a>40 b- a-", "nothing nothing"],
  ["a slide there and back", "a+ b+ b>40 b>0 b-", "nothing"],
  ["a tap of two fingers", "ab+ b- a-", "nothing nothing"],
  ["a second resting finger", "a+ b+ 1000 b-", "nothing"],
  ["a slow press that the browser took for a long one", "a+ 500 menu 200 a-", "tap"],
  ["a long one", "a+ 500 menu 900 a-", "nothing"],
  ["a palm that the system cancels", "a+ a! b+ b-", "usual"],
  ["a finger whose element went", "a+ a? b+ b-", "usual"],
])
  test(what, () => assert.equal(verdicts(script), expected));

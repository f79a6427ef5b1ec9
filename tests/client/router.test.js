import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { startRouter } from "../../src/volcano/web/app/router.js";
import { declare } from "../../src/volcano/web/state/storage.js";
import { newDevice, storage } from "./device.js";

const SITE = "https://example.org/games/";
const settled = () => new Promise(setImmediate);

class Link {
  constructor(href, target = "") {
    Object.assign(this, { href, target });
  }
  closest = () => this;
}

beforeEach(() => mock.timers.enable({ apis: ["setTimeout"] }));
afterEach(() => mock.timers.reset());

/** A tab at the page "home". `waits` holds up a page's "load" or "mount". Any page but "file" exists. */
async function openTab({ inPlace = true, spell = (url) => url } = {}) {
  const [log, waits, listeners, steps] = [[], {}, {}, [`${SITE}home`]];
  const nameAt = (url) => String(url).slice(SITE.length);
  newDevice();
  globalThis.Element = Link;
  globalThis.location = { href: steps[0], reload: () => log.push("reload") };
  globalThis.addEventListener = (type, listener) => Object.assign(listeners, { [type]: listener });
  globalThis.scrollTo = (_, scrollY) => Object.assign(globalThis, { scrollY });
  scrollTo(0, 0);
  history.replaceState = (state, _, url = location.href) => {
    [history.state, location.href, steps[steps.length - 1]] = [state, url, url];
  };
  history.pushState = (...step) => steps.push("") && history.replaceState(...step);
  const screen = {
    async load(name) {
      await waits[`load ${name}`];
      return (signal) => {
        log.push(`mount ${name}`);
        signal.onabort = () => log.push(`end ${name} at ${nameAt(location.href)}`);
        return waits[`mount ${name}`];
      };
    },
    clear: () => log.push("card"),
    ready: () => log.push("ready"),
    fail: (problem) => log.push(`fail ${problem}`),
  };
  const host = { spell: async (url) => spell(url), onFirstPage: () => log.push("first") };
  const routeOf = (url) => (nameAt(url) === "file" ? undefined : nameAt(url));
  const router = startRouter(routeOf, screen, host, inPlace);
  const news = () => settled().then(() => log.splice(0));
  assert.deepEqual(await news(), ["mount home", "ready", "first"]);
  return {
    ...router,
    news,
    steps: () => steps.map(nameAt),
    tell: (type) => listeners[type](),
    /** Gives what ends the wait. */
    hold(what) {
      const ends = {};
      waits[what] = new Promise((resolve, reject) => Object.assign(ends, { resolve, reject }));
      return ends;
    },
    /** Whether the router took it. */
    click(name, { target, ...more } = {}) {
      const preventDefault = mock.fn();
      listeners.click({ target: new Link(SITE + name, target), preventDefault, ...more });
      return preventDefault.mock.callCount() > 0;
    },
    back() {
      steps.pop();
      [location.href, history.state] = [steps.at(-1), null];
      listeners.popstate();
    },
  };
}

test("a page ends while the address is still its own, and a double tap is one step", async () => {
  const tab = await openTab();
  assert.ok(tab.click("guide") && tab.click("guide"));
  assert.deepEqual(await tab.news(), ["end home at home", "card", "mount guide", "ready"]);
  assert.deepEqual(tab.steps(), ["home", "guide"]);
});

test("files, new tabs and clicks that something else has taken are left alone", async () => {
  const tab = await openTab();
  assert.equal(tab.click("file"), false);
  for (const how of [{ target: "_blank" }, { ctrlKey: true }, { defaultPrevented: true }])
    assert.equal(tab.click("guide", how), false);
  assert.deepEqual(await tab.news(), []);
});

test("a slow page is waited for behind the last one, and then behind the loading card", async () => {
  const tab = await openTab();
  const guide = tab.hold("load guide");
  tab.click("guide");
  assert.deepEqual(await tab.news(), []);
  mock.timers.tick(200);
  assert.deepEqual(await tab.news(), ["end home at home", "card"]);
  guide.resolve();
  assert.deepEqual(await tab.news(), ["mount guide", "ready"]);
});

for (const stage of ["load", "mount"]) {
  test(`a page that fails to ${stage} says so at its own address, for a reload`, async () => {
    const tab = await openTab();
    const guide = tab.hold(`${stage} guide`);
    tab.click("guide");
    await settled();
    guide.reject("lost");
    assert.equal((await tab.news()).at(-1), "fail lost");
    assert.deepEqual(tab.steps(), ["home", "guide"]);
  });

  for (const end of ["resolve", "reject"])
    test(`a page that is left during its ${stage} is not heard from when that ${end}s`, async () => {
      const tab = await openTab();
      const guide = tab.hold(`${stage} guide`);
      tab.click("guide");
      mock.timers.tick(200);
      await settled();
      tab.back();
      assert.deepEqual((await tab.news()).slice(-3), ["card", "mount home", "ready"]);
      guide[end]();
      assert.deepEqual(await tab.news(), []);
    });
}

test("a link opens a page at its top, and the way back is to where it was left", async () => {
  const tab = await openTab();
  scrollTo(0, 300);
  await tab.go(`${SITE}guide`);
  assert.equal(scrollY, 0);
  tab.back();
  await settled();
  assert.equal(scrollY, 300);
  await tab.go(`${SITE}guide`);
  await tab.go(`${SITE}home`);
  assert.equal(scrollY, 0);
});

test("showing a page again keeps its step, its notes and its scroll", async () => {
  const tab = await openTab();
  history.state = { place: 7 };
  scrollTo(0, 40);
  await tab.showAgain();
  assert.deepEqual(await tab.news(), ["end home at home", "card", "mount home", "ready"]);
  assert.deepEqual([tab.steps(), history.state, scrollY], [["home"], { place: 7 }, 40]);
});

test("the address becomes the one that its host would give", async () => {
  const tab = await openTab({ spell: (url) => url.replace(".html", "") });
  await tab.go(`${SITE}guide.html`);
  assert.deepEqual(tab.steps(), ["home", "guide"]);
});

test("where pages cannot share a document, each step is a reload", async () => {
  const tab = await openTab({ inPlace: false });
  tab.click("guide");
  tab.back();
  tab.showAgain();
  assert.deepEqual(await tab.news(), ["reload", "reload", "reload"]);
});

test("what the browser would not store goes along, onward and back", async () => {
  const tab = await openTab();
  storage.full = true;
  declare("name", "").write("Ana");
  await tab.go(`${SITE}guide`);
  assert.equal(history.state.held.name.text, '"Ana"');
  tab.back();
  assert.equal(history.state.held.name.text, '"Ana"');
});

for (const [what, fail] of Object.entries({
  part: (tab) => tab.tell("partfailed"),
  page: (tab) => [tab.hold("load guide").reject("lost"), tab.click("guide")],
}))
  test(`once a ${what} could not be fetched, the next page gets a new document`, async () => {
    const tab = await openTab();
    fail(tab);
    await tab.news();
    tab.click("editor");
    assert.deepEqual([await tab.news(), tab.steps().at(-1)], [["reload"], "editor"]);
  });

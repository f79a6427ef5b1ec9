/** The pages, and which of them an address names. */
import { siteUrl } from "../net/site.js";
import { prepared } from "../ui/assets.js";

/** The box shows the printed rules of the game that its tiles are for.
 * @param {typeof import("../toys/box/page.js")} box */
function withRules(box) {
  const rules = () => prepared(import("../games/tiptoe/guide/rules.js"));
  return {
    ...box,
    load: () => box.load("tiptoe", async () => (await rules()).rulesContent(false)),
  };
}

/** The volcano asks its game's first question. @param {typeof import("../toys/volcano/page.js")} toy */
function withPace(toy) {
  return { ...toy, load: () => toy.load("island", prepared(import("../games/island/about.js"))) };
}

/**
 * Each is at NAME.html, apart from a server's tables and the page for no address. server/pages.py
 * reads this list too, so that the entry can ask for its page's modules at once.
 * @type {Record<string, (() => Promise<import("../ui/page.js").Page>) | undefined>}
 */
export const PAGES = {
  index: () => prepared(import("../pages/home/page.js")),
  table: () => prepared(import("../pages/table/page.js")),
  journey: () => prepared(import("../pages/journey/page.js")),
  player: () => prepared(import("../pages/player/page.js")),
  day: () => prepared(import("../pages/day/page.js")),
  puzzles: () => prepared(import("../pages/day/puzzles.js")),
  guide: () => prepared(import("../pages/guide/page.js")),
  replay: () => prepared(import("../pages/review/page.js")),
  editor: () => prepared(import("../games/island/editor/page.js")),
  blinks: () => prepared(import("../toys/box/page.js")).then(withRules),
  volcano: () => prepared(import("../toys/volcano/page.js")).then(withPace),
  print: () => prepared(import("../pages/print/page.js")),
  lost: () => prepared(import("../pages/lost/page.js")),
};

/**
 * @typedef {object} Addresses
 * @property {(path: string, search: string) => {typed: string, tv: boolean} | null} tableAt The table
 *   that a path under the site names, as it was typed.
 */

/** With no name if it is no page's. @param {URL} url @param {Addresses} edition */
export function routeAt({ origin, pathname, search }, { tableAt }) {
  const [root, params] = [new URL(siteUrl("")), new URLSearchParams(search)];
  if (origin !== root.origin || !pathname.startsWith(root.pathname)) return { params };
  const path = pathname.slice(root.pathname.length);
  const table = tableAt(path, search);
  if (table) {
    const about = { table: table.typed, ...(table.tv && { tv: "" }) };
    return { name: "table", params: new URLSearchParams(about) };
  }
  // Some hosts drop the ending.
  const name = path.replace(/\.html$/, "") || "index";
  const isFile = Object.keys(PAGES).includes(name) && name !== "table" && name !== "lost";
  return isFile ? { name, params } : { params };
}

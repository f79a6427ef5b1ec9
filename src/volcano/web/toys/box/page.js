/** A box of Blinks: loose tiles on one screen, with no referee. */

import { eruptScenery, scenery, throwEmbers } from "../../ui/blink/scenery.js";
import { press, snap } from "../../ui/blink/sounds.js";
import { BLINK_PARTS, prepare as prepareTiles, restLights } from "../../ui/blink/tile.js";
import { homeButton, iconButton } from "../../ui/icons.js";
import { languageButton } from "../../ui/language.js";
import { printLink } from "../../ui/print/link.js";
import { build, html, picture, render, set } from "../../ui/render.js";
import { snug } from "../../ui/snug.js";
import { playSound } from "../../ui/sound/sound.js";
import { soundButton } from "../../ui/sound/sound-controls.js";
import { loadText, t } from "../../ui/text.js";
import { makeHandling, TOOL_KEYS } from "./handling.js";
import { keptTable } from "./memory.js";
import { nextStep } from "./players.js";
import { askForBox, lastBox, showHelp } from "./sheets.js";
import { makeTable } from "./table.js";
import { drawTiles, placedAt } from "./view.js";

/** Fetches the rules of the game that the tiles are for.
 * @typedef {() => Promise<import("../../ui/render.js").Child>} Rules */

export const STYLES = ["toys/box/page.css"];

/** @param {number} x @param {number} y */
const cell = (x, y) => `M${x} ${y - 5}l4.3 2.5v5l-4.3 2.5-4.3-2.5v-5z`;
const TILE = "M16 2l9 5v10l-9 5-9-5V7z";
const ICONS = {
  double: `${TILE}M13 11v2m6-2v2`,
  triple: `${TILE}M12 11v2m4-2v2m4-2v2`,
  move: `${cell(11.7, 9)}${cell(20.3, 9)}${cell(16, 16.5)}M4 9l-3 3 3 3m24-6l3 3-3 3`,
  pull: `${cell(6, 8)}${cell(10.3, 15.5)}${cell(26, 8)}M17 19h9m-3-3l3 3-3 3`,
  out: `${TILE}M12.5 8.5l7 7m0-7l-7 7`,
  in: `${TILE}M12 12l3 3 5-6`,
  join: `${cell(11.7, 12)}${cell(20.3, 12)}M1 9l3 3-3 3m30-6l-3 3 3 3`,
  split: `${cell(6, 12)}${cell(26, 12)}M16 3v3m0 4v4m0 4v3`,
};

/** @param {keyof typeof ICONS} name @param {() => void} onclick @param {boolean} [pressed] */
function toolButton(name, onclick, pressed) {
  const state = { "data-tool": name, "aria-pressed": pressed?.toString() };
  const art = picture("0 0 32 24", `<path d="${ICONS[name]}"/>`);
  const label = snug(html("span", {}, t(`blinks.tool.${name}`)));
  return html("button", { type: "button", class: "button", onclick, ...state }, art, label);
}

/** @param {string} game The one that the tiles are for. @param {Rules} rules */
export async function load(game, rules) {
  await Promise.all([loadText("blinks"), prepareTiles()]);
  return { game, rules };
}

/** @param {HTMLElement} root @param {{game: string, rules: Rules}} loaded @param {AbortSignal} signal */
export function mount(root, { game, rules }, signal) {
  document.title = t("blinks.title");
  document.documentElement.className = "boardlike gadget";
  /** It stays up until the next press or step, though creeping lava keeps changing the table.
   * @type {{text: string, step: string} | null} */
  let answer = null;
  /** @type {import("../../ui/render.js").Child} */
  let news;
  let announcements = 0;

  const group = { id: "table", class: "box-table", dir: "ltr", role: "group" };
  const element = build(html("div", { ...group, "aria-label": t("blinks.table") }));
  const vent = build(html("span", { class: "box-vent" }));
  const size = () => ({ width: element.clientWidth, height: element.clientHeight });
  const table = makeTable({ size, changed: draw });
  const handling = makeHandling(
    table,
    element,
    { changed: draw, announce, advise, erupted },
    signal,
  );
  const stir = restLights(element, signal);

  function step() {
    const { tool, picked, offer } = handling.state();
    if (picked.length) return `${offer === "in" ? offer : tool}_holding`;
    return tool ?? nextStep(table.tiles);
  }

  /** @param {string} text */
  function advise(text) {
    answer = { text, step: step() };
    draw();
  }

  /** The key has the same words read out again. @param {string} text */
  function announce(text) {
    news = html("span", { key: ++announcements }, text);
    draw();
  }

  /** @param {import("./table.js").Tile} tile */
  function erupted({ cell }) {
    eruptScenery(root);
    set(vent, { style: placedAt(table.floor().pixelsOf(cell)) });
    throwEmbers(vent, table.floor().radius * 4.5);
  }

  /** @param {"join" | "split"} name */
  function rearrange(name) {
    handling.rest();
    const outcome = table[name]();
    playSound(outcome === "joined" ? snap : press, { after: outcome === "joined" ? 0.25 : 0 });
    if (outcome === "joined" || outcome === "split") announce(t(`blinks.news.${outcome}`));
    else advise(t(`blinks.news.${outcome}`));
  }

  /** @param {import("./sheets.js").Box} box */
  function deal({ blinks, players }) {
    handling.rest();
    // New tiles do not slide from where the old ones lay.
    render(element);
    table.deal(blinks, players);
  }

  async function help() {
    const content = await rules();
    if (!signal.aborted) showHelp(content);
  }

  const bar = html(
    "div",
    { class: "box-bar" },
    homeButton(),
    html("h1", {}, t("blinks.title")),
    iconButton("people", t("blinks.new_box"), () => askForBox(deal)),
    iconButton("rules", t("common.rules"), help),
    soundButton(["effects"]),
    languageButton(),
    printLink(game, t("blinks.print")),
  );

  function draw() {
    const { tool, picked, offer, grips } = handling.state();
    const advice = step();
    if (answer?.step !== advice) answer = null;
    const tools = Object.values(TOOL_KEYS).map((name) =>
      toolButton(name === "pull" ? offer : name, () => handling.toggle(name), name === tool),
    );
    const shortcuts = /** @type {const} */ (["join", "split"]).map((name) =>
      toolButton(name, () => rearrange(name)),
    );
    const words = answer?.text ?? t(`blinks.advice.${advice}`);
    const toolbar = { id: "tools", class: "box-tools", role: "group" };
    const play = html(
      "div",
      { class: "box-play" },
      html("p", { id: "advice", class: "box-advice", role: "status" }, words),
      element,
      html("div", { ...toolbar, "aria-label": t("blinks.tools") }, tools, shortcuts),
    );
    const room = html("div", { class: "box-room" }, BLINK_PARTS, scenery(), play);
    const spoken = html("p", { id: "news", class: "unseen", "aria-live": "polite" }, news);
    set(element, { style: `--r: ${table.floor().radius}px` });
    render(element, drawTiles(table, picked, grips), vent);
    render(root, html("main", { class: "box" }, bar, room, spoken));
    stir();
  }

  addEventListener("keydown", ({ key }) => key === "Escape" && handling.rest(), { signal });
  for (const kind of ["pointerdown", "keydown"])
    addEventListener(kind, () => (answer = null), { capture: true, signal });
  addEventListener("inputchange", draw, { signal });
  // The empty table is drawn first, to be measured.
  draw();
  const kept = keptTable();
  if (kept) table.restore(kept);
  else deal(lastBox());
  const resizes = new ResizeObserver(() => {
    handling.rest();
    table.refit();
  });
  resizes.observe(element);
  signal.addEventListener("abort", () => {
    resizes.disconnect();
    table.putAway();
  });
}

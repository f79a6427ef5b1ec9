/** Print and play: a few choices, and the sheets that follow from them. */

import { siteUrl } from "../../net/site.js";
import { GAMES } from "../../state/games.js";
import { noteInHistory } from "../../state/storage.js";
import { prepared } from "../../ui/assets.js";
import { button, choice, prepare as prepareFields, toggle } from "../../ui/fields.js";
import { homeButton } from "../../ui/icons.js";
import { languageButton } from "../../ui/language.js";
import { leavesOf } from "../../ui/print/leaves.js";
import { build, html, render, set } from "../../ui/render.js";
import { loadText, t, titleOf } from "../../ui/text.js";
import { aboutGame, prepare as prepareAbout } from "../shared/about.js";
import { papers } from "./papers.js";
import { changePrinter, PAPERS, printerIn } from "./printer.js";

/** @import {Choices, KitModule} from "../../ui/print/leaves.js" */

export const STYLES = ["ui/shell.css", "pages/print/page.css"];

/** @param {URLSearchParams} params */
export async function load(params) {
  await Promise.all([prepareAbout(), prepareFields(), loadText("print")]);
  const games = GAMES.filter((game) => aboutGame(game).prints);
  /** @type {KitModule[]} */
  const modules = await Promise.all(
    games.map((game) => prepared(import(siteUrl(`games/${game}/print/kit.js`)))),
  );
  return { params, games, modules };
}

/** Tells the stylesheet how much smaller than life the sheets are shown.
 * @param {HTMLElement} preview @param {AbortSignal} signal */
function keepToScale(preview, signal) {
  function measure() {
    const [paper, leaf] = [".paper", ".leaf"].map((part) => preview.querySelector(part));
    if (paper && leaf) set(preview, { style: `--fit: ${paper.clientWidth / leaf.clientWidth}` });
  }
  // While it is printed nothing is scaled, and a measure taken then would spoil the screen's.
  const watcher = new ResizeObserver(() => matchMedia("print").matches || measure());
  watcher.observe(preview);
  signal.addEventListener("abort", () => watcher.disconnect());
  return measure;
}

/** @param {HTMLElement} root @param {Awaited<ReturnType<typeof load>>} loaded @param {AbortSignal} signal */
export async function mount(root, { params, games, modules }, signal) {
  const kits = await Promise.all(modules.map(({ openKit }) => openKit(params, choose, signal)));
  if (signal.aborted) return;
  const preview = build(html("div", { class: "papers" }));
  const measure = keepToScale(preview, signal);

  /** @param {Choices} choices */
  function choose(choices) {
    for (const [name, value] of Object.entries(choices))
      if (value === null) params.delete(name);
      else params.set(name, `${value}`);
    noteInHistory({}, `?${params}`);
    draw();
  }

  /** @param {keyof import("./printer.js").Printer} name */
  const setting = (name) => ({
    title: t(`print.${name}`),
    change(/** @type {unknown} */ value) {
      changePrinter({ [name]: value });
      draw();
    },
  });

  function draw() {
    const game = games.find((each) => each === params.get("game")) ?? games[0];
    const kit = kits[games.indexOf(game)];
    const { paper, both, thrifty } = printerIn(navigator.language);
    const leaves = leavesOf(kit.parts(thrifty), both);
    const which = { title: t("print.game"), values: games, label: titleOf, look: "pictured" };
    const size = {
      values: PAPERS,
      label: (/** @type {string} */ each) => t(`print.paper.${each}`),
    };
    const choices = html(
      "div",
      { class: "card print-choices" },
      choice({ ...which, change: (game) => choose({ game }) }, game),
      kit.controls(),
      choice({ ...setting("paper"), ...size }, paper),
      toggle({ ...setting("both"), note: t("print.both.note", { context: both && "on" }) }, both),
      toggle(setting("thrifty"), thrifty),
    );
    const sheets = t("print.sheets", { count: leaves.length / (both ? 2 : 1) });
    const go = html(
      "div",
      { class: "card print-go" },
      html("p", {}, html("b", { role: "status" }, sheets), t("print.advice")),
      button("print", t("print.print"), () => print(), { class: "button primary" }),
    );
    const title = html("h1", {}, t("print.title"));
    const header = html("header", {}, homeButton(), title, languageButton());
    set(preview, { "data-paper": paper });
    render(preview, papers(leaves, titleOf(game)));
    render(root, html("main", { class: "print" }, header, choices, go, preview));
    measure();
  }

  document.title = t("print.title");
  document.body.className = "dusk";
  draw();
}

/** A box of Blinks: loose tiles on one screen, with no referee. */

import { homeUrl } from "../../net/site.js";
import { scenery, throwEmbers } from "../../ui/blink/scenery.js";
import { press, snap } from "../../ui/blink/sounds.js";
import { icon, iconButton } from "../../ui/icons.js";
import { languageButton } from "../../ui/language.js";
import { build, html, picture, render, set } from "../../ui/render.js";
import { openSheet } from "../../ui/sheet.js";
import { snug } from "../../ui/snug.js";
import { playSound } from "../../ui/sound/sound.js";
import { volumeSliders } from "../../ui/sound/sound-controls.js";
import { loadText, t } from "../../ui/text.js";
import { makeHands, TOOL_KEYS } from "./hands.js";
import { keptTable } from "./memory.js";
import { nextStep } from "./players.js";
import { askForBox, lastBox, showHelp } from "./sheets.js";
import { showTable } from "./view.js";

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

export const STYLES = ["toys/box/page.css"];

export const load = () => loadText("blinks");

const frame = () =>
  html(
    "main",
    { class: "box", id: "box" },
    html(
      "div",
      { class: "box-bar", id: "bar" },
      html("a", {
        class: "button round",
        id: "home",
        href: homeUrl(),
        "aria-label": t("common.home"),
      }),
      html("h1", {}, t("blinks.title")),
    ),
    html(
      "div",
      { class: "box-room", id: "room" },
      html(
        "div",
        { class: "box-play" },
        html("p", { class: "box-advice", id: "advice", role: "status" }),
        html("div", {
          class: "box-table",
          id: "table",
          dir: "ltr",
          role: "group",
          "aria-label": t("blinks.table"),
        }),
        html("div", {
          class: "box-tools",
          id: "tools",
          role: "group",
          "aria-label": t("blinks.tools"),
        }),
      ),
    ),
    html("p", { class: "unseen", id: "news", "aria-live": "polite" }),
  );

/** @param {HTMLElement} root @param {unknown} _ @param {AbortSignal} signal */
export function mount(root, _, signal) {
  document.title = t("blinks.title");
  document.documentElement.className = "boardlike gadget";
  render(root, frame());
  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (root.querySelector(`#${id}`));
  const backdrop = scenery();
  const view = showTable(byId("table"), () => hands.report());
  const { table } = view;
  // An answer stays up until the next press or step, though creeping lava keeps changing the table.
  let [step, answering] = ["", false];
  /** @param {string} text */
  function advise(text) {
    answering = true;
    render(byId("advice"), text);
  }
  const announce = (/** @type {string} */ text) => byId("news").replaceChildren(text);

  const hands = makeHands(view, {
    announce,
    advise,
    changed(tool, holding, offer) {
      for (const [name, button] of tools) set(button, { "aria-pressed": String(name === tool) });
      dress(/** @type {HTMLElement} */ (tools.get("pull")), offer);
      const advice = holding
        ? `${offer === "in" ? offer : tool}_holding`
        : (tool ?? nextStep(table.tiles));
      answering &&= advice === step;
      step = advice;
      if (!answering) render(byId("advice"), t(`blinks.advice.${advice}`));
    },
    erupted({ cell }) {
      const { x, y } = table.floor().pixelsOf(cell);
      vent.style.setProperty("transform", `translate(${x}px, ${y}px)`);
      view.element.append(vent);
      throwEmbers(vent, table.floor().radius * 4.5);
      backdrop.erupt();
    },
  });
  const vent = build(html("span", { class: "box-vent" }));

  /** @param {HTMLElement} button @param {keyof typeof ICONS} name */
  function dress(button, name) {
    if (button.dataset.tool === name) return;
    button.dataset.tool = name;
    const art = build(picture("0 0 32 24", `<path d="${ICONS[name]}"/>`));
    button.replaceChildren(art, build(snug(html("span", {}, t(`blinks.tool.${name}`)))));
  }

  /** @param {keyof typeof ICONS} name @param {() => void} onclick */
  function toolButton(name, onclick) {
    const button = build(html("button", { type: "button", class: "button", onclick }));
    dress(button, name);
    return button;
  }

  const tools = new Map(
    Object.values(TOOL_KEYS).map((name) => [name, toolButton(name, () => hands.toggle(name))]),
  );
  const shortcuts = /** @type {const} */ (["join", "split"]).map((name) =>
    toolButton(name, () => {
      hands.rest();
      const outcome = table[name]();
      playSound(outcome === "joined" ? snap : press, { after: outcome === "joined" ? 0.25 : 0 });
      if (outcome === "joined" || outcome === "split") announce(t(`blinks.news.${outcome}`));
      else advise(t(`blinks.news.${outcome}`));
    }),
  );

  /** @param {import("./sheets.js").Box} box */
  function deal({ blinks, players }) {
    hands.rest();
    table.deal(blinks, players);
  }

  byId("home").append(build(icon("home")));
  byId("bar").append(
    build(iconButton("people", t("blinks.new_box"), () => askForBox(deal))),
    build(iconButton("rules", t("common.rules"), showHelp)),
    build(
      iconButton("sound", t("common.sound"), () =>
        openSheet(t("common.sound"), volumeSliders()[0]),
      ),
    ),
    languageButton(),
  );
  byId("tools").append(...tools.values(), ...shortcuts);
  byId("room").prepend(backdrop.element);
  addEventListener("keydown", ({ key }) => key === "Escape" && hands.rest(), { signal });
  const endAnswer = () => {
    answering = false;
  };
  for (const kind of ["pointerdown", "keydown"])
    addEventListener(kind, endAnswer, { capture: true, signal });
  addEventListener("inputchange", hands.report, { signal });
  const kept = keptTable();
  if (kept) table.restore(kept);
  else deal(lastBox());
  const resizes = new ResizeObserver(() => {
    hands.rest();
    table.refit();
  });
  resizes.observe(view.element);
  signal.addEventListener("abort", () => {
    resizes.disconnect();
    table.putAway();
  });
}

/** The box's dialogs: sharing out the tiles, and how to play. */

import { declare } from "../../state/storage.js";
import { iconButton } from "../../ui/icons.js";
import { whole } from "../../ui/modules.js";
import { build, html, render, set } from "../../ui/render.js";
import { openSheet } from "../../ui/sheet.js";
import { t } from "../../ui/text.js";
import { MOST_TILES } from "./memory.js";
import { MOST_EACH, MOST_PLAYERS } from "./players.js";

/** @typedef {{blinks: number, players: number}} Box */

const LIMITS = { blinks: [2, MOST_TILES], players: [2, MOST_PLAYERS] };

/** The nearest box that can be shared out. @param {any} wanted @returns {Box} */
function within(wanted) {
  const clamp = (/** @type {keyof Box} */ name, /** @type {number} */ otherwise) => {
    const [least, most] = LIMITS[name];
    const value = Number.isInteger(wanted?.[name]) ? wanted[name] : otherwise;
    return Math.min(most, Math.max(least, value));
  };
  const blinks = clamp("blinks", 12);
  return { blinks, players: Math.min(blinks, clamp("players", 3)) };
}

const keptBox = declare("blinks.box", /** @type {Partial<Box>} */ ({}));
export const lastBox = () => within(keptBox.read());

/** @param {(box: Box) => void} deal */
export function askForBox(deal) {
  let box = lastBox();
  const summary = build(html("p", { class: "soft", "aria-live": "polite" }));
  const steppers = /** @type {(keyof Box)[]} */ (["blinks", "players"]).map((name) => {
    const changed = (/** @type {number} */ by) => within({ ...box, [name]: box[name] + by });
    const step = (/** @type {number} */ by) => () => {
      box = changed(by);
      show();
    };
    const fewer = build(iconButton("minus", t(`blinks.fewer.${name}`), step(-1)));
    const more = build(iconButton("plus", t(`blinks.more.${name}`), step(1)));
    const count = build(html("output"));
    const update = () => {
      render(count, String(box[name]));
      set(fewer, { "aria-disabled": String(changed(-1)[name] === box[name]) });
      set(more, { "aria-disabled": String(changed(1)[name] === box[name]) });
    };
    const label = build(html("span", {}, t(`blinks.count.${name}`)));
    return { update, row: build(html("div", { class: "box-stepper" }, label, fewer, count, more)) };
  });

  function show() {
    const each = Math.min(MOST_EACH, Math.floor(box.blinks / box.players));
    const extra = box.blinks - each * box.players;
    render(summary, t("blinks.share", { each, extra, context: !extra && "even" }));
    for (const { update } of steppers) update();
  }

  function confirm() {
    keptBox.write(box);
    sheet.close();
    deal(box);
  }

  show();
  const go = build(
    html("button", { type: "button", class: "button primary", onclick: confirm }, t("blinks.deal")),
  );
  const sheet = openSheet(t("blinks.new_box"), ...steppers.map(({ row }) => row), summary, go);
}

export async function showHelp() {
  const { printedRules } = await whole(import("../../games/tiptoe/guide/rules.js"));
  const topics = ["click", "double", "triple", "drag", "pull", "out", "join", "keys"].flatMap(
    (topic) => [
      build(html("dt", {}, t(`blinks.how.${topic}`))),
      build(html("dd", {}, t(`blinks.does.${topic}`))),
    ],
  );
  const handling = build(html("dl", { class: "box-help" }, ...topics));
  openSheet(t("common.rules"), html("p", {}, t("blinks.no_referee")), handling, printedRules());
}

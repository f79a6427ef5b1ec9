/** The box's dialogs: sharing out the tiles, and how to play. */

import { declare } from "../../state/storage.js";
import { iconButton } from "../../ui/icons.js";
import { html } from "../../ui/render.js";
import { openSheet } from "../../ui/sheet.js";
import { t } from "../../ui/text.js";
import { MOST_TILES } from "./memory.js";
import { MOST_EACH, MOST_PLAYERS } from "./players.js";

/** @typedef {{blinks: number, players: number}} Box */

const LIMITS = { blinks: [2, MOST_TILES], players: [2, MOST_PLAYERS] };

/** The nearest box that can be shared out. @param {Partial<Box>} wanted @returns {Box} */
function within(wanted) {
  const clamp = (/** @type {keyof Box} */ name, /** @type {number} */ otherwise) => {
    const [least, most] = LIMITS[name];
    const value = Number.isInteger(wanted?.[name]) ? Number(wanted[name]) : otherwise;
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

  /** @param {keyof Box} name */
  function stepper(name) {
    /** @param {"minus" | "plus"} sign @param {string} label @param {number} by */
    function step(sign, label, by) {
      const next = within({ ...box, [name]: box[name] + by });
      const choose = () => {
        box = next;
        sheet.draw();
      };
      return iconButton(sign, label, choose, { "aria-disabled": String(next[name] === box[name]) });
    }
    return html(
      "div",
      { class: "box-stepper" },
      html("span", {}, t(`blinks.count.${name}`)),
      step("minus", t(`blinks.fewer.${name}`), -1),
      html("output", {}, String(box[name])),
      step("plus", t(`blinks.more.${name}`), 1),
    );
  }

  function confirm() {
    keptBox.write(box);
    sheet.close();
    deal(box);
  }

  const sheet = openSheet(t("blinks.new_box"), () => {
    const each = Math.min(MOST_EACH, Math.floor(box.blinks / box.players));
    const extra = box.blinks - each * box.players;
    const summary = t("blinks.share", { each, extra, context: !extra && "even" });
    const go = { type: "button", class: "button primary", onclick: confirm };
    return [
      stepper("blinks"),
      stepper("players"),
      html("p", { class: "soft", "aria-live": "polite" }, summary),
      html("button", go, t("blinks.deal")),
    ];
  });
}

/** @param {import("../../ui/render.js").Child} rules Those of the game that the tiles are for. */
export function showHelp(rules) {
  const topics = ["click", "double", "triple", "drag", "pull", "out", "join", "keys"].map(
    (topic) => [
      html("dt", {}, t(`blinks.how.${topic}`)),
      html("dd", {}, t(`blinks.does.${topic}`)),
    ],
  );
  const handling = html("dl", { class: "box-help" }, topics);
  openSheet(t("common.rules"), html("p", {}, t("blinks.no_referee")), handling, rules);
}

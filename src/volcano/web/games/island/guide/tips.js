/** The island's rules as first-time tips: when each matters, and its pictures. */

import { icon } from "../../../ui/icons.js";
import { loadText } from "../../../ui/text.js";
import { diePicture } from "../../../ui/volcano/die.js";
import { tikiPicture, totemPicture } from "../../../ui/volcano/figures.js";
import { cardArt, cardBackArt } from "../art/cards.js";
import { fingerArt } from "../art/cues.js";
import { moverArt, shrineArt, templeArt, walkingTikiArt } from "../art/pieces.js";
import { tile } from "../art/tiles.js";

/** @import {Frame} from "../stage/state.js" */
/** @import {View} from "../types.js" */

/** So many of the latest events are fresh in the mind. */
const RECENT = 6;
/** By then the turns are understood, and there is room for one more thing. */
const ROUNDS_BEFORE_PAUSE = 3;

export const prepare = () => loadText("island_tips");

/** Nobody waits for the introduction, since anyone may start the clock. @param {View} view */
export const hasTimeForIntro = (view) => view.clock === "waiting";

/** Whether a teammate has a tool that this seat lacks for an obstacle in sight.
 * @param {View} view @param {number} seat */
const needsHelp = ({ sites, hands }, seat) =>
  sites.some(
    ({ needs, mystery }) =>
      !mystery && needs.some((tool) => !hands[seat].includes(tool) && hands.flat().includes(tool)),
  );

/** The rules that matter at this moment, the most pressing first. @param {Frame} frame */
export function mattering({ view, views, mine, past }) {
  if (view.clock !== "running") return [];
  const { active, movers, board, phase } = view;
  const asked = mine.includes(active) && phase;
  const lately = (/** @type {string} */ name) =>
    past.slice(-RECENT).some(({ event }) => event === name);
  const timed = view.remaining_ms !== null;
  const rules = {
    roll: asked === "roll" && !view.rules.par && movers[active] === board.start,
    move: asked === "move" && !view.rules.par && !!Number(view.face),
    draw: asked === "card",
    tools: asked === "clear" || lately("revealed"),
    rescue: movers.includes(board.temple) && view.tiki === board.circuit[0],
    shrine: view.carrying.some(Boolean),
    clock: timed && lately("totem_placed"),
    tiki: lately("tiki_walked"),
    share: (asked === "roll" || asked === "move") && needsHelp(view, active),
    shortcut: asked === "move" && !!views[active]?.shortcut_spaces.length,
    pause: timed && asked === "roll" && view.turns >= ROUNDS_BEFORE_PAUSE * movers.length,
  };
  return Object.entries(rules).flatMap(([topic, matters]) => (matters ? [topic] : []));
}

/** @type {import("../../../ui/stage.js").Tips["PICTURES"]} */
export const PICTURES = {
  roll: () => [[tile(null)], [totemPicture(0)]],
  move: (seat) => [[moverArt(seat)], [tile(null)]],
  draw: (seat) => [[cardBackArt(), cardArt("rope")], [moverArt(seat)]],
  tools: () => [["net", "banana", "rope"].map(cardArt), [tile("gorilla")]],
  rescue: (seat) => [[templeArt(), diePicture("tiki1")], [moverArt(seat)]],
  shrine: () => [[totemPicture(0)], [shrineArt()]],
  clock: () => [[totemPicture(0), shrineArt()], [icon("clock")]],
  tiki: (seat) => [[walkingTikiArt(), moverArt(seat)], [templeArt()]],
  share: () => [[moverArt(0), cardArt("rope"), moverArt(1)]],
  shortcut: (seat) => [[cardArt("shortcut"), fingerArt()], [moverArt(seat)]],
  pause: () => [[tikiPicture(), fingerArt()], [icon("pause")]],
  // The stage calls for this one, as a quick bot's time leaves the clock.
  toll: () => [[icon("clock")], [icon("bot")]],
};

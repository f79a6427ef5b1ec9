/** A decision as a picture: what was held, the bids, what was done, and what was better. */

import { hexagon } from "../../../ui/blink/hex.js";
import { SWIRL } from "../../../ui/blink/tile.js";
import { SEAT_SHAPES, seatColour } from "../../../ui/icons.js";
import { picture } from "../../../ui/render.js";
import { t } from "../../../ui/text.js";
import { at, FOOT, pawnMarkup, pointing, stroke, tileMarkup } from "../art/pictures.js";

/** @import {Action, Tile, View} from "../types.js" */
/** @typedef {{action: Action, grade: string}} Choice */

const [WIDTH, MIDDLE] = [240, 120];
const BIDS_SHOWN = 4;
const [CREAM, INK] = ["#fff4dc", "#2a170d"];

const CHAOS = `<path d="${hexagon(20)}" fill="#5b3566" stroke="${CREAM}" stroke-width="2"/>${at(1, 1, stroke(SWIRL, CREAM), 0.75)}`;
const TICK = `<circle r="14" fill="#7cc954"/>${stroke("M-7 0l5 6 9-11", INK)}`;
const CROSS = `<circle r="14" fill="#ff6a2b"/>${stroke("M-5-5L5 5M5-5L-5 5", INK)}`;

/** @param {Tile} kind */
export const tile = (kind) => (kind === "chaos" ? CHAOS : tileMarkup(kind === "lava"));

/** Side by side round the origin. @param {string[]} parts @param {number} apart */
const row = (parts, apart) =>
  parts.map((part, n) => at((n - (parts.length - 1) / 2) * apart, 0, part)).join("");

/** @param {number} seat @param {string} [colour] */
const mark = (seat, colour = seatColour(seat)) =>
  `<path d="${SEAT_SHAPES[seat]}" transform="translate(-12 -12)" fill="${colour}"/>`;

/** The count may come from another phone, so it is never trusted as markup.
 * @param {number} count @param {number} x @param {number} size */
const numeral = (count, x, size) =>
  `<text x="${x}" y="${size * 0.36}" font-size="${size}" font-weight="800" text-anchor="middle" fill="${INK}">${Number(count)}</text>`;

/** @param {[seat: number, count: number]} bid */
const said = ([seat, count]) =>
  `<rect x="-26" y="-15" width="52" height="30" rx="15" fill="${seatColour(seat)}"/>${at(-13, 0, mark(seat, INK), 0.65)}${numeral(count, 9, count > 9 ? 19 : 24)}`;

/** @param {number} seat @param {"calm" | "tense"} [mood] */
const figure = (seat, mood = "calm") => at(0, 30, pawnMarkup(seat, mood), 0.9);

/** A rival's tile shows only whose it is. @param {number} owner */
export const faceDown = (owner) =>
  `<path d="${hexagon(20)}" fill="#12402f" stroke="${seatColour(owner)}" stroke-width="3"/>${at(0, 0, mark(owner), 0.85)}`;

/** @param {View} view @param {number} owner @param {number} place */
const ground = (view, owner, place) =>
  owner === view.seat && view.tiles ? tile(view.tiles[place]) : faceDown(owner);

/** What a choice looks like, round the origin. @param {Action} action @param {View} view */
function deed(action, view) {
  const seat = view.seat ?? 0;
  switch (action.do) {
    case "hide":
      return row(action.tiles.map(tile), 38);
    case "bid":
      return `<path d="M-26-24h52q12 0 12 12v20q0 12-12 12h-40l-18 10 4-12q-8-3-8-10v-20q0-12 12-12z" fill="${CREAM}"/>${at(-21, -2, `<g fill="${INK}">${FOOT}</g>`, 0.52)}${at(0, -2, numeral(action.count, 12, action.count > 9 ? 32 : 40))}`;
    case "challenge": {
      const [bidder] = view.bids[view.bids.length - 1];
      const pair = at(-26, 0, figure(seat)) + at(30, 0, figure(bidder, "tense"));
      return at(0, 0, at(-43, -42, pointing(seat), 1.2) + pair, 0.9);
    }
    case "step":
      return (
        at(-27, 0, `<g fill="${CREAM}">${FOOT}</g>`, 0.7) +
        at(15, 0, ground(view, action.owner, action.tile), 1.35)
      );
  }
}

/** @param {Choice} choice @param {View} view @param {[x: number, y: number, width: number]} box */
function panel({ action, grade }, view, [x, y, width]) {
  const costly = grade === "costly";
  const edge = costly ? `stroke="#ff6a2b" stroke-dasharray="7 5"` : `stroke="#7cc954"`;
  const frame = `<rect x="${-width / 2}" y="-35" width="${width}" height="70" rx="14" fill="#071626" stroke-width="3" ${edge}/>`;
  return at(x, y, frame + deed(action, view) + at(width / 2 - 9, -32, costly ? CROSS : TICK));
}

/** @param {{played: Choice, best: Choice}} highlight @param {View} view */
export function drawHighlight({ played, best }, view) {
  const [seat, slip] = [view.seat ?? 0, played.grade === "costly"];
  /** @type {string[]} */
  const parts = [];
  if (view.tiles) {
    const held = at(MIDDLE, view.bids.length ? 28 : 46, row(["", ...view.tiles.map(tile)], 40));
    const pawn = at(
      MIDDLE - view.tiles.length * 20 - 4,
      view.bids.length ? 24 : 42,
      figure(seat),
      0.8,
    );
    parts.push(held, pawn, at(MIDDLE, 73, row(view.bids.slice(-BIDS_SHOWN).map(said), 58)));
    if (slip) parts.push(panel(played, view, [55, 142, 104]), panel(best, view, [181, 142, 104]));
    else parts.push(panel(played, view, [MIDDLE, 142, 120]));
    if (slip) parts.push(stroke("M115 135l7 7-7 7", CREAM));
  } else {
    parts.push(at(24, 90, figure(seat)), panel(played, view, [142, slip ? 50 : 90, 184]));
    if (slip) parts.push(panel(best, view, [142, 142, 184]), stroke("M135 93l7 6 7-6", CREAM));
  }
  return picture(`0 0 ${WIDTH} 180`, parts.join(""), "tt-highlight");
}

/** @param {Action} action @param {View} view */
export function nameChoice(action, view) {
  if (action.do === "challenge") return t("tiptoe_coach.choice.challenge");
  if (action.do === "bid") return t("tiptoe_coach.choice.bid", { bid: action.count });
  if (action.do === "hide") {
    const count = action.tiles.filter((kind) => kind === "lava").length;
    return count ? t("tiptoe_coach.choice.traps", { count }) : t("tiptoe_coach.choice.no_traps");
  }
  return action.owner === view.seat && view.tiles
    ? t(`tiptoe_coach.choice.own_${view.tiles[action.tile]}`)
    : t("tiptoe_coach.choice.tile", { owner: action.owner });
}

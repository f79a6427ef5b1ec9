/** Choosing a move: the two or three spaces that matter, a flag on a far goal, and taps that miss. */
import { animate } from "../../../ui/motion.js";
import { html } from "../../../ui/render.js";
import { t } from "../../../ui/text.js";
import { totemPicture } from "../../../ui/volcano/figures.js";
import { cardBackArt, cardFace } from "../art/cards.js";
import { flagArt, lensArt, shieldArt, tickArt } from "../art/marks.js";
import { moverArt } from "../art/pieces.js";
import { obstacleArt } from "../art/tiles.js";
import { pinned } from "../stage/layout.js";
import { placeOf } from "../stage/names.js";
import { aimOf } from "../stage/spaces.js";
import { costsShortcut, siteOn } from "../stage/state.js";
import { createFlags } from "./flags.js";
import { createLoupe } from "./loupe.js";

/** @import {Spot} from "../stage/layout.js" */
/** @import {Island, Pick} from "../stage/state.js" */
/** @import {Aids, View} from "../types.js" */

const MOST = 3;
const STONES = ["path", "tiki", "orange"];

/** The way to the flag comes first.
 * @param {Aids | undefined} aids @param {string} goal @returns {Pick[]} */
export function picksOf(aids, goal) {
  const leg = aids?.legs[goal];
  /** @type {Pick[]} */
  const onward = leg ? [{ space: leg, why: "goal", goal }] : [];
  return [...onward, ...(aids?.picks.filter(({ space }) => space !== leg) ?? [])].slice(0, MOST);
}

/** @param {View} view @param {Pick} pick */
function reasonArt(view, { space, why, goal }) {
  if (why === "goal") return flagArt();
  if (why === "safe") return shieldArt();
  if (why === "shrine") return totemPicture(view.placed);
  const { obstacle = null, needs = [] } = siteOn(view, goal) ?? {};
  const helps = (/** @type {string[]} */ hand, /** @type {number} */ seat) =>
    seat !== view.active && hand.some((card) => needs.includes(card));
  const friend = why === "friend" && moverArt(Math.max(0, view.hands.findIndex(helps)));
  const how = friend || (why === "pay" ? tickArt() : why === "ready" && cardBackArt());
  return space === goal ? how || lensArt() : [obstacleArt(obstacle), how];
}

/** @param {Island} island @param {Pick} pick */
function ring({ frame: { view }, layout, question }, pick) {
  const spot = layout.spot(pick.space);
  const beside = view.movers.includes(spot.name) || !STONES.includes(spot.kind);
  const attributes = {
    ...pinned("isle-pick", spot, 0),
    "data-beside": beside && (spot.x > layout.volcano.x ? "west" : "east"),
    "data-costs": costsShortcut(question, spot.name),
  };
  return html("div", attributes, html("span", { class: "isle-reason" }, reasonArt(view, pick)));
}

/** What a blue ring means. @param {Island["question"]} question */
export const price = (question) =>
  !!question?.view.shortcut_spaces.length &&
  html(
    "p",
    { class: "isle-price", "aria-hidden": "true" },
    html("i"),
    cardFace("shortcut"),
    html("span", {}, t("island.key.shortcut")),
  );

/** @param {Island} island */
export function createMoves(island) {
  const flags = createFlags();
  const loupe = createLoupe(island, move);

  /** @param {Spot} spot */
  function move({ name }) {
    // Whoever takes another suggestion has changed their mind.
    const why = island.picks.find((pick) => pick.space === name)?.why;
    if (why && why !== "goal" && why !== "safe") flags.plant(island.frame.view.active);
    island.answer({ do: "move", to: name });
  }

  /** Sets a far goal, and says whether this roll leads towards it.
   * @param {number} seat @param {string} goal */
  function aim(seat, goal) {
    flags.plant(seat, goal);
    island.update();
    return island.picks[0]?.why === "goal" && island.picks[0].goal === goal;
  }

  /** @param {MouseEvent} event */
  function onclick(event) {
    const { frame, layout, question, table } = island;
    const { spot, hit, volcano } = aimOf(island, event);
    if (!spot)
      return table.missed(t("island.missed", { context: volcano ? "volcano" : "nowhere" }));
    if (!question?.moves.includes(spot.name)) {
      // A tap on a face-up obstacle also asks what it needs.
      if (placeOf(frame.view, spot).place === "obstacle" || !event.detail) island.point(spot.name);
      const leg = aim(frame.view.active, spot.name) ? t("island.missed.leg") : "";
      return table.missed(`${island.names.whyNot(frame.view, spot)} ${leg}`.trim());
    }
    if (hit || !costsShortcut(question, spot.name)) return move(spot);
    const { children } = /** @type {Element} */ (event.currentTarget);
    animate(children[layout.spots.indexOf(spot)], { scale: [1, 1.35, 1] }, { duration: 350 });
    table.missed(t("island.missed", { context: "shortcut" }));
  }

  /** Takes up the flags that are spent, picks the moves, and sketches what marks them. */
  function sketch() {
    const { frame, layout, question } = island;
    const { view } = frame;
    flags.turnTo(frame.id);
    for (const [seat, space] of view.movers.entries()) {
      const goal = flags.goalOf(seat);
      const spent = view.filled.includes(goal) || siteOn(view, goal)?.mystery;
      if (spent || space === goal) flags.plant(seat);
    }
    const goal = flags.goalOf(view.active);
    island.picks = question ? picksOf(frame.aids?.[question.seat], goal) : [];
    const [first] = island.picks;
    const far = first?.why === "goal" && first.space !== goal;
    const flag = far && html("div", pinned("isle-flag", layout.spot(goal), 90), flagArt());
    const rings = island.picks.map((pick) => ring(island, pick));
    const marks = html("div", { "aria-hidden": "true" }, flag, rings, loupe.sketch());
    return { marks, listeners: question?.moves.length ? { onclick, ...loupe.listeners } : {} };
  }

  return { aim, sketch };
}

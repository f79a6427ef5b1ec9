/** Choosing a move: what is lit, the advice, a flag on a far goal, and taps that miss. */
import { animate } from "../../../ui/motion.js";
import { html } from "../../../ui/render.js";
import { t } from "../../../ui/text.js";
import { fingerArt } from "../art/cues.js";
import { flagArt } from "../art/marks.js";
import { pinned, toolsOn } from "../stage/layout.js";
import { placeOf } from "../stage/names.js";
import { aimOf } from "../stage/spaces.js";
import { siteOn } from "../stage/state.js";
import { dusk } from "./dusk.js";
import { createFlags } from "./flags.js";
import { createLoupe } from "./loupe.js";
import { picksOf, stopOnTrail, trails } from "./trails.js";

/** @import {Spot} from "../stage/layout.js" */
/** @import {Island} from "../stage/state.js" */

/** A hand from below, or from the inland side where the map ends.
 * @param {Island["layout"]} layout @param {string} space */
function pointAt({ spot, width, height }, space) {
  const { x, y, size } = spot(space);
  const inland = x < width / 2 ? -1 : 1;
  const turn = inland * (y + size * 1.2 > height ? 100 : 20);
  const place = pinned("isle-landing", { x, y }, size * 1.1, `rotate: ${turn}deg`);
  return html("div", place, html("span", { class: "isle-finger" }, fingerArt()));
}

/** Those of the face-up obstacles there. @param {Island} island @param {string[]} spaces */
const toolsAt = ({ layout, frame }, spaces) =>
  frame.view.sites
    .filter(({ space, obstacle, mystery }) => obstacle && !mystery && spaces.includes(space))
    .flatMap(({ space }) => layout.signs.get(space) ?? [])
    .flatMap(toolsOn);

/** @param {Island} island @param {() => ReturnType<typeof import("./effects.js").effectsOn>} effects */
export function createMoves(island, effects) {
  const flags = createFlags();
  const loupe = createLoupe(island, move);

  /** @param {Spot} spot */
  function move({ name }) {
    const { active } = island.frame.view;
    // Whoever follows the other trail has changed their mind.
    const taken = island.picks.filter(({ space }) => space === name);
    const elsewhere = taken.every(
      ({ why, goal }) => why !== "safe" && goal !== flags.goalOf(active),
    );
    if (taken.length && elsewhere) flags.plant(active);
    island.answer({ do: "move", to: name });
  }

  /** Sets a far goal, and gives the move that leads towards it, if there is one to make.
   * @param {number} seat @param {string} goal */
  function aim(seat, goal) {
    flags.plant(seat, goal);
    island.update();
    return island.picks.find((pick) => pick.goal === goal)?.space;
  }

  /** @param {MouseEvent} event */
  function onclick(event) {
    const { frame, question, table } = island;
    const { spot, volcano } = aimOf(island, event);
    if (!spot)
      return table.missed(t("island.missed", { context: volcano ? "volcano" : "nowhere" }));
    if (question?.moves.includes(spot.name)) return move(spot);
    // A key plants a flag instead, and a double tap does not follow the one that it has planted.
    const stop = event.detail === 1 && stopOnTrail(island, spot);
    if (stop && question?.moves.includes(stop)) return move(island.layout.spot(stop));
    if (question?.further.includes(spot.name)) {
      const card = effects().inHand(question.seat, "shortcut");
      animate(card, { scale: [1, 1.5, 1] }, { duration: 350, iterations: 2 });
      island.wanted = spot.name;
      island.update();
      return table.missed(t("island.missed", { context: "shortcut" }));
    }
    // A tap on a face-up obstacle also asks what it needs.
    if (placeOf(frame.view, spot).place === "obstacle" || !event.detail) island.point(spot.name);
    const leg = aim(frame.view.active, spot.name) ? t("island.missed.leg") : "";
    table.missed(`${island.names.whyNot(frame.view, spot)} ${leg}`.trim());
  }

  /** Takes up the flags that are spent, picks the moves, and sketches what marks them. */
  function sketch() {
    const { frame, layout, question, suggestion } = island;
    const { view } = frame;
    flags.turnTo(frame.id);
    for (const [seat, space] of view.movers.entries()) {
      const goal = flags.goalOf(seat);
      const spent = view.filled.includes(goal) || siteOn(view, goal)?.mystery;
      if (spent || space === goal) flags.plant(seat);
    }
    const goal = flags.goalOf(view.active);
    const aids = question ? frame.aids?.[question.seat] : undefined;
    // A hint that was given before the clock last changed has the last word.
    const overruled = suggestion?.do === "move" && suggestion.to !== aids?.picks[0]?.space;
    island.picks = picksOf(aids, goal, frame.settings.hints !== false && !overruled);
    if (question?.view.phase !== "move") {
      loupe.sketch();
      const paused = view.clock === "paused" && dusk(layout, []);
      return { marks: html("div", { "aria-hidden": "true" }, paused), listeners: {} };
    }
    const far = island.picks.some((pick) => pick.goal === goal && pick.space !== goal);
    const flag = far && html("div", pinned("isle-flag", layout.spot(goal), 90), flagArt());
    const lit = [...new Set([view.movers[view.active], ...question.moves])];
    const landing = island.picks[0]?.space;
    // A hint has its own arrow, and staying has a button.
    const plain = suggestion || landing === view.movers[view.active];
    const hand = !plain && question.moves.includes(landing) && pointAt(layout, landing);
    const marks = [
      dusk(layout, lit, toolsAt(island, lit)),
      trails(island),
      flag,
      hand,
      loupe.sketch(),
    ];
    return {
      marks: html("div", { "aria-hidden": "true" }, ...marks),
      listeners: { onclick, ...loupe.listeners },
    };
  }

  return { aim, sketch };
}

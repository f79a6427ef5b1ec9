/** The two or three spaces that matter after a roll, and each mover's flag on a far goal. */
import { build, html } from "../../../ui/render.js";
import { totemPicture } from "../../../ui/volcano/figures.js";
import { cardBackArt, flagArt, lensArt, shieldArt, tickArt } from "../art/marks.js";
import { moverArt } from "../art/pieces.js";
import { obstacleArt } from "../art/tiles.js";
import { pin } from "./layout.js";
import { siteOn } from "./names.js";
import { redraw } from "./parts.js";

/** @typedef {import("./shapes.js").Pick} Pick */
/** @typedef {import("./shapes.js").View} View */

const MOST = 3;
const STONES = ["path", "tiki", "orange"];

/** @param {View} view @param {Pick} pick */
function reasonArt(view, { space, why, goal }) {
  if (why === "goal") return [flagArt()];
  if (why === "safe") return [shieldArt()];
  if (why === "shrine") return [totemPicture(view.placed)];
  const { obstacle = null, needs = [] } = siteOn(view, goal) ?? {};
  const helps = (/** @type {string[]} */ hand, /** @type {number} */ seat) =>
    seat !== view.active && hand.some((card) => needs.includes(card));
  const friend = why === "friend" && moverArt(Math.max(0, view.hands.findIndex(helps)));
  const how = friend || (why === "pay" ? tickArt() : why === "ready" && cardBackArt());
  return space === goal ? [how || lensArt()] : [obstacleArt(obstacle), how];
}

/** @param {import("./layout.js").Layout} layout @param {HTMLElement} map
 * @param {import("./flags.js").Flags} flags */
export function createPicks(layout, map, flags) {
  const element = map.appendChild(build(html("div", { "aria-hidden": "true" })));
  /** @type {Pick[]} */
  let picks = [];
  let active = 0;

  /** Gives each pick's reason, by its space.
   * @param {View} view @param {import("./shapes.js").Aids | null | undefined} aids
   * @param {string[]} shortcuts */
  function show(view, aids, shortcuts) {
    active = view.active;
    for (const [seat, space] of view.movers.entries()) {
      const goal = flags.goalOf(seat);
      const spent = view.filled.includes(goal) || siteOn(view, goal)?.mystery;
      if (spent || space === goal) flags.plant(seat);
    }
    const goal = flags.goalOf(active);
    const leg = aids?.legs[goal];
    const others = aids?.picks.filter(({ space }) => space !== leg) ?? [];
    picks = (leg ? [{ space: leg, why: "goal", goal }, ...others] : others).slice(0, MOST);
    redraw(element, [picks, goal, shortcuts], () => [
      leg &&
        leg !== goal &&
        pin(build(html("div", { class: "isle-flag" }, flagArt())), layout.spot(goal), 90),
      ...picks.map((pick) => {
        const art = reasonArt(view, pick);
        const reason = build(html("span", { class: "isle-reason" }, ...art));
        const beside =
          view.movers.includes(pick.space) || !STONES.includes(layout.spot(pick.space).kind);
        const ring = {
          "data-beside": beside && (layout.spot(pick.space).x > layout.volcano.x ? "west" : "east"),
          class: "isle-pick",
          "data-costs": shortcuts.includes(pick.space),
        };
        return pin(build(html("div", ring, reason)), layout.spot(pick.space), 0);
      }),
    ]);
    return new Map(picks.map(({ space, why }) => [space, why]));
  }

  return {
    show,
    spots: () => picks.map(({ space }) => layout.spot(space)),
    leadsTo: (/** @type {string} */ goal) => picks[0]?.why === "goal" && picks[0].goal === goal,
    /** Whoever takes another suggestion has changed their mind. @param {string} space */
    follow(space) {
      const why = picks.find((pick) => pick.space === space)?.why;
      if (why && why !== "goal" && why !== "safe") flags.plant(active);
    },
  };
}

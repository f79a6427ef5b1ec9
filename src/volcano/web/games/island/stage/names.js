/** Saying what a space is, in place of the name that the board file gives it. */
import { t, withCommas } from "../../../ui/text.js";
import { least } from "./layout.js";
import { holdersOf, siteOn } from "./state.js";

/** @import {View} from "../types.js" */
/** @import {Layout, Spot} from "./layout.js" */

/** What a space is at present. @param {View} view @param {Spot} spot */
export function placeOf(view, { name, kind }) {
  const site = siteOn(view, name);
  if (kind === "shrine") return { place: view.filled.includes(name) ? "full_shrine" : "shrine" };
  if (kind === "path") return { place: view.board.circuit.includes(name) ? "path" : "trail" };
  if (!site?.obstacle) return { place: kind };
  return { place: site.mystery ? "cleared" : "obstacle", obstacle: site.obstacle };
}

/** "Rope (Ana), Net (nobody) and Banana (Ben)". @param {View} view @param {string[]} needs */
export const describeNeeds = (view, needs) =>
  t("island.needs", {
    tools: needs.map((card) => {
      const seats = holdersOf(view, card);
      return t("island.held_by", { card, seats, context: !seats.length && "nobody" });
    }),
  });

/** Steps along the trails, for describing; the rules say where a mover may go.
 * @param {Map<Spot, Spot[]>} beside @param {Spot} origin @param {string} [blocked] */
function stepsFrom(beside, origin, blocked) {
  const steps = new Map([[origin, 0]]);
  for (const [spot, count] of steps) {
    for (const next of beside.get(spot) ?? []) {
      if (!steps.has(next) && next.name !== blocked) steps.set(next, count + 1);
    }
  }
  return steps;
}

/** @param {Layout} layout */
export function spaceDescriber(layout) {
  const links = [...layout.circuit, ...layout.trails];
  const beside = new Map(
    layout.spots.map((spot) => [
      spot,
      links.flatMap(([one, other]) => (one === spot ? [other] : other === spot ? [one] : [])),
    ]),
  );
  const landmarks = layout.spots.filter(({ kind }) => kind === "site" || kind === "shrine");
  const fromLandmarks = landmarks.map((spot) => ({ spot, steps: stepsFrom(beside, spot) }));

  /** @param {Spot} spot */
  function compass({ x, y }) {
    const turn = Math.atan2(x - layout.volcano.x, layout.volcano.y - y) / (2 * Math.PI);
    return t("island.compass", { context: Math.round((turn + 1) * 8) % 8 });
  }

  /** The nearest place that the mover has business at, from any spot. @param {View} view */
  function nextStops(view) {
    const wanted = view.carrying[view.active] ? ["shrine"] : ["site", "obstacle"];
    const stops = fromLandmarks
      .map(({ spot, steps }) => ({ place: placeOf(view, spot), steps }))
      .filter(({ place }) => wanted.includes(place.place));
    return (/** @type {Spot} */ from) => {
      const nearest = least(stops, ({ steps }) => steps.get(from) ?? 0);
      const steps = nearest?.steps.get(from);
      const context = nearest?.place.obstacle ?? nearest?.place.place;
      return steps ? t("island.space.near", { context, steps }) : "";
    };
  }

  /** Why the mover cannot go somewhere. @param {View} view @param {Spot} spot */
  function whyNot(view, spot) {
    const from = layout.spot(view.movers[view.active]);
    const steps = stepsFrom(beside, from, view.tiki).get(spot);
    const blocked = steps === undefined || (stepsFrom(beside, from).get(spot) ?? 0) < steps;
    const far = Number(view.face) ? "far" : "other";
    const why = spot.kind === "temple" ? "temple" : blocked ? "tiki" : far;
    return t("island.missed", { context: why, count: steps, face: view.face });
  }

  /** @param {View} view @param {string[]} shortcuts */
  function describer(view, shortcuts) {
    const steps = stepsFrom(beside, layout.spot(view.movers[view.active]), view.tiki);
    const nextStop = nextStops(view);
    return (/** @type {Spot} */ spot) => {
      const place = placeOf(view, spot);
      const seats = view.movers.flatMap((space, seat) => (space === spot.name ? [seat] : []));
      const parts = [
        t("island.place", { ...place, context: place.place }),
        steps.has(spot) && t("island.space.steps", { count: steps.get(spot) }),
        shortcuts.includes(spot.name) && t("island.space.shortcut"),
        view.tiki === spot.name && t("island.space.tiki"),
        view.threatened.includes(spot.name) && t("island.space.threatened"),
        seats.length > 0 && t("island.space.movers", { seats }),
        place.place === "obstacle" && describeNeeds(view, siteOn(view, spot.name)?.needs ?? []),
        compass(spot),
        !landmarks.includes(spot) && nextStop(spot),
      ];
      return withCommas(parts.flatMap((part) => part || []));
    };
  }

  /** A shortest way, with both its ends, or else none.
   * @param {Spot} from @param {Spot} to @param {string} [blocked] */
  function route(from, to, blocked) {
    const steps = stepsFrom(beside, from, blocked);
    const way = steps.has(to) ? [to] : [];
    for (let left = (steps.get(to) ?? 0) - 1; left >= 0; left--)
      way.unshift(
        ...(beside.get(way[0]) ?? []).filter((spot) => steps.get(spot) === left).slice(0, 1),
      );
    return way;
  }

  return { describer, whyNot, route };
}

/** The spaces as controls, which a tap or the arrow keys reach. See play/moves.js for moving. */

import { ARROWS, shortcutOf } from "../../../ui/input/keys.js";
import { FINGERTIP } from "../../../ui/input/taps.js";
import { html } from "../../../ui/render.js";
import { t, thingsName } from "../../../ui/text.js";
import { distance, least, pinned, toolsOn } from "./layout.js";

/** @import {Attributes, Child} from "../../../ui/render.js" */
/** @import {Spot} from "./layout.js" */
/** @import {Island} from "./state.js" */

/** @param {Island} island @param {Event} event */
function spotOf({ layout }, { target }) {
  const name = /** @type {Element} */ (target).getAttribute("data-space");
  return name === null ? undefined : layout.spot(name);
}

/**
 * The space that a tap was for: the one that it hit, or else one that it missed by less than
 * a fingertip without hitting the volcano. A key never misses.
 * @param {Island} island @param {MouseEvent} event
 */
export function aimOf(island, event) {
  const { layout, question, shown } = island;
  const onButton = spotOf(island, event);
  if (event.type === "click" && !event.detail) return { spot: onButton };
  const box = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
  const scale = layout.width / box.width;
  const tap = { x: (event.clientX - box.left) * scale, y: (event.clientY - box.top) * scale };
  const gap = (/** @type {Spot} */ spot) => distance(spot, tap) - spot.size / 2;
  const nearest = least(layout.spots, gap);
  if (nearest && gap(nearest) <= 0) return { spot: nearest };
  // An obstacle's tools are part of it.
  for (const { space, obstacle, mystery } of shown.sites) {
    const sign = obstacle && !mystery && layout.signs.get(space);
    if (sign && toolsOn(sign).some((tool) => distance(tool, tap) < tool.size * 0.6))
      return { spot: layout.spot(space) };
  }
  if (distance(layout.volcano, tap) < layout.volcano.radius) return { volcano: true };
  if (onButton && question?.moves.includes(onButton.name)) return { spot: onButton };
  return { spot: nearest && gap(nearest) < FINGERTIP * scale ? nearest : undefined };
}

/** @param {Island} island @param {KeyboardEvent} event */
function onKey(island, event) {
  const { layout, question } = island;
  const [from, key] = [spotOf(island, event), shortcutOf(event)];
  if (from && key === "p") island.point(from.name);
  if (key === "s") island.toggleShortcut(true);
  if (!from || !(key in ARROWS)) return;
  const [east, south] = ARROWS[key];
  const lit = question?.moves.map(layout.spot) ?? [];
  const next = least(lit.length && !event.shiftKey ? lit : layout.spots, ({ x, y }) => {
    const ahead = (x - from.x) * east + (y - from.y) * south;
    const aside = Math.abs((x - from.x) * south - (y - from.y) * east);
    return ahead > 0 ? Math.hypot(ahead, aside) * (1 + aside / ahead / 2) : Infinity;
  });
  const buttons = /** @type {Element} */ (event.currentTarget).querySelectorAll("button");
  if (next) buttons[layout.spots.indexOf(next)].focus();
  // An arrow may leave the map, unless the only answers lie on it.
  if (next || question?.view.legal.length === lit.length) event.preventDefault();
}

/** @param {Island} island
 * @param {{listeners: Attributes, marks: Child}} [moving] */
export function spaces(island, moving) {
  const { layout, question, picks, suggestion } = island;
  const { view } = island.frame;
  const moves = question?.moves ?? [];
  const describe = island.names.describer(view, question?.further ?? []);
  const stops = moves.length ? moves : [view.movers[view.active]];
  const buttons = layout.spots.map((spot) => {
    const { name } = spot;
    const [isLit, space] = [moves.includes(name), describe(spot)];
    const { why, goal } = picks.filter((pick) => pick.space === name).pop() ?? {};
    const look =
      suggestion?.do === "move" && suggestion.to === name ? "isle-space suggested" : "isle-space";
    return html("button", {
      type: "button",
      ...pinned(look, spot, spot.room, `--width: ${spot.size.toFixed(1)}`),
      "aria-label": isLit
        ? t("island.space.open", { space, why, context: why && "suggested" })
        : space,
      "data-space": name,
      "data-goal": goal,
      "data-action": isLit && question?.usable && "move",
      "data-occupied": view.movers.includes(name),
      tabindex: stops.includes(name) ? 0 : -1,
    });
  });
  const name = thingsName("island_about.board", view.board.name);
  const attributes = {
    class: "isle-spaces",
    role: "group",
    "aria-label": t("island.map", { name, context: moves.length > 0 && "choosing" }),
    onkeydown: (/** @type {KeyboardEvent} */ event) => onKey(island, event),
    onclick(/** @type {MouseEvent} */ event) {
      const { spot } = aimOf(island, event);
      if (spot) island.point(spot.name);
    },
  };
  return html("div", { ...attributes, ...moving?.listeners }, buttons, moving?.marks);
}

/** The spaces as controls: choosing a move by tap or arrow key, and pointing. */

import { ARROWS, shortcutOf } from "../../../ui/input/keys.js";
import { FINGERTIP } from "../../../ui/input/taps.js";
import { animate } from "../../../ui/motion.js";
import { build, html, set } from "../../../ui/render.js";
import { t, thingsName } from "../../../ui/text.js";
import { distance, least, pin, SIDE } from "./layout.js";
import { watchFinger } from "./loupe.js";
import { placeOf, spaceDescriber } from "./names.js";
import { createPicks } from "./picks.js";

/** @typedef {import("./layout.js").Spot} Spot */
/** @typedef {import("./shapes.js").View} View */

/** In pixels. */
const PICK_REACH = 24;

/**
 * @param {import("./layout.js").Layout} layout
 * @param {import("./flags.js").Flags} flags
 * @param {{move: (space: string) => void, point: (space: string) => void, missed: (why: string) => void}} on
 */
export function createSpaces(layout, flags, on) {
  const buttons = new Map(
    layout.spots.map((spot) => {
      const button = build(
        html("button", {
          type: "button",
          class: "isle-space",
          "data-space": spot.name,
          "data-kind": spot.kind,
        }),
      );
      button.style.setProperty("--width", spot.size.toFixed(1));
      return [spot, pin(button, spot, spot.room)];
    }),
  );
  const buttonOf = (/** @type {Spot} */ spot) => /** @type {HTMLElement} */ (buttons.get(spot));
  /** @type {HTMLElement} */
  const element = build(
    html("div", { class: "isle-spaces", role: "group", onclick, onkeydown }, ...buttons.values()),
  );
  const picks = createPicks(layout, element, flags);
  const { describer, whyNot } = spaceDescriber(layout);
  /** @type {View} */
  let view;
  /** @type {Spot[]} */
  let glowing = [];
  /** @type {string[]} */
  let shortcuts = [];
  let drawnFor = "";
  /** @type {Parameters<typeof update>} */
  let latestUpdate;

  /** @param {Event} event */
  const spotOf = ({ target }) =>
    layout.spots.find((spot) => buttonOf(spot).contains(/** @type {Node} */ (target)));

  /**
   * The space that a tap was for: the one that it hit, or else one that it missed by less than
   * half a fingertip without hitting the volcano. A key never misses.
   * @param {MouseEvent} event
   */
  function aimOf(event) {
    if (event.type === "click" && !event.detail) return { spot: spotOf(event), hit: true };
    const box = element.getBoundingClientRect();
    const scale = SIDE / box.width;
    const tap = { x: (event.clientX - box.left) * scale, y: (event.clientY - box.top) * scale };
    const gap = (/** @type {Spot} */ spot) => distance(spot, tap) - spot.size / 2;
    const nearest = least(layout.spots, gap);
    const onButton = spotOf(event);
    // A pick is a fingertip wide, but the heart of any other space stays its own.
    const pick = least(picks.spots(), (spot) => distance(spot, tap));
    const onHeart = nearest && distance(nearest, tap) < nearest.size * 0.4;
    if (pick && !onHeart && distance(pick, tap) < PICK_REACH * scale)
      return { spot: pick, hit: true };
    if (nearest && gap(nearest) <= 0) return { spot: nearest, hit: true };
    if (distance(layout.volcano, tap) < layout.volcano.radius) return { volcano: true };
    if (onButton && glowing.includes(onButton)) return { spot: onButton, hit: true };
    const near = nearest && gap(nearest) < (FINGERTIP / 2) * scale;
    return { spot: near ? nearest : undefined, hit: false };
  }

  /** @param {MouseEvent} event */
  function onclick(event) {
    const { spot, hit, volcano } = aimOf(event);
    if (!glowing.length) return spot && on.point(spot.name);
    if (!spot) return on.missed(t("island.missed", { context: volcano ? "volcano" : "nowhere" }));
    if (!glowing.includes(spot)) {
      // A tap on a face-up obstacle also asks what it needs.
      if (placeOf(view, spot).place === "obstacle" || !event.detail) on.point(spot.name);
      const leg = aim(view.active, spot.name);
      return on.missed(`${whyNot(view, spot)} ${leg ? t("island.missed.leg") : ""}`.trim());
    }
    if (hit || !shortcuts.includes(spot.name)) return move(spot);
    animate(buttonOf(spot), { scale: [1, 1.35, 1] }, { duration: 350 });
    on.missed(t("island.missed", { context: "shortcut" }));
  }

  /** @param {Spot} spot */
  function move(spot) {
    picks.follow(spot.name);
    on.move(spot.name);
  }

  /** Sets a far goal, and says whether this roll leads towards it.
   * @param {number} seat @param {string} goal */
  function aim(seat, goal) {
    flags.plant(seat, goal);
    drawnFor = "";
    update(...latestUpdate);
    return picks.leadsTo(goal);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const from = spotOf(event);
    const key = shortcutOf(event);
    if (from && key === "p") on.point(from.name);
    if (!from || !(key in ARROWS)) return;
    const [east, south] = ARROWS[key];
    const next = least(glowing.length && !event.shiftKey ? glowing : layout.spots, ({ x, y }) => {
      const ahead = (x - from.x) * east + (y - from.y) * south;
      const aside = Math.abs((x - from.x) * south - (y - from.y) * east);
      return ahead > 0
        ? Math.hypot(ahead, aside) * (1 + aside / ahead / 2)
        : Number.POSITIVE_INFINITY;
    });
    if (next) buttonOf(next).focus();
    // An arrow may leave the map, unless the only answers lie on it.
    if (next || latestUpdate[1]?.view.legal.every((action) => action.do === "move"))
      event.preventDefault();
  }

  /** @param {View} latest @param {import("./shapes.js").Question | null} question
   * @param {import("./shapes.js").Aids | null} [aids] */
  function update(latest, question, aids) {
    latestUpdate = [latest, question, aids];
    const facts = JSON.stringify([question?.seat, question?.usable]);
    if (latest === view && facts === drawnFor) return;
    [view, drawnFor] = [latest, facts];
    const moves = question?.view.legal.filter((action) => action.do === "move") ?? [];
    glowing = moves.map((move) => layout.spot(move.to));
    if (!glowing.length) loupe.drop();
    shortcuts = moves
      .map((move) => move.to)
      .filter((to) => question?.view.shortcut_spaces.includes(to));
    const describe = describer(view, shortcuts);
    const reasons = picks.show(view, aids, shortcuts);
    const stops = glowing.length ? glowing : [layout.spot(view.movers[view.active])];
    set(element, {
      "data-picking": reasons.size > 0,
      "aria-label": t("island.map", {
        name: thingsName("island_about.board", view.board.name),
        context: glowing.length > 0 && "choosing",
      }),
    });
    for (const [spot, button] of buttons) {
      const [glows, costs] = [glowing.includes(spot), shortcuts.includes(spot.name)];
      const why = reasons.get(spot.name) ?? null;
      set(button, {
        "aria-label": glows
          ? t("island.space.open", { space: describe(spot), why, context: why && "suggested" })
          : describe(spot),
        "data-pick": why,
        "data-action": glows && question?.usable && "move",
        "data-glow": glows && (costs ? "shortcut" : "free"),
        "data-threatened": view.threatened.includes(spot.name),
        tabindex: stops.includes(spot) ? 0 : -1,
      });
    }
  }

  const loupe = watchFinger(element, {
    asking: () => glowing.length > 0,
    aimOf(event) {
      const { spot } = glowing.length ? aimOf(event) : {};
      return spot && glowing.includes(spot) ? spot : undefined;
    },
    costs: (spot) => shortcuts.includes(spot.name),
    move,
  });

  return {
    element,
    update,
    aim,
    firstPick: () => picks.spots().map(buttonOf).at(0),
    control: (/** @type {string} */ space) => buttonOf(layout.spot(space)),
  };
}

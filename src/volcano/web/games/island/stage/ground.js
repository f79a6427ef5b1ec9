/** What lies on the island: tiles, shrines, the Temple, the camp and the Tiki's reach. */
import { build, html } from "../../../ui/render.js";
import { totemPicture } from "../../../ui/volcano/figures.js";
import { threatArt } from "../art/marks.js";
import { campArt, shrineArt, templeArt } from "../art/pieces.js";
import { mysteryArt, obstacleArt } from "../art/tiles.js";
import { pin, signSide } from "./layout.js";
import { holdersOf, siteOn } from "./names.js";
import { needChips, redraw, redrawEach } from "./parts.js";

/** @typedef {import("./shapes.js").Shown} Shown */
/** @typedef {import("./layout.js").Spot} Spot */
/** @typedef {{obstacles: string[], mysteries: string[]}} Secrets */

/** @type {Record<string, () => SVGElement>} */
const BUILDINGS = { temple: templeArt, start: campArt, shrine: shrineArt };

/** @param {import("./layout.js").Layout} layout */
export function createGround(layout) {
  const threats = build(html("div"));
  const element = build(html("div", { "aria-hidden": "true" }, threats));
  /** @type {Map<string, HTMLElement>} */
  const plots = new Map();
  /** @type {Map<string, HTMLElement>} */
  const signs = new Map();

  /** @param {Spot} spot */
  function signFor(spot) {
    const point = { x: spot.x, y: spot.y + signSide(layout, spot) * spot.size * 0.6 };
    return pin(build(html("div", { class: "isle-sign" })), point, spot.size * 1.36);
  }

  for (const spot of layout.spots) {
    if (spot.kind !== "site" && !(spot.kind in BUILDINGS)) continue;
    const plot = build(html("div", { class: `isle-${spot.kind}` }, BUILDINGS[spot.kind]?.()));
    plots.set(spot.name, pin(plot, spot, spot.size));
    if (spot.kind === "site") signs.set(spot.name, signFor(spot));
  }
  element.append(...plots.values(), ...signs.values());
  const plot = (/** @type {string} */ space) => /** @type {HTMLElement} */ (plots.get(space));

  /** @param {Shown} shown @param {string} space @param {string} [under] @param {string} [within] */
  function paintSite(shown, space, under, within) {
    const { obstacle = null, mystery = null, needs = [] } = siteOn(shown, space) ?? {};
    const unclaimed = shown.phase === "carry" && shown.movers[shown.active] === space;
    const found = shown.enshrined.length + shown.carried.flat().length;
    redraw(plot(space), [obstacle, mystery, unclaimed, under], () => {
      if (mystery) return [mysteryArt(mystery), unclaimed && totemPicture(found, "isle-totem")];
      const face = obstacleArt(obstacle ?? under ?? null);
      const secret = within === "totem" ? totemPicture(0) : within && mysteryArt(within);
      return [
        build(
          html("span", { class: obstacle || !under ? "isle-tile" : "isle-tile unturned" }, face),
        ),
        secret && build(html("span", { class: "isle-secret" }, secret)),
      ];
    });
    const tools = mystery ? [] : needs;
    const holders = tools.map((card) => [card, holdersOf(shown, card)]);
    redraw(/** @type {Element} */ (signs.get(space)), holders, () => needChips(shown, tools));
  }

  /** @param {Shown} shown @param {Secrets} [secrets] */
  function paint(shown, secrets) {
    for (const [index, space] of shown.board.obstacle_spaces.entries()) {
      paintSite(shown, space, secrets?.obstacles[index], secrets?.mysteries[index]);
    }
    for (const space of shown.board.shrines) {
      const totem = shown.enshrined[shown.filled.indexOf(space)];
      const filled = totem !== undefined;
      plot(space).classList.toggle("filled", filled);
      plot(space).classList.toggle("calling", !filled && shown.carried.flat().length > 0);
      redraw(plot(space), [totem], () => [
        shrineArt(),
        filled && totemPicture(totem, "isle-totem"),
      ]);
    }
    const threatened = shown.result ? [] : [...new Set(shown.threatened)];
    redrawEach(threats, threatened, (space) => {
      const spot = layout.spot(space);
      return pin(threatArt(), spot, spot.size * 1.44);
    });
  }

  return { element, paint, plot };
}

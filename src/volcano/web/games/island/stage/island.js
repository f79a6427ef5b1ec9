/** Puts the stage together for one board and one number of movers. */

import { whole } from "../../../ui/modules.js";
import { build, html } from "../../../ui/render.js";
import { wash } from "../art/dye.js";
import { sceneryArt, skylineArt } from "../art/scenery.js";
import { createBriefing } from "./briefing.js";
import { createChoices } from "./choices.js";
import { createCountdown } from "./countdown.js";
import { createCrew } from "./crew.js";
import { createEffects } from "./effects.js";
import { createGround } from "./ground.js";
import { layOut, pin } from "./layout.js";
import { createPieces } from "./pieces.js";
import { createSpaces } from "./spaces.js";

/** @typedef {ReturnType<typeof buildIsland>} Island */

/** It needs nothing more fetched. */
const USUAL_ISLAND = "Ember Isle";

/**
 * @param {import("./shapes.js").View} view
 * @param {import("../../../ui/stage.js").Table} table
 * @param {import("./flags.js").Flags} flags
 * @param {{answer: (action: import("./shapes.js").Action) => void, point: (space: string) => void}} on
 */
export function buildIsland({ board, movers }, table, flags, { answer, point }) {
  const element = build(html("div", { class: "isle", "data-players": movers.length }));
  element.style.setProperty("--players", String(movers.length));
  const layout = layOut(board);
  const ground = createGround(layout);
  const pieces = createPieces(layout, movers.length);
  const spaces = createSpaces(layout, flags, {
    move: (to) => answer({ do: "move", to }),
    point,
    missed: (why) => table.missed(why),
  });
  const effects = createEffects(layout);
  const countdown = createCountdown(element, table);
  const crew = createCrew(movers.length, answer);
  const choices = createChoices(answer);
  const briefing = createBriefing();

  const voice = build(html("p", { class: "unseen", "aria-live": "polite" }));

  const map = build(
    html(
      "div",
      { class: "isle-map", dir: "ltr" },
      ground.element,
      pin(countdown.button, layout.volcano, layout.volcano.radius * 2.16),
      spaces.element,
      pieces.element,
      effects.near,
    ),
  );
  /** @param {import("../art/scenery.js").Climate} [climate] */
  const grow = (climate) => map.prepend(...sceneryArt(layout, climate));
  if (board.name === USUAL_ISLAND) grow();
  else
    whole(import("../art/climates.js")).then(
      ({ climateOf }) => {
        const climate = climateOf(board.name);
        if (climate) element.style.setProperty("--water", wash(climate.sea));
        grow(climate);
      },
      () => grow(),
    );
  const panel = build(
    html(
      "div",
      { class: "isle-panel" },
      skylineArt(),
      html("div", { class: "isle-gauges" }, countdown.clock, briefing.progress, briefing.pile),
      crew.element,
      briefing.obstacles,
      briefing.key,
      countdown.pauseNote,
      choices.tray,
      choices.roll,
    ),
  );
  element.append(
    build(html("div", { class: "isle-sea" }, map, briefing.price)),
    panel,
    effects.far,
    voice,
  );
  return {
    element,
    map,
    voice,
    layout,
    ground,
    pieces,
    spaces,
    effects,
    countdown,
    crew,
    choices,
    briefing,
  };
}

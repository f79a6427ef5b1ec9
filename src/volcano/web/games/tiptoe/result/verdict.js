/** The result panel's words and picture. */

import { ownFace } from "../../../ui/faces.js";
import { loadText, t } from "../../../ui/text.js";
import { botsArt, verdictArt } from "../art/verdict.js";
import { nextBots } from "./next.js";
import { placing } from "./placing.js";

/** @import {Ending, Verdict} from "../../../ui/stage.js" */

export const prepare = () => loadText("tiptoe_story");

/** @param {import("../types.js").View} view @param {Ending} ending @returns {Verdict} */
export function verdict(view, ending) {
  const [seat, next] = [view.winner ?? 0, nextBots(view, ending)];
  const events = /** @type {import("../types.js").GameEvent[]} */ (ending.events);
  const placed = ending.won ? undefined : placing(view, events, ending.mine);
  const face = ending.seats[seat] && ownFace(ending.seats[seat]);
  return {
    title: t("tiptoe.shout.won", { seat }),
    detail: t("tiptoe.verdict", { count: view.lives[seat], rounds: view.round }),
    art: verdictArt(seat, ending.won ? [] : ending.mine, face ?? undefined),
    note: placed && t("tiptoe_story.placed", { ...placed, context: placed.place }),
    step: next && {
      label: t("tiptoe_story.next", { context: next.harder && "harder" }),
      art: botsArt(next.harder),
      change: { bots: next.bots },
      leads: next.leads,
      forHost: true,
    },
  };
}

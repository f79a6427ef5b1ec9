/** The result panel's words and picture. */

import { personIn } from "../../../state/company.js";
import { face } from "../../../ui/faces.js";
import { loadText, t } from "../../../ui/text.js";
import { botsArt, verdictArt } from "../art/verdict.js";
import { nextBots } from "./next.js";

/** @import {Ending, Verdict} from "../../../ui/stage.js" */

export const prepare = () => loadText("tiptoe_story");

/** @param {import("../types.js").View} view @param {Ending} ending @returns {Verdict} */
export function verdict(view, ending) {
  const [seat, next] = [view.winner ?? 0, nextBots(view, ending)];
  const person = ending.mine.includes(seat) ? personIn(ending.seats[seat].id) : undefined;
  return {
    title: t("tiptoe.shout.won", { seat }),
    detail: t("tiptoe.verdict", { count: view.lives[seat], rounds: view.round }),
    art: verdictArt(seat, ending.won ? [] : ending.mine, person && face(person)),
    step: next && {
      label: t("tiptoe_story.next", { context: next.harder && "harder" }),
      art: botsArt(next.harder),
      change: { bots: next.bots },
      leads: next.leads,
      forHost: true,
    },
  };
}

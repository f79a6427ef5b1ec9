/** "Who is playing?", which sets the pace. On a table that has no answer yet, it is the Start. */

import { followChange, keepAnswers } from "../../../state/answers.js";
import { HAND, icon } from "../../../ui/icons.js";
import { moved } from "../../../ui/pen.js";
import { html, picture } from "../../../ui/render.js";
import { t } from "../../../ui/text.js";
import { about } from "../about.js";
import { offered } from "./state.js";

/** @import {Island} from "./state.js" */

const PICTURES = about.personal?.pace.pictures ?? {};
/** The slowest first. */
const PACES = Object.keys(PICTURES);

/** @param {string} pace */
const paceArt = (pace) => picture("0 0 64 40", PICTURES[pace]);

export const PACE_CUE = picture(
  "0 0 64 64",
  PICTURES.family + moved("translate(34 30) scale(.9)", HAND),
);

/** Whether a pace is this device's to choose. With no clock, or exact times, there is none.
 * @param {Pick<Island, "frame" | "table">} island */
function mayChoose({ frame: { view }, table: { chosen } }) {
  const exact = !!chosen?.countdown_1 && chosen.pace === "printed";
  return !!chosen && view.clock === "waiting" && view.time_scale !== null && !exact;
}

/** @param {Pick<Island, "frame" | "table" | "changingPace">} island */
export const asksPace = (island) =>
  mayChoose(island) && (!!island.changingPace || !island.table.chosen?.pace);

/** Reading aloud comes and goes with the children's pace. @param {string} pace @param {string} before */
export function readToChildren(pace, before) {
  const young = about.personal?.pace.forChild;
  if (pace === young || before === young) keepAnswers({ read_aloud: pace === young });
}

/** @type {import("../../../ui/stage.js").GameModule["optionsChanged"]} */
export const followPace = (before, now) => followChange("pace", PACES, before.pace, now.pace);

/** The answer that stands, which opens the question again. @param {Island} island */
export function standingPace(island) {
  if (!mayChoose(island) || asksPace(island)) return null;
  const { pace } = island.frame.view;
  const onclick = () => {
    island.changingPace = true;
    island.update();
  };
  const words = [t("island.pace", { context: pace }), html("u", {}, t("island.pace.change"))];
  return html("button", { class: "button isle-pace", onclick }, paceArt(pace), words);
}

/** @param {Island} island */
export function paceQuestion(island) {
  if (!asksPace(island)) return null;
  const standing = island.frame.view.pace;
  const answers = PACES.map((pace, place) =>
    html(
      "button",
      {
        class: "button sand",
        ...offered(!island.pressing && "start"),
        "data-pace": pace,
        ref: (own) => island.changingPace && pace === standing && own.focus(),
        onclick: () => island.press({ pace }),
      },
      paceArt(pace),
      html("b", {}, t("island.pace", { context: pace })),
      html(
        "span",
        {},
        PACES.slice(place).map(() => icon("clock")),
      ),
      html("small", {}, t("island.pace.time", { context: pace })),
      html("span", { class: "isle-go" }, icon("play")),
    ),
  );
  const group = { class: "isle-paces", role: "group", "aria-label": t("island.pace.ask") };
  return html("div", group, html("h2", {}, t("island.pace.ask")), answers);
}

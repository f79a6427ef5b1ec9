/** "Who is playing?", whose answer the volcano shares with the island. */
import { answerOf, keepAnswers } from "../../state/answers.js";
import { lastCompany, seated } from "../../state/company.js";
import { html, picture } from "../../ui/render.js";
import { clockText, t } from "../../ui/text.js";
import { PACES, waiting } from "./clock.js";

/** @import {Personal} from "../../state/games.js" */

/** Whoever last played together are the likeliest to be round the board. */
const players = () => lastCompany()?.people ?? seated();

/** Null if they have never been asked. */
export const answeredPace = () => answerOf("pace", Object.keys(PACES), players());

/** As on the island, reading aloud comes and goes with the children's pace.
 * @param {string} pace @param {Personal} question */
export function keepPace(pace, { forChild }) {
  const reading = [pace, answeredPace()].includes(forChild) && { read_aloud: pace === forChild };
  keepAnswers({ pace, ...reading }, players());
}

/** @param {Personal} question @param {(pace: string) => void} choose */
export function paceQuestion({ pictures }, choose) {
  const standing = answeredPace();
  const answers = Object.keys(PACES).map((pace) =>
    html(
      "button",
      {
        type: "button",
        class: pace === standing ? "button sand" : "button",
        "aria-pressed": String(pace === standing),
        "data-pace": pace,
        onclick: () => choose(pace),
      },
      picture("0 0 64 40", pictures[pace]),
      html("span", {}, t("volcano.pace", { context: pace })),
      html("small", {}, clockText(waiting(pace).remaining)),
    ),
  );
  const group = { key: "paces", class: "toy-paces", role: "group", "aria-labelledby": "who" };
  return html("div", group, html("h3", { id: "who" }, t("volcano.pace.ask")), answers);
}

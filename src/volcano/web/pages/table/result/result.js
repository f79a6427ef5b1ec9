/** The panel that ends a game. It takes the stage's place, so the bar's menu and chat stay at hand. */

import { personIn } from "../../../state/company.js";
import { mine } from "../../../state/table.js";
import { loadStyle } from "../../../ui/assets.js";
import { seatFace } from "../../../ui/faces.js";
import { seatMark } from "../../../ui/icons.js";
import { shield } from "../../../ui/input/taps.js";
import { closeSheets } from "../../../ui/page.js";
import { html, set } from "../../../ui/render.js";
import { snug } from "../../../ui/snug.js";
import { speak } from "../../../ui/sound/speech.js";
import { loadText, t } from "../../../ui/text.js";
import { playerUrl, trendIcon } from "../../shared/player-link.js";
import { confetti } from "./pictures.js";
import { challengeOutcome, loadStory } from "./story.js";
import { waysOn } from "./ways-on.js";

/** @import {Epilogue, GameFrame, SeatHolder} from "../../../net/frames.js" */
/** @import {Visit} from "../visit.js" */

/** @typedef {Awaited<ReturnType<typeof prepareResult>>} Result */

export const prepare = () => loadStyle("pages/table/result/result.css");

/** After a reload, the earlier ones may not have come yet. @param {Visit} visit */
async function allEvents({ state: { game }, query }) {
  const { past = [], gap } = game ?? {};
  if (!gap) return past;
  const earlier = await query("history", { entries: gap.entries }).catch(() => null);
  return earlier ? [...earlier, ...past.slice(gap.known)] : past;
}

/**
 * Gives the panel once it is whole: nothing may arrive late and move its buttons.
 * @param {Visit} visit
 * @param {{judge: import("../../../ui/stage.js").GameModule["verdict"], last: GameFrame, told: Epilogue, board: HTMLElement}} game
 * @param {AbortSignal} signal
 */
export async function prepareResult(visit, { judge, last, told, board }, signal) {
  const { winners = [], view } = last;
  const [own, { seats, challenge, practice }] = [mine(visit.state), visit.state.table];
  // A screen with no seat is glad for whoever won.
  const won = own.length ? own.some((seat) => winners.includes(seat)) : winners.length > 0;
  const moments = told.story?.moments.map(({ name }) => name) ?? [];
  const [{ title, detail, art, note, step }, story, { parts: earned, onward }] = await Promise.all([
    allEvents(visit).then((events) =>
      judge(view, { won, mine: own, seats, moments, events, fixed: !!(challenge || practice) }),
    ),
    loadStory(visit, told),
    challengeOutcome(visit, told, signal),
    practice && loadText("replay"),
  ]);
  let isOpen = false;

  const heading = html(
    "div",
    { class: "verdict" },
    html("div", { class: "art" }, won && confetti(), art),
    html("h2", { id: "verdict" }, title),
    html("p", { id: "verdict-detail" }, detail),
    note && html("p", { class: "soft" }, note),
    earned,
  );

  /** None once the seat has gone to another. @param {string} name @param {number} seat */
  const faceOf = (name, seat) => seats[seat]?.name === name && seatFace(seats[seat], seat);

  /** One of the household's face leads to their own page. @param {string} name @param {number} seat */
  function finisher(name, seat) {
    const face = faceOf(name, seat);
    const person = face && !visit.state.tv && personIn(seats[seat].id);
    if (!person) return html("span", { class: "finisher" }, face, seatMark(seat));
    const link = {
      class: "finisher",
      href: playerUrl(person, visit.state.table.code),
      "aria-label": name,
    };
    return html("a", link, face, seatMark(seat), trendIcon());
  }

  /** @param {SeatHolder} player @param {number} seat */
  const score = ({ name, wins }, seat) =>
    html(
      "li",
      { class: winners.includes(seat) && "winner" },
      finisher(name, seat),
      snug(html("bdi", {}, name)),
      // After one game, the score says no more than the title.
      visit.state.table.finished > 1 && html("b", {}, t("table.wins", { count: wins })),
      story?.awards[seat],
    );

  /** A modal dialog would restyle the whole stage, which is instead left out of the drawing.
   * @param {boolean} open */
  function cover(open) {
    isOpen = open;
    set(board, { inert: open, "data-covered": open });
    visit.redraw();
    if (!open) board.focus();
  }

  /** @param {HTMLElement} panel */
  const takeFocus = (panel) =>
    /** @type {HTMLElement} */ (panel.querySelector("[data-again]") ?? panel).focus();

  function sketch() {
    if (!isOpen) return null;
    const { state } = visit;
    const attributes = {
      class: `result reading ${won ? "glad" : "glum"}${state.tv ? " tv" : ""}`,
      "data-result": winners.length ? "won" : "lost",
      "aria-labelledby": "verdict",
      "aria-describedby": "verdict-detail",
      tabindex: -1,
      onkeydown: (/** @type {KeyboardEvent} */ { key }) => key === "Escape" && cover(false),
      ref: takeFocus,
    };
    const scores = html(
      "ul",
      { class: "score", "aria-label": t("table.score") },
      state.table.players.map(score),
    );
    return html(
      "section",
      attributes,
      heading,
      html("div", { class: "told" }, story?.moments, scores),
      !state.tv && waysOn(visit, step, onward),
      shield("result"), // a tap that was meant for the game must not land on "Play again"
    );
  }

  function show() {
    if (signal.aborted) return;
    const typing = document.activeElement;
    // The chat would take a half-written message with it.
    if (!(typing instanceof HTMLInputElement && typing.value && typing.closest(".talk")))
      closeSheets();
    cover(true);
    speak(`${title} ${detail}`);
  }

  return { sketch, show, hide: () => cover(false), isOpen: () => isOpen };
}

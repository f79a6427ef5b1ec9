/** The panel that ends a game. */

import { siteUrl } from "../../../net/site.js";
import { hasCompany, hasVoice, isHost, isPlayer, isQueued } from "../../../state/table.js";
import { loadStyle } from "../../../ui/assets.js";
import { button } from "../../../ui/fields.js";
import { icon, iconButton } from "../../../ui/icons.js";
import { shield } from "../../../ui/input/taps.js";
import { prepared } from "../../../ui/modules.js";
import { html } from "../../../ui/render.js";
import { seatMark } from "../../../ui/seats.js";
import { closeSheets, openDialog } from "../../../ui/sheet.js";
import { snug } from "../../../ui/snug.js";
import { speak } from "../../../ui/sound/speech.js";
import { t } from "../../../ui/text.js";
import { chatButton } from "../chat/chat-button.js";
import { challengeOutcome, loadStory } from "./story.js";

/** @import {Epilogue, GameFrame, SeatHolder} from "../../../net/frames.js" */
/** @import {IconName} from "../../../ui/icons.js" */
/** @import {Verdict} from "../../../ui/stage.js" */
/** @import {Visit} from "../visit.js" */

export const prepare = () => loadStyle("pages/table/result/result.css");

/**
 * @param {Visit} visit
 * @param {Verdict["easier"]} easier
 * @param {import("../../../ui/render.js").Sketch | undefined} onward A challenge's next step.
 * @param {boolean} reviewed
 */
function waysOn(visit, easier, onward, reviewed) {
  const { state } = visit;
  const { code, number, locked } = state.table;
  /** @param {IconName} name @param {string} key @param {string} path */
  const link = (name, key, path) =>
    html("a", { class: "button", href: siteUrl(path) }, icon(name), t(key));
  /** @param {import("../../../ui/render.js").Sketch} way @param {boolean} leads */
  const ranked = (way, leads) => {
    const look = { class: leads ? "button primary wide" : "button", autofocus: leads };
    return { ...way, attributes: { ...way.attributes, ...look } };
  };
  /** @param {IconName} name @param {string} label @param {Record<string, unknown>} [options] */
  const starter = (name, label, options) =>
    isPlayer(state) &&
    button(name, label, () => visit.ask("start", { after: number, options }), { key: name });
  const join = async () =>
    (await prepared(import("../people/players.js"), visit.signal)).openPlayers(visit);
  const gentler = easier && starter("clock", easier.label, easier.options);
  const again = starter("play", t("table.rematch"));
  const mayJoin = !isPlayer(state) && !locked && !isQueued(state);
  const replay = `replay.html?table=${code}&game=${number}`;
  return html(
    "div",
    { class: "ways-on" },
    (gentler ? [gentler, again, onward] : [onward, again])
      .filter((way) => !!way)
      .map((way, place) => ranked(way, place === 0)),
    mayJoin && ranked(button("people", t("table.join_next"), join), true),
    link("history", "table.replay", replay),
    reviewed && link("hint", "table.review", `${replay}&coach`),
    isHost(state) &&
      button("people", t("table.change"), () => visit.ask("lobby", { after: number })),
    link("save", "table.save", `api/v1/tables/${code}/games/${number}/record`),
    link("home", "common.home", ""),
  );
}

/**
 * Gives the way to open it, once it is whole: nothing may arrive late and move its buttons.
 * @param {Visit} visit
 * @param {Verdict} verdict
 * @param {GameFrame} last
 * @param {Epilogue} told
 * @param {AbortSignal} signal
 */
export async function prepareResult(visit, verdict, { winners = [], view }, told, signal) {
  if (signal.aborted) return () => {};
  const { title, detail, art, note, easier } = verdict;
  const [story, { parts: earned, onward }] = await Promise.all([
    loadStory(visit, told),
    challengeOutcome(visit, told, view, signal),
  ]);
  const talk = async () =>
    (await prepared(import("../chat/chat.js"), visit.signal)).openChat(visit);
  const heading = html(
    "div",
    { class: "verdict" },
    art && html("div", { class: "art" }, art),
    html("h2", { id: "verdict" }, title),
    html("p", {}, detail),
    note && html("p", { class: "soft" }, note),
    earned,
  );

  /** @param {SeatHolder} player @param {number} seat */
  const score = ({ name, wins }, seat) =>
    html(
      "li",
      { class: winners.includes(seat) && "winner" },
      html("span", { class: "named" }, seatMark(seat), snug(html("bdi", {}, name))),
      html("b", {}, t("table.wins", { count: wins })),
      story?.awards[seat],
    );

  /** @param {() => void} close */
  function content(close) {
    const { state } = visit;
    const rest = html(
      "div",
      { class: "stack" },
      html("div", { class: "notice-place" }),
      story?.moments(),
      html(
        "ul",
        { class: "score", "aria-label": t("table.score") },
        state.table.players.map(score),
      ),
      !state.tv && waysOn(visit, easier, onward, !!story),
    );
    return [
      html("div", { class: "parts" }, heading, rest),
      hasVoice(state) && hasCompany(state) && chatButton(state, talk),
      iconButton("close", t("table.see_board"), close, { autofocus: state.tv }),
      shield("result"), // a tap that was meant for the game must not land on "Play again"
    ];
  }

  return async () => {
    // It would close the chat, and take a half-written message with it.
    const typing = document.activeElement;
    const chat = typing instanceof HTMLInputElement && typing.value && typing.closest(".talk");
    if (chat) await new Promise((closed) => chat.addEventListener("close", closed));
    if (signal.aborted) return;
    closeSheets();
    const attributes = {
      class: visit.state.tv ? "result tv" : "result",
      "data-result": winners.length ? "won" : "lost",
      "aria-labelledby": "verdict",
    };
    /** @type {import("../../../ui/sheet.js").Sheet} */
    const panel = openDialog(attributes, () => content(() => panel.close()));
    visit.follow(panel.draw, panel.signal);
    speak(`${title} ${detail}`);
  };
}

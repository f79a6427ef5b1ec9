/** What a result offers next: one main button, and at most two others. The menu has the rest. */

import { siteUrl } from "../../../net/site.js";
import { notesInHistory } from "../../../state/storage.js";
import { isHost, isPlayer, isQueued } from "../../../state/table.js";
import { prepared } from "../../../ui/assets.js";
import { seatFace } from "../../../ui/faces.js";
import { icon } from "../../../ui/icons.js";
import { html } from "../../../ui/render.js";
import { t } from "../../../ui/text.js";
import { againArt, changeArt, replayArt } from "./pictures.js";

/** @import {Child, Sketch} from "../../../ui/render.js" */
/** @import {Step} from "../../../ui/stage.js" */
/** @import {Visit} from "../visit.js" */

const MOST = 3;

/** @param {string} key @param {Child} art @param {string} label @param {() => unknown} onclick */
const way = (key, art, label, onclick) =>
  html("button", { key, onclick }, art, html("span", {}, label));

/** @param {Sketch} sketch @param {number} place */
function ranked(sketch, place) {
  const look = { class: place ? "button" : "button primary", "data-again": !place };
  return { ...sketch, attributes: { ...sketch.attributes, ...look } };
}

/** The review that a practice table came from is one step back, with its file if it has one.
 * @param {import("../../../net/frames.js").TableFrame} table */
const followsMoments = ({ practice }) => practice && notesInHistory().followsMoments;

/** @param {Visit} visit @param {Step} [step] @param {Sketch} [onward] A challenge's next step. */
export function waysOn(visit, step, onward) {
  const { state } = visit;
  const { code, number: after, locked, seats, practice, withheld = [] } = state.table;
  const join = async () =>
    (await prepared(import("../people/players.js"), visit.signal)).openPlayers(visit);
  const faces = seats.map(seatFace);
  const again =
    isPlayer(state) &&
    way("again", [againArt(), html("span", { class: "company" }, faces)], t("table.rematch"), () =>
      visit.ask("start", { after }),
    );
  const stepped =
    step &&
    !practice &&
    !Object.values(step.change.bots ?? {}).some((level) => withheld.includes(level)) &&
    (step.forHost ? isHost(state) : isPlayer(state)) &&
    way("step", step.art, step.label, () => visit.ask("start", { after, ...step.change }));
  const mayJoin = !isPlayer(state) && !locked && !isQueued(state);
  const href = siteUrl(`replay.html?table=${code}&game=${after}`);
  const ways = [
    step?.leads ? [stepped, again, onward] : [onward, again, stepped],
    mayJoin && way("join", icon("people"), t("table.join_next"), join),
    followsMoments(state.table)
      ? way("moments", replayArt(), t("replay.to_moments"), () => history.back())
      : html("a", { key: "replay", href }, replayArt(), html("span", {}, t("table.replay"))),
    isHost(state) &&
      way("change", changeArt(), t("table.change"), () => visit.ask("lobby", { after })),
  ];
  const offered = ways.flat().filter((each) => !!each);
  return html("div", { class: "ways-on" }, offered.slice(0, MOST).map(ranked));
}

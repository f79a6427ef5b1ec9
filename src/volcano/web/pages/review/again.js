/** Trying a moment again, and playing on from it at a practice table. */

import { call } from "../../net/api.js";
import { tableName } from "../../state/company.js";
import { currentPlayer } from "../../state/progress.js";
import { sittersAt } from "../../state/sitters.js";
import { noteInHistory } from "../../state/storage.js";
import { icon, iconButton } from "../../ui/icons.js";
import { openTable, prepare as prepareNewTable } from "../../ui/new-table.js";
import { html } from "../../ui/render.js";
import { t } from "../../ui/text.js";
import { loadAttempt, prepare as prepareAttempt } from "../shared/attempt.js";
import { STUDY_MS } from "../shared/replay.js";

/** @import {Action, Highlight} from "../../net/frames.js" */
/** @import {Study} from "./study.js" */

const STAND_IN = "steady";

export const prepare = () => Promise.all([prepareAttempt(), prepareNewTable()]);

/** Bots take every other seat. @param {Study} study @param {Highlight} highlight
 * @param {Action} action @param {AbortSignal} signal */
async function playOn({ game, record, sitters }, { seat, entry }, action, signal) {
  const then = sittersAt(sitters, entry);
  const person = then[seat].person ?? currentPlayer();
  const seats = then.map((each) =>
    each.seat === seat ? { name: tableName(person) } : { bot: each.bot ?? STAND_IN },
  );
  const whole = JSON.parse(typeof record === "string" ? record : await record.text());
  const practice = { record: { ...whole, log: whole.log.slice(0, entry) }, entry, seats, action };
  const { href } = location;
  await openTable(game, practice, signal, [person]);
  if (location.href !== href) noteInHistory({ followsMoments: true });
}

/** Gives the way to show it. @param {Study} study @param {Highlight} highlight */
export async function loadAgain(study, highlight) {
  const { seat, entry, choices, best } = highlight;
  const path = `review?seat=${seat}&entry=${entry}`;
  const position = await call(path, study.record, { patience: STUDY_MS });
  const seats = sittersAt(study.sitters, entry).map(({ name, bot }) => ({
    name,
    bot,
    away: false,
  }));
  const show = await loadAttempt({ game: study.game, position, seats, choices, best, highlight });

  /** @param {HTMLElement} root @param {{back: () => void, done: () => void}} ways `done` hears that
   * the player is going on to a table. @param {AbortSignal} signal */
  return (root, { back, done }, signal) => {
    /** @param {Action} action */
    function onward(action) {
      function onclick() {
        done();
        playOn(study, highlight, action, signal);
      }
      const attributes = { type: "button", class: "button primary", id: "play-on", onclick };
      return html("button", attributes, icon("play"), t("replay.play_on"));
    }
    const leave = iconButton("back", t("replay.to_moments"), back, { id: "to-moments" });
    show(root, { title: () => t("replay.try_again"), leave, onward }, signal);
  };
}

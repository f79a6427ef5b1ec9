/** A guest who has sat down has nothing to do until the host starts, so the game introduces itself. */

import { isHost, mine } from "../../../state/table.js";
import { aboutGame } from "../../shared/about.js";
import { introduce } from "../../shared/intro.js";

/** @param {import("../visit.js").Visit} visit @param {AbortSignal} signal The lobby's. */
export function introduceWhileWaiting(visit, signal) {
  let offered = "";
  visit.follow((state) => {
    const { game } = state.table;
    if (game === offered || isHost(state) || !mine(state).length) return;
    offered = game;
    if (aboutGame(game).teaches) introduce(game, signal);
  }, signal);
}

/** What is answered at the start of a game is remembered for the people who play it here. */

import { currentPlayer, editPlayer } from "../../../state/household.js";

/** @param {Record<string, unknown>} answers By option. */
export const rememberAnswers = (answers) => editPlayer(currentPlayer().id, answers);

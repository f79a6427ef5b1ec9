/** The boards that this device keeps, which are part of its progress. */

import { keptProgress, progress } from "./progress.js";

/** @returns {any[]} */
export function keptBoards() {
  const { boards } = progress();
  return Array.isArray(boards) ? boards.filter((board) => typeof board?.name === "string") : [];
}

/** @param {{name: string}[]} boards */
export const keepBoards = (boards) => keptProgress.write({ ...progress(), boards });

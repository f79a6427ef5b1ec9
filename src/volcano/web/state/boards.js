/** The boards that this device keeps, which are part of its progress. */

import { progress } from "./progress.js";
import { remember } from "./storage.js";

/** @returns {any[]} */
export function keptBoards() {
  const { boards } = progress();
  return Array.isArray(boards) ? boards.filter((board) => typeof board?.name === "string") : [];
}

/** @param {{name: string}[]} boards */
export const keepBoards = (boards) => remember("progress", { ...progress(), boards });

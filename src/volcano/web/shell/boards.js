/** The boards that this device keeps, which are part of its progress. */
import { remember } from "../base/storage.js";
import { progress } from "./progress.js";

/** @returns {any[]} */
export function keptBoards() {
  const { boards } = progress();
  return Array.isArray(boards) ? boards.filter((board) => typeof board?.name === "string") : [];
}

/** @param {{name: string}[]} boards */
export const keepBoards = (boards) => remember("progress", { ...progress(), boards });

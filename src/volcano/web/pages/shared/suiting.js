/** The choices that follow from who is playing. It needs the `prepare` of about.js. */

import { answerOf } from "../../state/answers.js";
import { seated } from "../../state/company.js";
import { GAMES } from "../../state/games.js";
import { aboutGame } from "./about.js";

/** @import {Player} from "../../state/progress.js" */

/** Those of a game's personal options that these people need not be asked.
 * @param {string} game @param {Player[]} people @returns {Record<string, string>} */
export function answersFor(game, people = seated()) {
  const answers = Object.entries(aboutGame(game).personal ?? {}).map(([name, { pictures }]) => [
    name,
    answerOf(name, Object.keys(pictures), people),
  ]);
  return Object.fromEntries(answers.filter(([, value]) => value !== null));
}

/** @param {Player} person */
export const isChild = (person) =>
  GAMES.flatMap((game) => Object.entries(aboutGame(game).personal ?? {})).some(
    ([name, { forChild }]) => person[name] === forChild,
  );

/**
 * @param {string} game
 * @param {(Player | undefined)[]} sitters By seat. A bot, or someone on another device, is undefined.
 * @param {Record<string, unknown>} chosen
 * @returns {{options: Record<string, unknown>, order: number[]}}
 */
export function suited(game, sitters, chosen) {
  const people = sitters.flatMap((person) => person ?? []);
  const { personal = {}, headStart } = aboutGame(game);
  // A personal option that is left out is asked as the game begins.
  const shared = Object.entries(chosen).filter(([name]) => !(name in personal));
  const fixed = Object.entries(chosen).filter(([name]) => `${personal[name]?.fixedBy}` in chosen);
  const answers = { ...answersFor(game, people), ...Object.fromEntries(fixed) };
  const options = { ...Object.fromEntries(shared), ...answers };
  const fair = headStart?.arrange(sitters, options);
  return { options: { ...options, ...fair?.options }, order: fair?.order ?? [...sitters.keys()] };
}

/** A child wants gentle opponents, but capable teammates. @param {string} game @param {Player[]} people */
export const botFor = (game, people) =>
  people.some(isChild) && !aboutGame(game).teammates ? "rookie" : "steady";

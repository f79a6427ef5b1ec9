/** Opening a table for the household's people, with the choices that suit them. */

import { lastCompany, seated, tableName } from "../../state/company.js";
import { dayOf } from "../../state/days.js";
import { currentPlayer, withId } from "../../state/progress.js";
import { openTable, prepare as prepareNewTable } from "../../ui/new-table.js";
import { aboutGame, prepare as prepareAbout } from "./about.js";
import { showIntroOnce } from "./intro.js";
import { answersFor, botFor, suited } from "./suiting.js";

/** @import {Player} from "../../state/progress.js" */
/** @typedef {{person?: Player, bot?: string}} Place */

export const prepare = () => Promise.all([prepareAbout(), prepareNewTable()]);

/** A newcomer watches the game's introduction while its table opens.
 * @param {string} game @param {import("../../net/frames.js").NewTable} asked
 * @param {AbortSignal} page @param {Player[]} people */
function open(game, asked, page, people) {
  const atLeisure = asked.start && !asked.house?.turn_seconds;
  if (atLeisure && aboutGame(game).teaches) showIntroOnce(game);
  return openTable(game, asked, page, people);
}

/**
 * @param {string} game @param {Place[]} places
 * @param {{options?: Record<string, unknown>, house?: Record<string, unknown>, start: boolean}} choices
 * @param {AbortSignal} page
 */
function seat(game, places, { options: chosen = {}, house = { quick_bots: true }, start }, page) {
  const sitters = places.map(({ person }) => person);
  const { options, order } = suited(game, sitters, chosen);
  const people = sitters.flatMap((person) => person ?? []);
  const seats = order.map((place) => {
    const { person, bot } = places[place];
    return person ? { name: tableName(person) } : { bot };
  });
  return open(game, { seats, options, house, start }, page, people);
}

/** Whoever is playing, at once, with two bots.
 * @param {string} game @param {AbortSignal} page @param {Record<string, unknown>} [options] */
export function playNow(game, page, options) {
  const person = currentPlayer();
  const bot = { bot: botFor(game, [person]) };
  return seat(game, [{ person }, bot, bot], { options, start: true }, page);
}

/** A lobby with these people in it. @param {string} game @param {AbortSignal} page */
export function openLobby(game, page, people = [currentPlayer()]) {
  const places = people.map((person) => ({ person }));
  return seat(game, places, { start: false }, page);
}

/** The last company's game. It waits in the lobby if some of them are missing, or are on other devices.
 * @param {AbortSignal} page */
export function playAgain(page) {
  const company = lastCompany();
  if (!company) return;
  const { game, seats, options, house, guests, people } = company;
  const unseated = new Set(people);
  const places = seats.flatMap(({ player, bot }) => {
    const person = withId(people, player);
    if (bot) return /** @type {Place} */ ({ bot });
    return person && unseated.delete(person) ? { person } : [];
  });
  const start = !guests && places.length === seats.length;
  return seat(game, places, { options, house, start }, page);
}

/** From a table, a team goes on together. Otherwise, and for a day's, it is for whoever is playing.
 * @param {string} game @param {string} challenge @param {boolean} start @param {AbortSignal} page */
export function playChallenge(game, challenge, start, page, team = seated()) {
  const people = aboutGame(game).teammates && !dayOf(challenge) ? team : team.slice(0, 1);
  const [name, ...others] = people.map(tableName);
  const asked = { challenge, start, name, others, options: answersFor(game, people) };
  return open(game, asked, page, people);
}

/** What a game gives to the day's page, its calendar and today's card. */

import { siteUrl } from "../net/site.js";

/** @import {Choice} from "../net/frames.js" */
/** @import {Player} from "../state/progress.js" */
/** @import {TakeUp} from "./journey.js" */
/** @import {Attributes, Child} from "./render.js" */

/**
 * How someone's first try stands.
 * @typedef {object} Standing
 * @property {string} text The score in words, for the page and for sharing.
 * @property {Child} mark At most three characters or an icon, for the calendar.
 * @property {"great" | "done" | "lost" | "begun"} tone Nothing is left to do unless it is "begun".
 * @property {number} [place] Lower is better. Without it there is no score to compare or share.
 * @property {number} [bar] Its place among the part's `bars`.
 */
/**
 * What a game's `daily/part.js` exports. It keeps first tries in its own slots of state/days.js.
 * @typedef {object} DayPart
 * @property {string} FIRST_DAY The earliest that is offered.
 * @property {string} EMOJI Begins its line in what is shared.
 * @property {(day: string) => Child} art
 * @property {(day: string) => {title: string, aim: string, rules: string}} words
 * @property {(player: Player, day: string) => Standing | null} standing Null if it is untried.
 * @property {() => string[]} bars The labels of its distribution, best first.
 * @property {(player: Player, day: () => string, takeUp: TakeUp) => Attributes} way Those of the link
 *   or button that plays it. The day is asked afresh at each tap.
 * @property {(day: string) => Child} [answer] What is kept back until the first try is over.
 * @property {(day: string, name: string) => Promise<Posed[]>} [puzzles] If it is played at
 *   `toPuzzles`, by the person of that name. Their answers fill the slots from 1.
 */
/**
 * A position in which to make one choice.
 * @typedef {object} Posed
 * @property {import("../net/frames.js").Position} position
 * @property {import("./stage.js").SeatInfo[]} seats
 * @property {Choice[]} choices Best first, if they are illustrated.
 * @property {Choice} best
 * @property {() => Child} [clue] What the player is told that the stage does not show.
 * @property {(choice: Choice) => Child} [illustrate] A picture of what it leads to.
 */

/** A link's attributes. @param {string} [day] With none, whichever day it is when it is followed. */
export const toDay = (day) => ({ href: siteUrl(day ? `day.html?day=${day}` : "day.html") });

/** @param {string} day */
export const toPuzzles = (day) => ({ href: siteUrl(`puzzles.html?day=${day}`) });

/** @param {Standing | null} standing */
export const isOver = (standing) => !!standing && standing.tone !== "begun";

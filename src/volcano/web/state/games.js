/** The games that the client can show. Each is a folder of that name: see stage.js. */
export const GAMES = ["tiptoe", "island"];

/**
 * An option that is remembered for each person, under its name in their progress.
 * @typedef {object} Personal
 * @property {string} forChild Whoever chooses this is read to, and meets gentle opponents.
 * @property {string} [fixedBy] A table that has chosen that option keeps its own answer, whoever plays.
 * @property {Record<string, string>} pictures Markup of 64 by 40, for each value.
 */
/**
 * An option that favours some players, and is kept under its name for each of them.
 * @typedef {object} HeadStart
 * @property {string} option
 * @property {string[]} sets The table's options that it decides.
 * @property {number[]} values
 * @property {(sitters: (import("./progress.js").Player | undefined)[], chosen: Record<string, unknown>) =>
 *   {options: Record<string, unknown>, order: number[]} | null} arrange Null if none of them has one.
 */
/**
 * What a game's about.js exports as `about`.
 * @typedef {object} About
 * @property {boolean} [lesson] Whether it has guide/lesson.js.
 * @property {boolean} [teaches] Whether it has guide/intro.js and guide/tips.js.
 * @property {boolean} [journey] Whether it has journey/journey.js.
 * @property {boolean} [coached] Whether it has trend.js, the `Yardsticks` of state/trend.js.
 * @property {boolean} [rivals] Whether it has art/rivals.js.
 * @property {boolean} [daily] Whether it has daily/part.js, a `DayPart` of ui/day.js.
 * @property {boolean} [prints] Whether it has print/kit.js, a `KitModule` of ui/print/leaves.js.
 * @property {boolean} [form] Whether it has form.js, an `OwnForm` of ui/stage.js.
 * @property {RegExp} [challenges] Their names. Another phone's table gives stars for no others.
 * @property {boolean} [teammates] Whether its bots are on the player's side.
 * @property {Record<string, Personal>} [personal] By option.
 * @property {HeadStart} [headStart]
 * @property {Record<string, {list: string, maker: string}>} [files] By option: the list in the
 * device's progress that holds its own files, and the page that makes them.
 */

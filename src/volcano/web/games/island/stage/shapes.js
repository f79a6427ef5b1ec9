/** The island's view, as volcano/island/view.py sends it, and the shapes that the modules share. */

/** @typedef {import("../../../ui/stage.js").Action} Action */
/** @typedef {import("../../../ui/stage.js").Frame<View>} Frame */

/**
 * @typedef {object} Board
 * @property {string} name
 * @property {string[]} die
 * @property {string} start
 * @property {string} temple
 * @property {string[]} circuit
 * @property {string[]} tiki_spaces
 * @property {string[][]} trails
 * @property {string[]} obstacle_spaces
 * @property {string[]} shrines
 * @property {Record<string, [number, number]>} spaces
 */

/** @typedef {{space: string, obstacle: string | null, needs: string[], mystery: string | null}} Site */

/**
 * @typedef {object} View
 * @property {Board} board
 * @property {number | null} time_scale
 * @property {"deal" | "roll" | "die" | "move" | "card" | "clear" | "carry" | "over"} phase
 * @property {number} active
 * @property {number} turns
 * @property {string | null} face
 * @property {string[]} movers
 * @property {string} tiki
 * @property {string[]} threatened
 * @property {string[][]} hands
 * @property {number} pile
 * @property {Site[]} sites
 * @property {number[]} carrying
 * @property {number} placed
 * @property {string[]} filled
 * @property {"waiting" | "running" | "paused" | "stopped"} clock
 * @property {number | null} remaining_ms
 * @property {number | null} pause_left_ms
 * @property {number} played_ms
 * @property {"won" | "lost" | null} result
 * @property {Action[]} legal
 * @property {string[]} shortcut_spaces
 * @property {{countdown_1?: number}} rules Those that are not the usual ones.
 * @property {"young" | "family" | "printed"} pace
 */

/** @typedef {{space: string, why: string, goal: string}} Pick */
/** @typedef {{picks: Pick[], legs: Record<string, string>}} Aids As in volcano/island/aids.py. */

/**
 * What is on screen, which trails the newest view while scenes play. The rules only count totems;
 * `carried` (by seat) and `enshrined` (in the order of `filled`) say which picture each has.
 * @typedef {View & {carried: number[][], enshrined: number[]}} Shown
 */

/**
 * What this device may do right now.
 * @typedef {object} Question
 * @property {number} seat
 * @property {View} view That seat's view.
 * @property {boolean} usable False for a moment after the turn changes or a tray opens, and while an answer is on its way.
 */

export {};

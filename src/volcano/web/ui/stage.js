/**
 * The contract between a game's folder and the pages that show it (table, TV, replay, guide).
 * A module that needs text or styles exports `prepare()`, which is awaited before it is used.
 * - `<game>/about.js`: what it has, as `About` in state/games.js describes.
 * - `<game>/game.js`: a `GameModule` (below).
 * - `<game>/guide/rules.js`: `rulesContent()`, the illustrated rules.
 * - `<game>/guide/intro.js` and `tips.js`, if it `teaches`: `film()` (see ui/film.js), and `Tips` (below).
 * - `<game>/review/review.js`, if the game has a coach: a `ReviewModule` (below).
 * - `<game>/result/story.js`, if its result tells a story: `drawScene(scene)`, a moment's or an award's picture.
 * - `<game>/journey/journey.js`, if it has challenges: see ui/journey.js.
 * - `<game>/guide/lesson.json` and `lesson.js`, for a guided game: a record in which the learner is seat 0, and a cue for each entry.
 * - `<game>/daily/part.js` (see ui/day.js), `print/kit.js` and `trend.js`, if it is `daily`, `prints` or is `coached`.
 * - `<game>/cover.svg`, and `<game>/text/<language>/`, where these follow the game's name:
 *   - nothing: the stage's words, with `event.<name>` for each event.
 *   - `_about`: `title`, `pitch`, `facts`, `order`, `learn` if it has a lesson, and `journey` if it has challenges.
 *   - `_options`: for each option and table setting, `<name>`, its `.note`, and its `.value` unless it is a switch or a file.
 *   - `_terminal`, in English alone: `goal` and `rules`; `start` with a clock; `lab.losses`, `lab.stage` and `lab.caption` for a team.
 *   - `_faults`: why its rules and files refuse.
 *   - `_rivals`, `_tips`, `_coach`, `_habits`, `_guide`, `_story` and `_print`, for those parts that it has.
 */

/** @typedef {import("../net/frames.js").Action} Action */
/** @typedef {import("../net/frames.js").GameEvent} GameEvent Told by `<game>.event.<event>`. */

/** @import {Highlight} from "../net/frames.js" */
/** @typedef {import("./render.js").Child} Child */

/** @typedef {<T>(entry: number, say: () => T) => T} AsAt Names the seats as they were at that entry. */

/**
 * @typedef {object} SeatInfo
 * @property {string} name
 * @property {string | null} bot The level of the bot that is playing this seat.
 * @property {boolean} away
 * @property {import("./render.js").Child} [face] The one that its owner chose, where several people play.
 */

/**
 * A game fills these in from its own types.d.ts.
 * @template [View=import("../net/frames.js").View]
 * @template [Event=GameEvent]
 * @template [Aids=unknown]
 * @template [Secrets=unknown]
 * @typedef {object} Frame
 * @property {View} view What a spectator sees.
 * @property {number[]} mine The seats that this device plays; none on a TV or in a replay.
 * @property {Record<number, View>} views Own seats' views: always if the game gives seats
 *   secrets, otherwise only while the seat is to act. `legal` lists what may be offered.
 * @property {Event[]} events What led here from the frame before. A device that plays one seat
 *   gets what that seat was told, secrets included.
 * @property {Record<number, Event[]>} [ownEvents] The same by own seat, where it was told more
 *   than a spectator.
 * @property {Record<number, Aids | undefined>} [aids] By own seat, what the game suggests pointing out.
 * @property {Event[]} past All that led here from the start, as far as the page knows it.
 * @property {string} [id] Names this game of this table, for what a stage keeps on the device.
 * @property {boolean} jump After a load, a reconnect or a scrub: drop scenes and show it at once.
 * @property {SeatInfo[]} seats
 * @property {import("../net/frames.js").TableFrame["house"]} settings The table settings, and
 *   `same_deal` where a new game would repeat this one's. A replay has none.
 * @property {boolean} held Table time stands still (a hold, a lost connection, a replay).
 * @property {() => number} elapsed Milliseconds of table time since the view's last entry.
 * @property {boolean} [reminds] The player comes to this moment cold, so what they would remember is shown.
 * @property {Secrets} [secrets] Everything hidden, in a replay only.
 */

/**
 * @template [Act=Action]
 * @typedef {object} Table What a stage may ask of its page.
 * @property {(seat: number | null, action: Act, answers?: Record<string, string>) => Promise<boolean>} act False if refused; the
 *   page shows why. The frame that results is shown first. Clock entries take null for the seat,
 *   and the first of them may bring answers for the game's personal options.
 * @property {Record<string, unknown> | null} [chosen] The table's options as they were chosen, if
 *   this device may give such answers.
 * @property {(text: string, cue?: Child) => void} status The line that says whose turn it is and
 *   what to do. When this device is asked, the cue is a picture that says it alone.
 * @property {(topic: string) => void} [tip] Calls for a first-time tip that no view gives cause for.
 * @property {(why: string) => void} missed Says why a tap on the board did nothing.
 * @property {(event: GameEvent) => void} tell Call as each event is shown: history, screen reader.
 * @property {(() => void) | null} reset Ends this game for a fresh one; null where not allowed.
 * @property {(() => void) | null} skip Jumps to the result when only bots are left.
 * @property {() => void} [hurry] Hurries bots up to this device's turn, if nobody else plays.
 * @property {((space: string) => void) | null} point Shows the table a space.
 * @property {((wish: string, to?: number) => void) | null} request Asks something of the team.
 */

/**
 * @template [Shown=Frame]
 * @template [Act=Action]
 * @typedef {object} Stage
 * @property {(frame: Shown) => void} show Also called, with no events, when only the
 *   seats, settings, hold, past or way of playing (finger or keys) change.
 * @property {() => Promise<void>} settled Resolves when every scene so far has been shown.
 * @property {() => number | null} asking The own seat whose controls are on screen now.
 * @property {(action: Act | null) => void} suggest Highlights a hint's or the guide's action;
 *   null takes every trace of it away.
 * @property {(seat: number, content: Child) => void} say A short bubble by that seat.
 * @property {(seat: number | null, space: string) => void} [point] Someone pointed at a space.
 * @property {(seat: number, plan: import("../net/frames.js").Phrase) => void} [plan] In place
 *   of `say`, for a bot's plan that can be answered.
 * @property {(seat: number, wish: string, to: number | null) => void} [requested]
 * @property {(done: () => void) => Promise<Child>} [requests] The controls for making one.
 * @property {() => void} [pause] Stops the game's clock, if it has one running.
 */

/**
 * `root` is a positioned size container that fills the screen under the page's own bars. When the
 * signal aborts, the stage ends all that it started and leaves `root` empty.
 * @template [Shown=Frame]
 * @template [Act=Action]
 * @typedef {(root: HTMLElement, table: Table<Act>, signal: AbortSignal) => Stage<Shown, Act>} Mount
 */

/**
 * `goTo(n)` shows the replay after n entries, and `goTo(n, true)` plays on from there. `chosen` is
 * the review's own, and empty at first; `choose` adds to it and draws again.
 * @template [Review=unknown]
 * @template [Chosen=object]
 * @typedef {(review: Review, goTo: (entries: number, play?: boolean) => void, asAt: AsAt, chosen: Chosen, choose: (more: Chosen) => void) => Child} DrawReview
 */

/**
 * Each `view` is that of the seat that is to choose.
 * @typedef {object} ReviewModule
 * @property {DrawReview} drawReview The overview of a whole game.
 * @property {(highlight: Highlight, view: Frame["view"]) => Child} drawHighlight One element, which
 *   fills a box of 4 by 3.
 * @property {(action: Action, view: Frame["view"]) => Child} nameChoice In a few words.
 * @property {(highlight: Highlight) => unknown} [aidsFor] The `aids` that show its best choice.
 */

/**
 * @typedef {object} Verdict
 * @property {string} title
 * @property {string} detail
 * @property {Child} [art]
 * @property {string} [note] How it was played, or how close a loser came.
 * @property {Step} [step]
 */

/**
 * A harder or a gentler rematch.
 * @typedef {object} Step
 * @property {string} label
 * @property {Child} art
 * @property {{options?: Record<string, unknown>, bots?: Record<number, string>}} change
 * @property {boolean} leads Whether it is the main way on.
 * @property {boolean} forHost Whether it is the host's alone to choose.
 */

/**
 * A game's end, as this device sees it.
 * @typedef {object} Ending
 * @property {boolean} won
 * @property {number[]} mine
 * @property {import("../net/frames.js").Seat[]} seats
 * @property {string[]} moments The names of its story's.
 * @property {import("../net/frames.js").GameEvent[]} events All of the game's, or else its last.
 * @property {boolean} fixed A challenge sets its own level and its own bots.
 */

/**
 * @typedef {object} GameModule
 * @property {Mount} mount
 * @property {() => Promise<Tips>} [tips] Fetches them, if the game `teaches`.
 * @property {(view: Frame["view"]) => Promise<unknown>} [prepareFor] Fetches what that first view needs.
 * @property {(before: Record<string, unknown>, now: Record<string, unknown>) => void} [optionsChanged]
 *   Tells a player's device, whoever changed them, in a game or on the way to the next.
 * @property {(view: Frame["view"], ending: Ending) => Verdict | Promise<Verdict>} verdict
 */

/**
 * A game's own parts of the lobby's form.
 * @typedef {object} OwnForm
 * @property {string[]} REPLACED The options that get no control, unless `ownRules` asks for one.
 * @property {(table: import("../net/frames.js").TableFrame, save: (changes: Record<string, unknown>) => unknown, control: (option: string) => Child, enabled: boolean) => Child} ownRules
 * @property {(file: unknown) => Child} fileArt A picture of an option that was read from a file.
 */

/**
 * A game's first-time tips. `<game>_tips.<topic>` has each one's words.
 * @template {{view: unknown}} [Shown=Frame]
 * @typedef {object} Tips
 * @property {(frame: Shown) => string[]} mattering The topics of the moment, the most pressing first.
 * @property {Record<string, (seat: number, frame: Shown) => Child[][]>} PICTURES By topic: each step's,
 *   for that reader at that moment.
 * @property {(view: Shown["view"], alone: boolean) => boolean} hasTimeForIntro Whether watching it
 *   would cost no time and keep nobody waiting.
 */

/**
 * What goes with one entry of a lesson's record. Lines are keys of the section `<game>_guide`.
 * @typedef {object} Cue
 * @property {string} [ask] The learner makes this entry, and this line says how.
 * @property {boolean} [open] Other legal actions stay on offer, though only this one is taken.
 * @property {string} [free] A field of the action that the learner may choose, as the lesson goes
 *   on alike whatever it is.
 * @property {boolean} [clock] The learner makes it for the table, not for a seat.
 * @property {string} [say] Said as the entry plays by itself.
 * @property {string} [after] Said once it has been shown, with time to read it.
 */

export {};

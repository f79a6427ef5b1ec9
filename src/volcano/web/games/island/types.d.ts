// Written by scripts/types from the Python structs. Change those, and run it again.
import type { Phrase } from "../../net/frames.js";

export type Action =
  | { do: "roll" }
  | { do: "move"; to: string }
  | { do: "draw" }
  | { do: "take"; holder: number; card: string }
  | { do: "pass" }
  | { do: "clear"; cards: [number, string][] }
  | { do: "carry"; carrier: number }
  | { do: "start" }
  | { do: "pause" }
  | { do: "resume" }
  | { do: "tick" };

export type Chance =
  | { do: "deal"; cards: string[]; obstacles: string[]; mysteries: string[] }
  | { do: "die"; face: string | number };

export type ActionOf<Name extends Action["do"]> = Extract<Action, { do: Name }>;

export type Waste = "no_cards" | "trapped" | "blocked";

export type Place =
  | "site"
  | "obstacle"
  | "cleared"
  | "shrine"
  | "full_shrine"
  | "orange"
  | "tiki"
  | "path"
  | "start"
  | "trail";

/** An event merged with its details. */
export type GameEvent =
  | { event: "dealt"; hands: string[][] }
  | { event: "started" }
  | { event: "paused" }
  | { event: "resumed" }
  | { event: "taunted" }
  | { event: "rolled"; seat: number; face: string; wasted?: Waste; context?: string }
  | {
      event: "moved";
      seat: number;
      to: string;
      path: string[];
      shortcut: boolean;
      place?: Place;
      obstacle?: string;
      context?: string;
    }
  | { event: "tiki_walked"; path: string[] }
  | { event: "captured"; seats: number[]; ambush: boolean; context?: string }
  | { event: "drew"; seat: number; card: string; context?: string }
  | { event: "took"; seat: number; holder: number; card: string; context?: string }
  | { event: "passed"; seat: number }
  | { event: "revealed"; seat: number; space: string; obstacle: string; context?: string }
  | {
      event: "cleared";
      seat: number;
      space: string;
      obstacle: string;
      cards: [number, string][];
      helpers: number[];
      mystery: string;
      context?: string;
    }
  | { event: "totem_taken"; seat: number; space: string }
  | {
      event: "totem_placed";
      seat: number;
      space: string;
      placed: number;
      remaining_ms: number | null;
      context?: string;
    }
  | { event: "erupted" }
  | { event: "won" };

export type EventOf<Name extends GameEvent["event"]> = Extract<GameEvent, { event: Name }>;

export type Level = "easy" | "tricky" | "freaky" | "ultimate";

export type Board = {
  format: number;
  name: string;
  die: string[];
  start: string;
  temple: string;
  circuit: string[];
  tiki_spaces: string[];
  trails: string[][];
  obstacle_spaces: string[];
  shrines: string[];
  spaces: Record<string, [number, number]>;
};

export type Phase = "deal" | "roll" | "die" | "move" | "card" | "clear" | "carry" | "over";

/** An obstacle space. */
export type Site = {
  space: string;
  obstacle: string | null;
  needs: string[];
  mystery: string | null;
};

export type Status = "waiting" | "running" | "paused" | "stopped";

export type Pace = "young" | "family" | "printed";

/** The options that every view repeats. A record leaves out those that it does not use. */
export type HouseRules = {
  draw_instead?: boolean;
  countdown_1?: number;
  countdown_2?: number;
  countdown_3?: number;
  countdown_4?: number;
  carry_over?: boolean;
  hand?: number;
  totems?: number;
  ambushes?: number;
  shortcut_any_face?: boolean;
  par?: number;
};

export type View = {
  seat: number | null;
  level: Level;
  time_scale: number | null;
  board: Board;
  phase: Phase;
  active: number;
  to_act: number[];
  turns: number;
  face: string | null;
  movers: string[];
  tiki: string;
  threatened: string[];
  hands: string[][];
  pile: number;
  sites: Site[];
  carrying: number[];
  placed: number;
  filled: string[];
  clock: Status;
  remaining_ms: number | null;
  countdown_ms: number | null;
  pause_left_ms: number | null;
  played_ms: number;
  result: "won" | "lost" | null;
  legal: Action[];
  shortcut_spaces: string[];
  pace: Pace;
  rules: HouseRules;
};

export type Reason = "shrine" | "pay" | "friend" | "explore" | "ready" | "hold" | "safe";

/** A move to `space`, on the way to `goal`. */
export type Pick = { space: string; why: Reason; goal: string };

export type Aids = { picks: Pick[]; legs: Record<string, string> };

/** The tiles in the order of the view's sites, and the pile from the top. */
export type Secrets = { obstacles: string[]; mysteries: string[]; pile: string[] };

export type Activity =
  | "exploring"
  | "obstacles"
  | "cards"
  | "carrying"
  | "waiting"
  | "tiki"
  | "trapped";

export type Turn = {
  entry: number;
  seat: number;
  countdown: number;
  ms: number;
  activity: Activity;
};

export type Ending = "placed" | "delivered" | "won" | "erupted" | "unfinished";

export type Countdown = {
  length_ms: number | null;
  left_ms: number | null;
  used_ms: number;
  ending: Ending;
  entry: number;
};

export type Share = { activity: Activity; turns: number; ms: number };

export type TimeTaken = { seat: number; turns: number; ms: number; longest: Turn | null };

export type Lesson = { phrase: Phrase; entry: number; ms: number };

export type Review = {
  result: "won" | "lost" | null;
  placed: number;
  played_ms: number;
  thrown_away_ms: number;
  turns: Turn[];
  countdowns: Countdown[];
  activities: Share[];
  seats: TimeTaken[];
  lessons: Lesson[];
};

export type Totem = {
  seat: number;
  obstacle: string;
  home: boolean;
  totem: number;
  context: string;
};

export type Close = { left: number; seat: number };

export type Almost = { count: number; seat: number };

export type Unfound = { hidden: number; pile: number; count: number; context: string | null };

/** What its story can tell of. */
export type Moment =
  | { name: "totem"; values: Totem }
  | { name: "close"; values: Close }
  | { name: "almost"; values: Almost }
  | { name: "unfound"; values: Unfound };

export type Fault =
  | "tiki"
  | "early"
  | "late"
  | "shrine"
  | "other_shrine"
  | "shortcut"
  | "no_shortcut"
  | "missed"
  | "friend"
  | "alone"
  | "explore"
  | "trip"
  | "no_card"
  | "no_draw"
  | "other_card"
  | "no_dig"
  | "backpack"
  | "ambush"
  | "needless"
  | "payment"
  | "carrier"
  | "route"
  | "tools";

export type Picture = {
  worse: Action;
  fault: Fault;
  better_way: string[];
  worse_way: string[];
  onward: string[];
  pick: Pick | null;
};

/** The way to an obstacle or a shrine, and the turn in which it was cleared or filled. */
export type Leg = { spaces: string[]; turn: number };

export type Route = { board: Board; obstacles: string[]; legs: Leg[] };

/** What the page draws within. */
export type Limits = { gap: number; spaces: number; faces: number; name: number; movers: number };

export type Shipped = { boards: Board[]; limits: Limits; levels: Level[]; paces: Pace[] };

/** A phrase, and the spaces that it names. */
export type BoardProblem = { key: string; values: Record<string, unknown>; spaces: string[] };

/** The board as it was read, and all that is wrong with it. */
export type Checked = { board: Board; problems: BoardProblem[] };

/** `count` games out of all, with Wilson's interval, which holds near 0 and 1 too. */
export type Rate = { count: number; rate: number; low: number; high: number };

/** How a trial stands. */
export type Tally = { games: number; wins: Rate };

export type Trial = {
  board: unknown;
  level: Level;
  pace: Pace;
  players: number;
  bots: "rookie" | "steady" | "expert";
  seconds: number;
  games: number;
  wins: number;
  until: number;
};

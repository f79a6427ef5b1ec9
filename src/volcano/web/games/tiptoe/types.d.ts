// Written by scripts/types from the Python structs. Change those, and run it again.
import type { Choice } from "../../net/frames.js";

export type Tile = "safe" | "lava" | "chaos";

export type Action =
  | { do: "hide"; tiles: Tile[] }
  | { do: "bid"; count: number }
  | { do: "challenge" }
  | { do: "step"; owner: number; tile: number };

export type Chance =
  | { do: "settle"; lava: boolean[] };

export type ActionOf<Name extends Action["do"]> = Extract<Action, { do: Name }>;

/** An event merged with its details. */
export type GameEvent =
  | { event: "hid"; seat: number; tiles: Tile[] | null }
  | { event: "bidding_opened"; round: number; opener: number }
  | { event: "raised"; seat: number; count: number }
  | { event: "challenged"; seat: number; bidder: number; count: number }
  | {
      event: "stepped";
      seat: number;
      owner: number;
      tile: number;
      lava: boolean;
      own?: boolean;
      chaos?: boolean;
      context?: string;
    }
  | {
      event: "round_ended";
      winner: number;
      loser: number;
      made: boolean;
      lives_left: number;
      count?: number;
      to_chaos?: boolean;
      context?: string;
    }
  | { event: "won"; seat: number };

export type EventOf<Name extends GameEvent["event"]> = Extract<GameEvent, { event: Name }>;

export type Phase = "hide" | "settle" | "bid" | "step" | "over";

export type Opening = "winner" | "loser" | "next";

/** The options that every view repeats. A record leaves out those that it does not use. */
export type HouseRules = { opens?: Opening; lava_percent?: number; chaos_stays?: boolean };

export type View = {
  seat: number | null;
  chaos_mode: boolean;
  round: number;
  phase: Phase;
  to_act: number[];
  lives: number[];
  chaos: number[];
  opener: number;
  bids: [number, number][];
  challenger: number | null;
  stepped: [number, number][];
  winner: number | null;
  tiles: Tile[] | null;
  legal: Action[];
  rules: HouseRules;
};

/** By seat: the layout as hidden, and the same once its Chaos tiles have settled. */
export type Secrets = { layouts: (Tile[] | null)[]; ground: Tile[][] };

/** How things stood after a round. Round 0 is the start of the game. */
export type Point = {
  round: number;
  entry: number;
  loser: number | null;
  lives: number[];
  chances: number[];
};

export type Review = { points: Point[]; winner: number | null };

export type Traps = { round: number; ground: Tile[][] };

export type Bluff = { seat: number; bid: number; round: number; tiles: Tile[]; count: number };

export type Close = { seat: number; count: number; round: number; chance: number };

/** What its story can tell of. */
export type Moment =
  | { name: "traps"; values: Traps }
  | { name: "bluff"; values: Bluff }
  | { name: "close"; values: Close };

/** Some tiles, each with its owner, and how many of them must be stepped on. */
export type Stretch = { tiles: ([number, Tile | "unknown"])[]; steps: number };

export type Walk = { walker: number; stretches: Stretch[]; tenths: number };

export type Puzzle = {
  view: View;
  seat_view: View;
  traps: (number | null)[];
  choices: Choice[];
  walks: Walk[];
};

// Written by scripts/types from the Python structs. Change those, and run it again.

/** A player's choice, a press of the clock or a draw of chance. */
export type Action = { do: string; [field: string]: unknown };

/** An event and its details as one object. `names` are the seats' then, if they have changed. */
export type GameEvent = {
  event: string;
  context?: string;
  names?: string[];
  [field: string]: unknown;
};

/** What an event's sentence needs beyond the event. Screens get it, and bots do not. */
export type Details = { context?: string; [field: string]: unknown };

/** An action in a log, with who took it and, in a game with a clock, when. */
export type Entry = { do: string; seat?: number; at?: number; [field: string]: unknown };

/** What every game's view has. */
export type View = { to_act: number[]; legal: Action[] };

export type PingFrame = { type: "ping" };

export type PongFrame = { type: "pong" };

/** A value is multiplied by `unit` for its label. With `file`, one can be read from a file. A
 *  `common` one is not the game's own, so its words are not among the game's. */
export type FormField = {
  name: string;
  usual: boolean | number | string | null;
  kind: "choice" | "stepper" | "switch";
  values: (boolean | number | string | null)[];
  unit?: number;
  file?: boolean;
  common?: boolean;
};

/** `seats` is the fewest and the most. `first` names the options that everyone is asked. */
export type GameOffer = {
  seats: [number, number];
  rivals: boolean;
  first: string[];
  talks: boolean;
  options: FormField[];
  house: FormField[];
};

export type SetPhrase =
  | "hello"
  | "good_luck"
  | "your_turn"
  | "ready"
  | "wait"
  | "help"
  | "yes"
  | "no"
  | "well_played"
  | "thanks"
  | "again"
  | "bye";

export type Offer = {
  games: Record<string, GameOffer>;
  levels: string[];
  phrases: SetPhrase[];
  name_length: number;
  chat_length: number;
};

export type WelcomeFrame = { type: "welcome"; token: string; build: string; offer: Offer };

export type OkFrame = { type: "ok"; id: string; result?: unknown };

/** Its code names a sentence in the catalogue, and its message is that sentence in English. */
export type Problem = { code: string; message: string; values: Record<string, unknown> };

export type ErrorFrame = { type: "error"; id: string | null; error: Problem };

export type Status = "lobby" | "playing" | "over";

/** Its owner is a `device` or a `bot`. Its `player`, either of those, plays it now. */
export type Seat = {
  id: number;
  name: string;
  device: number | null;
  bot: string | null;
  player: number | string;
  away: boolean;
  wins: number;
  face?: string;
};

/** Who played a seat in the latest game. */
export type SeatHolder = { name: string; bot: string | null; wins: number };

/** With no seat, it is a request to be the speaker. */
export type SeatRequest = {
  device: number;
  seat: number | null;
  name: string | null;
  who: string | null;
};

/** Someone who gets a seat when the game in play is over. */
export type Latecomer = { device: number; name: string };

export type RemovedSeat = { id: number; name: string };

export type ChatLine = {
  id: number;
  name: string | null;
  text: string;
  seat: number | null;
  phrase: string | null;
};

/** Something to say, as a catalogue key and its values, so that each page can translate it. A
 *  value may be another phrase. */
export type Phrase = { key: string; values: Record<string, unknown> };

export type News = "removed" | "moved" | "declined";

export type TableFrame = {
  type: "table";
  code: string;
  game: string;
  options: Record<string, unknown>;
  challenge: string | null;
  same_deal: boolean;
  shown: Record<string, boolean | number | string | null | Record<string, string>>;
  house: Record<string, boolean | number | string | null>;
  status: Status;
  number: number;
  finished: number;
  locked: boolean;
  host: number;
  host_name: string | null;
  speaker: number | null;
  seats: Seat[];
  players: SeatHolder[];
  requests: SeatRequest[];
  speaker_requests: SeatRequest[];
  waiting: Latecomer[];
  removed: RemovedSeat[];
  chat: ChatLine[];
  stock: Record<string, Phrase>;
  you: number | null;
  name: string | null;
  news: News | null;
  practice?: boolean;
  withheld?: string[];
};

/** It has `events`, merged with their details, only if it was told more than a spectator. */
export type OwnSeat<ViewT = View, EventT = GameEvent, AidsT = unknown> = {
  decision: number;
  view: ViewT;
  events?: EventT[];
  aids?: AidsT;
};

export type Hold = "away" | "disk" | "countdown";

export type GameFrame<ViewT = View, EventT = GameEvent, AidsT = unknown> = {
  type: "game";
  number: number;
  entries: number;
  view: ViewT;
  events: EventT[];
  own: Record<number, OwnSeat<ViewT, EventT, AidsT>>;
  jump?: boolean;
  clock_decision?: number;
  elapsed_ms?: number;
  hold?: Hold;
  countdown_ms?: number;
  turn_ms?: Record<number, number>;
  can_skip?: boolean;
  details?: Details[];
  winners?: number[];
};

export type Reaction = "cheer" | "laugh" | "gasp" | "think" | "fire" | "heart";

export type ReactNote = {
  kind: "react";
  seat: number | null;
  reaction: Reaction;
  name: string | null;
  type: "note";
};

export type PointNote = { kind: "point"; seat: number | null; place: string; type: "note" };

export type RequestNote = {
  kind: "request";
  seat: number;
  wish: string;
  to: number | null;
  type: "note";
};

/** A bot's plan. */
export type SayNote = { kind: "say"; seat: number; phrase: Phrase; type: "note" };

/** That seat has asked for one. */
export type HintNote = { kind: "hint"; seat: number; type: "note" };

/** That seat's turn timer ran out. */
export type TimeoutNote = { kind: "timeout"; seat: number; type: "note" };

export type Note = ReactNote | PointNote | RequestNote | SayNote | HintNote | TimeoutNote;

/** Whatever a room sends. */
export type Frame =
  | PingFrame
  | PongFrame
  | WelcomeFrame
  | OkFrame
  | ErrorFrame
  | TableFrame
  | GameFrame
  | Note;

/** Whatever a page sends to a room. */
export type Message =
  | { type: "hello"; token?: string | null; id?: string | null }
  | { type: "ping"; id?: string | null }
  | { type: "pong"; id?: string | null }
  | {
      type: "act";
      seat: number | null;
      decision: number;
      action: Record<string, unknown>;
      entries?: number | null;
      options?: Record<string, unknown> | null;
      id?: string | null;
    }
  | { type: "join"; name?: string | null; program?: boolean; id?: string | null }
  | { type: "queue"; name?: string | null; program?: boolean; id?: string | null }
  | { type: "add"; bot: string; name?: string | null; id?: string | null }
  | {
      type: "edit";
      seat_id: number;
      name?: string | null;
      bot?: string | null;
      face?: string | null;
      id?: string | null;
    }
  | { type: "remove"; seat_id: number; id?: string | null }
  | { type: "restore"; seat_id: number; id?: string | null }
  | { type: "unqueue"; device: number; id?: string | null }
  | { type: "introduce"; name: string; id?: string | null }
  | { type: "noted"; id?: string | null }
  | { type: "key"; id?: string | null }
  | { type: "claim"; key: string; id?: string | null }
  | { type: "order"; seat_ids: number[]; id?: string | null }
  | { type: "choose"; game: string; options?: Record<string, unknown> | null; id?: string | null }
  | { type: "house"; house: Record<string, unknown>; id?: string | null }
  | { type: "lock"; locked: boolean; id?: string | null }
  | {
      type: "start";
      after: number;
      options?: Record<string, unknown> | null;
      bots?: Record<number, string> | null;
      id?: string | null;
    }
  | { type: "lobby"; after: number; id?: string | null }
  | { type: "leave"; id?: string | null }
  | { type: "ask"; seat_id: number; name?: string | null; id?: string | null }
  | { type: "answer"; device: number; allow: boolean; id?: string | null }
  | { type: "cover"; seat_id: number; by: "bot" | "me"; id?: string | null }
  | { type: "speaker"; only_me: boolean; id?: string | null }
  | { type: "skip"; to?: "result" | "turn"; id?: string | null }
  | { type: "hint"; seat: number; id?: string | null }
  | { type: "history"; entries: number; id?: string | null }
  | { type: "chat"; text?: string; phrase?: SetPhrase | null; id?: string | null }
  | { type: "react"; reaction: Reaction; id?: string | null }
  | { type: "point"; place: string; id?: string | null }
  | { type: "request"; wish: string; to?: number | null; id?: string | null }
  | { type: "story"; id?: string | null };

export type MessageOf<Type extends Message["type"]> = Extract<Message, { type: Type }>;

export type Advice = { action: Action; reason: Phrase };

export type SeatKey = { key: string };

/** A scene of the story. One from before a seat changed hands has the `names` of that time. */
export type Moment = {
  name: string;
  values: Record<string, unknown>;
  entry: number | null;
  names?: string[];
};

/** The catalogue's `<game>_story.<name>` tells it, and the game's page draws it. */
export type Scene = { name: string; values: Record<string, unknown>; entry: number | null };

export type Story = { moments: Moment[]; awards: Scene[] };

/** In a challenge, it has the stars that this device earned, and the terms that word them. */
export type Epilogue = { story: Story | null; stars?: boolean[]; terms?: Record<string, unknown> };

/** By the type of a message, the `result` of its `ok`. */
export type Results = { hint: Advice; history: GameEvent[]; key: SeatKey; story: Epilogue };

export type NewSeat = { name?: string | null; bot?: string | null };

export type NewTable = {
  game?: string | null;
  options?: Record<string, unknown>;
  house?: Record<string, unknown>;
  seats?: NewSeat[];
  start?: boolean;
  challenge?: string | null;
  name?: string | null;
  others?: (string | null)[];
};

/** A game from after so many of a record's entries. The one seat with no bot is to act. */
export type NewPractice = {
  record: unknown;
  entry: number;
  seats: NewSeat[];
  action?: Record<string, unknown> | null;
};

/** The body of a refusal. */
export type Failure = { error: Problem };

export type Done = Record<string, never>;

export type Health = {
  ok: boolean;
  open_tables: number;
  sockets: number;
  trouble?: "disk" | "damaged";
};

/** A new table, whose host holds that token. */
export type Ticket = { code: string; token: string };

export type PastGame = { number: number; game: string };

export type Finisher = { name: string; you: boolean };

/** Someone whose seat went to another player in mid-game. */
export type Earlier = { seat: number; name: string; until: number };

/** How often something was done, of the times that it could have been. */
export type Habit = { times: number; chances: number };

/** How well one player decided in one game. */
export type Marks = { score: number; weight: number; habits: Record<string, Habit> };

/** If it counted as a challenge, `stars` is what each winner earned. */
export type FinishedGame = {
  number: number;
  game: string;
  date: number | null;
  players: Finisher[];
  winners: number[];
  earlier?: Earlier[];
  challenge?: string;
  stars?: number;
  figures?: number[];
  bots?: (string | null)[];
  marks?: (Marks | null)[];
  marks_due?: boolean;
};

export type Yours = { has_part: boolean; finished: FinishedGame[]; stock: Record<string, Phrase> };

/** A table. It has `yours` for a device that sends its token. */
export type Summary = {
  code: string;
  game: string;
  status: Status;
  number: number;
  names: string[];
  past: PastGame[];
  yours?: Yours;
  practice?: boolean;
};

/** Whoever had a seat from one entry until another, or else to the end. */
export type Sitter = {
  seat: number;
  name: string;
  bot: string | null;
  you: boolean;
  since: number;
  until: number | null;
  covered: number[];
  hinted: number[];
  guided: number[];
};

/** Who played one of a table's games. */
export type Sitters = { sitters: Sitter[] };

/** A record that has been checked, and whether a coach will look at it. */
export type Reviewed = {
  game: string;
  sitters: Sitter[];
  stock: Record<string, Phrase>;
  coached: boolean;
};

export type Grade = "best" | "sound" | "costly";

/** One thing that could be done. "sound" is whatever is within the noise of the best. */
export type Choice = { action: unknown; grade: Grade; cost: number; why: Phrase };

/** A decision that is worth a second look, for being costly or for being well found. */
export type Highlight = {
  seat: number;
  entry: number;
  stake: number;
  played: Choice;
  best: Choice;
  choices: Choice[];
  picture: unknown;
  pointed_out: boolean;
};

export type Found<ViewT = View> = { highlight: Highlight; seat_view: ViewT };

/** `progress` runs from 0 to 1, and is None once there is no more to find. */
export type Findings<ViewT = View> = { progress: number | null; found: Found<ViewT>[] };

/** All that a seat knew when it had to choose. */
export type Position<ViewT = View> = {
  seat: number;
  view: ViewT;
  seat_view: ViewT;
  past: GameEvent[];
};

/** The game after one entry. The first has none. */
export type ReplayFrame<ViewT = View, EventT = GameEvent, SecretsT = unknown> = {
  entry: Entry | null;
  view: ViewT;
  events: EventT[];
  details: Details[];
  secrets: SecretsT;
  seat_view?: ViewT;
};

export type Replay<ViewT = View, EventT = GameEvent, SecretsT = unknown, ReviewT = unknown> = {
  game: string;
  names: string[];
  stock: Record<string, Phrase>;
  earlier?: Earlier[];
  review?: ReviewT;
  frames: ReplayFrame<ViewT, EventT, SecretsT>[];
};

export type Attempts = { stars: number; tries: number; unfinished?: boolean };

export type Played = {
  id: string;
  source: string;
  n: number;
  at: number;
  won: boolean;
  others: Record<string, boolean>;
  score?: number;
  weight?: number;
  habits?: Record<string, [number, number]>;
};

export type Totals = {
  through: number;
  played: number;
  won: number;
  others: Record<string, [number, number, number]>;
  months: Record<string, [number, number, number]>;
};

export type History = { games: Played[]; totals: Record<string, Totals | number> };

export type Player = {
  id: string;
  name: string | null;
  face: string;
  results: Record<string, Attempts>;
  read_aloud?: boolean;
  handicap?: number;
  pace?: string;
  tips?: string[];
  was?: string[];
  days?: Record<string, Record<string, string>>;
  history?: Record<string, History>;
};

export type Group = { players: string[]; read_aloud?: boolean; handicap?: number; pace?: string };

export type Progress = { format: number; players: Player[]; groups?: Group[]; boards?: unknown[] };

/** Both are null while phones cannot reach the server. The QR code is rows of 0 and 1. */
export type InviteLink = { url: string | null; qr: string[] | null };

/** While sharing is on, the link is the tunnel's, and `near` the home network's. */
export type Invite = {
  url: string | null;
  qr: string[] | null;
  can_open: boolean;
  near?: InviteLink;
};

export type NetworkChoice = { address: string; adapter: string };

export type Wifi = { choices: NetworkChoice[]; chosen: string | null; can_close?: boolean };

export type SharingState = "off" | "starting" | "on" | "reconnecting" | "lost";

/** Null for other computers. */
export type Share = { state: SharingState | null };

/** Where others can come in, once the Wi-Fi or sharing has been turned on or off. */
export type SiteAddress = { url: string | null };

// The data that the referee gives out. The HTTP API sends the same, and a test keeps these in step with package core.

export type Language = "en" | "zh-Hans" | "zh-Hant";
/** One phrase in several languages, of which any may be missing. */
export type Text = Partial<Record<Language, string>>;
/** A player's place at the table, from 1. 0 is a spectator, and -1 the referee. */
export type Seat = number;

/** How a game describes itself: enough to draw it and name its pieces. */
export interface Info {
  name: string;
  family?: string;
  title: Text;
  summary?: Text;
  /** One for each seat. A flip may decide which seat plays which side; see `View.sides`. */
  sides: SideInfo[];
  kinds: KindInfo[] | null;
  board: Geometry;
  /** A view may hold less than the truth, or chance lies ahead. */
  hidden: boolean;
  /** Seats know different things, so they cannot share a screen. */
  private: boolean;
  /** A seat sees only some of the points. */
  fog?: boolean;
  showAllAtEnd?: boolean;
  repetition: RepetitionRule;
  conduct: Conduct;
}

export interface SideInfo {
  name: string;
  title: Text;
  /** red, black, white, blue, green, yellow or purple. */
  color: string;
  /** Equal for allies. */
  team: number;
  /** Where the side sits: 0 south, 1 east, 2 north, 3 west. */
  facing: number;
}

export interface KindInfo {
  name: string;
  letter: string;
  title: Text;
  /** What is written on the piece, for each side. */
  glyphs: Text[];
  counts: number[];
  value?: number;
  points?: number;
  royal?: boolean;
  goal?: boolean;
  immobile?: boolean;
}

export interface RepetitionRule {
  count?: number;
  cycles?: boolean;
  chaseLimit?: number;
  chaseRepeats?: number;
  /** A chase is judged by the material that it would win. */
  exchanges?: boolean;
}

export interface Conduct {
  skips?: number;
  drawAfter?: number;
  resignAfter?: number;
  bareRoyalDraws?: boolean;
}

/** A board seen from the south. The lists are null in a game without one. */
export interface Geometry {
  look: "cells" | "checkered" | "lines" | "stations" | "";
  files: string[] | null;
  ranks: string[] | null;
  points: PointInfo[] | null;
  links?: Link[];
  labels?: Label[];
}

export interface PointInfo {
  name: string;
  /** Indexes into `files` and `ranks`. */
  x: number;
  y: number;
  terrain?: string;
  title?: Text;
  /** circle, arch, water or cross. */
  shape?: string;
}

export interface Link {
  /** Indexes into `points`. */
  from: number;
  to: number;
  /** "rail" is drawn as a railway, and any other as a line. */
  kind: string;
  curved?: boolean;
}

export interface Label {
  x: number;
  y: number;
  text: Text;
}

/** All that one seat may know at one moment. It is safe to send to that player as it is. */
export interface View {
  seat: Seat;
  /** The side of each seat in order; "" until it is settled. */
  sides: string[];
  phase: "setup" | "play";
  /** The seats that may act. */
  turn: Seat[];
  out?: Seat[];
  position: string;
  pieces: Piece[];
  /** The points that the viewer cannot see. */
  fog?: string[];
  fallen?: Piece[];
  /** Pieces waiting to be placed. */
  hand?: Piece[];
  /** The pieces that the sides have in hand. A drop is "N@d4", with the letter in upper case for either side. */
  held?: Piece[];
  /** What the rules count for the game and the sides. Counters on pieces are their `marks`. */
  counters?: Counter[];
  pile?: number;
  /** The pieces of the full set that the viewer has not identified. */
  unseen?: Tally[];
  legal: string[];
  /** The point of the piece that is in the middle of a chain of captures. */
  chain?: string;
  check?: boolean;
  scores?: number[];
  /** Whatever the board does not show, with hands, counters and marks in words. */
  status?: Text;
  outcome: Outcome;
  ply: number;
  events: number;
  /** The legal actions that would bring back an earlier position. */
  repeats?: string[];
  /** The ending that one more repetition would bring. */
  warning?: Outcome;
  clocks?: Clock[];
  offer?: Offer;
}

/** A piece as one viewer knows it: `side` and `kind` are missing where it does not. */
export interface Piece {
  point?: string;
  side?: string;
  kind?: string;
  faceDown?: boolean;
  /** The kinds that an unknown piece may still be. */
  could?: string[];
  /** The marks and counters on it that are above 0. */
  marks?: Counter[];
}

/** Something that a ruleset's sentences remember. */
export interface Counter {
  name: string;
  title: Text;
  /** Missing for a counter of the whole game, or on a piece. */
  side?: string;
  value: number;
}

export interface Tally {
  side: string;
  kind: string;
  count: number;
}

export interface Clock {
  mainMs: number;
  periods?: number;
  /** How long the seat can think about this turn. */
  leftMs: number;
  running?: boolean;
}

export interface Offer {
  type: "offer-draw" | "offer-takeback";
  seat: Seat;
  waiting: Seat[];
}

export interface Outcome {
  /** "ongoing", "draw", a side's name, or a team's names joined by "+". */
  result: string;
  /** A stable code, such as "checkmate". It is missing until the game is over. */
  reason?: string;
  /** The key of the sentence that ended the game, where the reason is "house-rule". */
  rule?: string;
  winners?: Seat[];
  scores?: number[];
  message?: Text;
  verdict?: Verdict;
  claim?: string;
}

/** Who is at fault in a repetition, and why. */
export interface Verdict {
  offender?: string;
  chased?: Piece[];
  cycle: string[];
  rule: string;
  /** What each action of the cycle does: 将, 杀, 捉 or 闲. A game that labels no moves has neither this nor `threats`. */
  labels?: ("check" | "mate" | "chase" | "idle")[];
  threats?: Threat[];
}

/** What one action of a cycle threatens. */
export interface Threat {
  /** The action with which a mate or a chase would be carried out, or begin. */
  action?: string;
  /** The pieces chased, where they stand at that moment. */
  pieces?: Piece[];
  /** The label and the threat in words. */
  message?: Text;
}

/** One thing that happened, as one viewer saw it. */
export interface Event {
  number: number;
  ply: number;
  /** move, flip, take, place or pass; or the referee's, such as resign, timeout, offer-draw and undo. */
  type: string;
  seat?: Seat;
  action?: string;
  /** The action in each of the game's notations. */
  written?: Record<string, string>;
  from?: string;
  to?: string;
  piece?: Piece;
  target?: Piece;
  /** Who fell. */
  fight?: "defender" | "attacker" | "both" | "nobody";
  shown?: Piece[];
  /** All else that the action did and the viewer saw, in order. `message` tells it too. */
  changes?: Change[];
  out?: Seat[];
  check?: boolean;
  message?: Text;
  /** The one that an accept or a decline answers, with the seats that it then still waits for. */
  offer?: Offer;
  outcome?: Outcome;
}

/** Something that an action did besides its own move, flip or placement. */
export interface Change {
  /**
   * remove, add, move, swap, become, hand, turn-up, turn-down, show or count; or instead, which says that the move's
   * usual changes were not made, and those that follow were. A plugin may have others.
   */
  type: string;
  /** The key of the sentence that made it. */
  rule?: string;
  /** The piece concerned, on the point where it stood. It went to `to`, or became `into`. */
  piece?: Piece;
  to?: string;
  into?: Piece;
  /** Holds the new value. */
  counter?: Counter;
}

/** Why an action is illegal. */
export interface Refusal {
  code: string;
  points?: string[];
  rule?: string;
  message: Text;
}

/** A fault in a ruleset. Lines and columns count from 1. */
export interface Diagnostic {
  file: string;
  line: number;
  column: number;
  length?: number;
  message: string;
  source?: string;
  suggestion?: string;
  warning?: boolean;
}

/** A house rule that can be switched on by name. */
export interface Mixin {
  name: string;
  title?: Text;
  summary?: Text;
  aliases?: string[];
  /** Families and rulesets; missing if it suits any. */
  appliesTo?: string[];
  origin: string;
}

export interface Question {
  position?: string;
  seed?: number;
  moves?: string[];
  /** Limits the answer to what one seat may know: a side's name, a seat's number or "spectator". */
  seat?: string;
  told?: boolean;
  language?: Language;
}

/** The position after a question's moves, or before the first that was refused. */
export interface Answer {
  /** "ongoing", "draw", "illegal" or the winner. */
  result: string;
  reason: string;
  message: string;
  plies: number;
  position: string;
  legal: string[];
  turn: Seat[];
  check?: boolean;
  points?: string[];
  rule?: string;
  verdict?: Verdict;
  warning?: string;
  scores?: number[];
  fallen?: Piece[];
  note?: string;
}

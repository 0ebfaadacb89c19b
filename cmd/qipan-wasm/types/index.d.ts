import type { Answer, Diagnostic, Event, Info, Language, Mixin, Outcome, Question, Seat, Text, View } from "./core.js";
import type { Content, Encoding, Entry, Report, Telling } from "./documents.js";

export type * from "./core.js";
export type * from "./documents.js";

/** The viewer who sees only what every seat sees. */
export const SPECTATOR: 0;
/** The viewer who sees everything. Its views must never reach a player. */
export const REFEREE: -1;

export type WasmSource = string | URL | Response | BufferSource | WebAssembly.Module;

/** Starts the referee. By default it finds qipan.wasm inside the package, or from "qipan/full" qipan-full.wasm. */
export function load(wasm?: WasmSource): Promise<Qipan>;

/** A phrase in a language, which may be any tag such as `zh-TW`, or else in the nearest one that it has. */
export function textIn(text: Text | undefined, language: Language | (string & {})): string;

export interface Qipan {
  /** The names of the shipped games. */
  games(): string[];
  mixins(): Mixin[];
  /** Opens a shipped game. */
  open(name: string, changes?: Changes): Game;
  /** Opens a ruleset's TOML. Bytes may be in UTF-8, UTF-16, GBK or Big5. @throws {RulesetError} */
  compile(source: string | Uint8Array, changes?: Changes): Game;
  /** Replays what `Match.save`, or any other qipan, wrote. */
  restore(saved: string | Uint8Array, options?: { running?: boolean }): Match;
  /** Checks each game of a file in any format that `qipan verify` reads. Needs "qipan/full". */
  checkRecords(file: string | Uint8Array, options?: { language?: Language }): Report[];
  /** Opens a game of such a file at its end. Games count from 1. Needs "qipan/full". */
  openRecord(file: string | Uint8Array, options?: { game?: number }): Match;
  /** Writes a game of such a file in another format, and says what that cannot hold. Needs "qipan/full". */
  convertRecord(file: string | Uint8Array, target?: Target): { data: Uint8Array; lost: Text[] };
}

export interface Target {
  game?: number;
  format?: "pgn" | "dhtmlxq" | "record" | "jql" | "layout";
  notation?: string;
  encoding?: "utf-8" | "gbk" | "big5";
  /** Whose layout is taken from a whole game. */
  seat?: Seat;
}

export interface Style {
  language?: Language;
  /** "coordinates", or one of the game's, such as "chinese", "wxf" or "san". By default the language's usual one. */
  notation?: string;
  /** Letters on the pieces in place of their glyphs. */
  letters?: boolean;
  /** The edge at the bottom: 0 south, 1 east, 2 north, 3 west. By default the viewer's own. */
  facing?: 0 | 1 | 2 | 3;
}

export type Bot = "random" | "greedy" | "easy" | "normal" | "hard" | "master";

/** Any limit replaces the bot's own budget. With a seed and without a time, it always chooses the same. */
export interface Limits {
  depth?: number;
  nodes?: number;
  moveTimeMs?: number;
  seed?: number;
}

/** What anybody may know of a match besides its play. */
export interface Heading {
  players: string[];
  tags: Record<string, string>;
  commitment?: string;
  /** When the next clock runs out, as `Date.now()` counts. */
  deadlineMs?: number;
}

export interface Changes {
  /** Mixins to add and to drop. */
  with?: string[];
  without?: string[];
  /** Settings, such as "draw.quiet_plies=40". */
  set?: string[];
}

export interface Game {
  readonly info: Info;
  start(options?: MatchOptions): Match;
  /** Plays moves from a position. An illegal move is an answer, and throws nothing. */
  judge(question?: Question): Answer & { view: View };
  /** The rules in players' words. Needs "qipan/full". */
  sheet(language?: Language): Content & { text: string };
  /** The ids of its actions, and the layout of an observation. */
  encoding(): Encoding;
  /** Frees the game now, and not when it is collected. Its matches go on. */
  close(): void;
}

export interface MatchOptions {
  /** Fixes the deal, which by default nobody can guess. */
  seed?: number;
  position?: string;
  players?: string[];
  /** "10m+5s", "move=30s" or "5m,byoyomi=3x20s". */
  clock?: string;
  /** Referees a physical board: each flip says what it showed, as in "a1+K". */
  told?: boolean;
  tags?: Record<string, string>;
  /** Lets play go on past draws that must be claimed. */
  unclaimed?: boolean;
  /** Binds the referee to its deal with `heading.commitment`. */
  committed?: boolean;
}

/** Whatever the rules do not allow throws an `IllegalError` and changes nothing. */
export interface Match {
  readonly info: Info;
  /** The seats that may act: several in a set-up, and none after the end. */
  readonly turn: Seat[];
  readonly outcome: Outcome;
  readonly ply: number;
  readonly heading: Heading;
  /** Plays an action in any notation, or in a set-up a layout or "random". Returns what followed, as the seat saw it. */
  play(seat: Seat, action: string): Event[];
  /** `play` without its events, and several times as fast. */
  apply(seat: Seat, action: string): void;
  /** The seat's actions without a whole view, in the game's own form unless the style names a notation. */
  legal(seat: Seat, style?: Style): string[];
  /** Writes a legal action in another notation. */
  format(seat: Seat, action: string, style?: Style): string;
  view(viewer: Seat): View;
  /** The viewer's board, with the last action marked. */
  text(viewer: Seat, style?: Style): string;
  svg(viewer: Seat, style?: Style): string;
  /** The events after the first `since`, as the viewer saw them. */
  events(viewer: Seat, since?: number): Event[];
  /** The same, with each layout as one event. */
  history(viewer: Seat, since?: number): Event[];
  /** The same as sentences, with one more for the ending. */
  tell(viewer: Seat, since?: number, style?: Style): Telling[];
  /** What the viewer knows as numbers, and the ids of its actions. */
  observe(viewer: Seat): { observation: Uint8Array; legal: number[] };
  /** Plays an action by its id. */
  step(seat: Seat, id: number): void;
  actionId(seat: Seat, action: string): number;
  /** An independent copy, secrets included. */
  clone(): Match;
  /** A new match from here, in which all that the viewer does not know is dealt again. */
  sample(viewer: Seat, seed?: number): Match;
  /** What a bot would play, from the seat's view alone. */
  choose(seat: Seat, bot?: Bot, limits?: Limits): string;
  think(seat: Seat, bot?: Bot, limits?: Limits): { action: string; score: number; mate: number; depth: number; nodes: number };
  /** The seat that a side's name or a number means. */
  seatNamed(name: string): Seat;
  forfeit(seat: Seat, grounds?: string): void;
  /** Ends the match for a seat's team, or with `SPECTATOR` as a draw. */
  adjudicate(winner: Seat, grounds?: string): void;
  /** The record's entries after the first `since`. They hold secrets. */
  entries(since?: number): Entry[];
  /** Applies an entry of another copy of the match. */
  replay(entry: Entry): void;
  resign(seat: Seat): void;
  offerDraw(seat: Seat): void;
  offerTakeback(seat: Seat): void;
  accept(seat: Seat): void;
  decline(seat: Seat): void;
  /** Takes back the seat's last turn without asking anyone. */
  undo(seat: Seat): void;
  /**
   * The whole record. It holds the deal, so keep it from the players until the end.
   * Its `rulings` field is the edition of the referee's rulings that the match keeps when it is opened again.
   */
  save(): string;
  /** The record as one viewer may have it. */
  export(viewer: Seat): string;
  /** Frees the match now, and not when it is collected. */
  close(): void;
}

export class IllegalError extends Error {
  private constructor();
  /** A stable code, such as "blocked". */
  readonly code: string;
  /** The mover's point, the target and whatever is in the way. */
  readonly points: string[];
  /** The ruleset key that is responsible. */
  readonly rule: string | undefined;
  text(language: Language): string;
}

export class RulesetError extends Error {
  private constructor();
  readonly diagnostics: Diagnostic[];
}

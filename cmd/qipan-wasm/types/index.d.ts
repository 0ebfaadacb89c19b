import type { Answer, Diagnostic, Event, Info, Language, Mixin, Outcome, Question, Seat, Text, View } from "./core.js";

export type * from "./core.js";

/** The viewer who sees only what every seat sees. */
export const SPECTATOR: 0;
/** The viewer who sees everything. Its views must never reach a player. */
export const REFEREE: -1;

export type WasmSource = string | URL | Response | BufferSource | WebAssembly.Module;

/** Starts the referee. By default it finds qipan.wasm inside the package. */
export function load(wasm?: WasmSource): Promise<Qipan>;

/** A phrase in a language, or else in the nearest one that it has. */
export function textIn(text: Text | undefined, language: Language): string;

export interface Qipan {
  /** The names of the shipped games. */
  games(): string[];
  mixins(): Mixin[];
  /** Opens a shipped game. */
  open(name: string, changes?: Changes): Game;
  /** Opens a ruleset's TOML. Bytes may be in UTF-8, UTF-16, GBK or Big5. @throws {RulesetError} */
  compile(source: string | Uint8Array, changes?: Changes): Game;
  /** Replays what `Match.save`, or any other qipan, wrote. */
  restore(saved: string | Uint8Array): Match;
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
}

/** Whatever the rules do not allow throws an `IllegalError` and changes nothing. */
export interface Match {
  readonly info: Info;
  /** The seats that may act: several in a set-up, and none after the end. */
  readonly turn: Seat[];
  readonly outcome: Outcome;
  /** Plays an action in any notation, or in a set-up a layout or "random". Returns what followed, as the seat saw it. */
  play(seat: Seat, action: string): Event[];
  view(viewer: Seat): View;
  /** The events after the first `since`, as the viewer saw them. */
  events(viewer: Seat, since?: number): Event[];
  /** What a bot would play, from the seat's view alone. */
  choose(seat: Seat, bot?: "random" | "greedy" | "easy" | "normal" | "hard"): string;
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

// The bodies of the HTTP API, as docs/http-api.md describes them.
import type { Diagnostic, Event, Info, Piece, Seat, Text, View } from "qipan/core";
import type { Table } from "./static/editor/toml.js";

export interface Rules {
  ruleset?: string;
  source?: string;
  with?: string[];
  without?: string[];
}

export interface Catalogue {
  games: { name: string; family?: string; title: Text; summary?: Text; engines?: string[] }[];
  bots: string[];
}

export interface Mixin {
  name: string;
  title?: Text;
  summary?: Text;
  aliases?: string[];
  topic: string;
  on: boolean;
}

export interface GamePage {
  info: Info;
  view: View;
  mixins: Mixin[];
  source: string;
  starter: string;
}

export interface Check {
  ok: boolean;
  diagnostics: Diagnostic[];
  info?: Info;
  view?: View;
}

export interface SheetSection {
  heading: string;
  lines?: string[];
  diagram?: string;
  table?: string[][];
  legend?: string;
  cards?: SheetSection[];
}

export interface Sheet {
  title: string;
  summary?: string;
  parent?: string;
  differences: string[];
  sections: SheetSection[];
}

export type Names = Record<string, { name: string; title: string }[] | undefined>;

export interface Outline {
  check: Check;
  sheet?: Sheet;
  names?: Names;
  file?: { title?: unknown; extends?: string; rules?: Record<string, Table | undefined>; test?: { name?: string }[] };
  page: string;
}

export interface MenuKey {
  key: string;
  label: string;
  takes: string;
  list?: boolean;
  words?: { word: string; label: string }[];
  names?: string[];
  range?: number[];
  verb?: boolean;
  with?: string[];
  short?: boolean;
  word?: string;
}

export type Menus = Record<string, MenuKey[]>;

export interface Judged {
  result: string;
  reason: string;
  message: string;
  plies: number;
  position: string;
  points?: string[];
  note?: string;
  view: View;
}

export interface Balance {
  games: number;
  draws: number;
  wins: number[];
  namedEndings: { title: Text; games: number }[];
}

export interface Rematch {
  id?: string;
  players?: Player[];
}

export interface Telling {
  number: number;
  move?: string;
  sentence: string;
}

export interface MatchRequest extends Rules {
  clock?: string;
  position?: string;
  players: string[];
}

export interface Invitation {
  seat: Seat;
  invite: string;
  link: string;
}

export interface Created {
  id: string;
  invitations: Invitation[];
}

export interface Player {
  seat: Seat;
  name?: string;
  bot?: string;
  joined: boolean;
}

export interface State {
  id: string;
  status: "waiting" | "playing" | "over";
  seat: Seat;
  players: Player[];
  clock?: { totalMs?: number; incrementMs?: number; perMoveMs?: number; byoyomiMs?: number; periods?: number };
  commitment?: string;
  givenPosition?: boolean;
  knownDeal?: boolean;
  houseRules?: boolean;
  frozen?: boolean;
  watch: string;
  info?: Info;
  view: View;
  events: Event[];
  told?: Telling[];
}

export interface Layout {
  layout: string;
  pieces: Piece[];
}

export interface Heading {
  players?: string[];
  title?: string;
  event?: string;
  round?: string;
  date?: string;
}

export interface Summary extends Heading {
  game: number;
  plies: number;
  result?: string;
  damaged?: boolean;
}

export interface RecordList {
  total: number;
  found: number;
  games: Summary[];
}

export interface Frame {
  ply: number;
  event?: Event;
  move?: string;
  sentence?: string;
  marks?: string;
  comment?: string;
  alternatives?: string[];
  view: View;
}

export interface RecordReplay {
  info: Info;
  report: Heading & { game: number; notes?: string[]; error?: string };
  frames: Frame[];
  more?: boolean;
  ending?: string;
  notation?: string;
  analysts: string[];
}

export interface Judgement {
  ply: number;
  seat: Seat;
  played: string;
  best: string;
  bestWritten?: Record<string, string>;
  score: number | null;
  playedScore?: number;
  mate?: number;
  mistake?: "inaccuracy" | "mistake" | "blunder";
  balance?: number;
}

export interface Analysed {
  plies: Judgement[];
  next?: number;
}

export interface Failure {
  status: number;
  code: string;
  message: Text;
  points?: string[];
  diagnostics?: Diagnostic[];
}

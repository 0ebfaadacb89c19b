import type { Seat } from "./core.js";

/** An event in words, as plain text. */
export interface Telling {
  number: number;
  /** The action, for a list of moves. */
  move?: string;
  sentence: string;
}

/** A rule sheet. All but its diagrams is plain text. */
export interface Content {
  language: string;
  title: string;
  summary?: string;
  /** The title of the ruleset that this one changes. */
  parent?: string;
  differences: string[];
  sections: Section[];
}

export interface Section {
  name?: string;
  heading: string;
  lines?: string[];
  /** An SVG document. */
  diagram?: string;
  table?: string[][];
  legend?: string;
  cards?: Section[];
}

/** An observation is each plane in turn, with a byte for every point, and then the scalars. */
export interface Encoding {
  version: number;
  /** The text of each action, by its id. */
  actions: string[];
  points: number;
  planes: Feature[];
  scalars: Feature[];
}

export interface Feature {
  name: string;
  max: number;
}

/** One line of a native record: an action, or else a type such as "resign". */
export interface Entry {
  type?: string;
  seat?: Seat;
  action?: string;
  ms?: number;
  note?: string;
}

/** What `qipan verify --json` prints of one game. */
export interface Report {
  file: string;
  game: number;
  line?: number;
  format?: string;
  encoding?: string;
  ruleset?: string;
  plies?: number;
  position?: string;
  result?: string;
  reason?: string;
  layout?: string;
  notes?: string[];
  error?: string;
  code?: string;
  rule?: string;
  ply?: number;
  move?: string;
  variation?: boolean;
  players?: string[];
  title?: string;
  event?: string;
  round?: string;
  date?: string;
}

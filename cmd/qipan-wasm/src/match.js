/** @import * as api from "../types/index.js" */
/** @import { Opened, Runtime } from "./runtime.js" */
import { fromBase64 } from "./bytes.js";

export const SPECTATOR = 0;
export const REFEREE = -1;

/** @implements {api.Match} */
export class Match {
  #runtime;
  #handle;

  /**
   * @param {Runtime} runtime
   * @param {Opened} opened
   */
  constructor(runtime, { handle, info }) {
    this.#runtime = runtime;
    this.#handle = handle;
    this.info = info;
    runtime.closeAfter(this, handle);
  }

  /**
   * @param {string} method
   * @param {api.Seat} seat
   * @param {{ text?: string, since?: number, options?: object }} [rest]
   */
  #call(method, seat, rest) {
    if (!Number.isInteger(seat)) throw new TypeError(`wrong argument: ${method} takes a seat's number first`);
    return this.#runtime.call(`match.${method}`, { handle: this.#handle, seat, ...rest });
  }

  /** @returns {api.Seat[]} */
  get turn() {
    return this.#runtime.turn(this.#handle);
  }

  /** @returns {number} */
  get ply() {
    return this.#call("ply", SPECTATOR);
  }

  /** @returns {api.Heading} */
  get heading() {
    return this.#call("heading", SPECTATOR);
  }

  /** @returns {api.Outcome} */
  get outcome() {
    return this.#call("outcome", SPECTATOR);
  }

  /** @type {api.Match["play"]} */
  play(seat, action) {
    return this.#call("play", seat, { text: action });
  }

  /** @type {api.Match["view"]} */
  view(viewer) {
    return this.#call("view", viewer);
  }

  /** @type {api.Match["events"]} */
  events(viewer, since) {
    return this.#call("events", viewer, { since });
  }

  /** @type {api.Match["legal"]} */
  legal(seat, style) {
    return style || !Number.isInteger(seat) ? this.#call("legal", seat, { options: style }) : this.#runtime.legal({ handle: this.#handle, info: this.info }, seat);
  }

  /** @type {api.Match["apply"]} */
  apply(seat, action) {
    if (Number.isInteger(seat)) this.#runtime.apply({ handle: this.#handle, info: this.info }, seat, action);
    else this.#call("apply", seat);
  }

  /** @type {api.Match["format"]} */
  format(seat, action, style) {
    return this.#call("format", seat, { text: action, options: style });
  }

  /** @type {api.Match["history"]} */
  history(viewer, since) {
    return this.#call("history", viewer, { since });
  }

  /** @type {api.Match["tell"]} */
  tell(viewer, since, style) {
    return this.#call("tell", viewer, { since, options: style });
  }

  /** @type {api.Match["text"]} */
  text(viewer, style) {
    return this.#call("text", viewer, { options: style });
  }

  /** @type {api.Match["svg"]} */
  svg(viewer, style) {
    return this.#call("svg", viewer, { options: style });
  }

  /** @type {api.Match["observe"]} */
  observe(viewer) {
    const { observation, legal } = this.#call("observe", viewer);
    return { observation: fromBase64(observation), legal };
  }

  /** @type {api.Match["step"]} */
  step(seat, id) {
    this.#call("step", seat, { options: { id } });
  }

  /** @type {api.Match["actionId"]} */
  actionId(seat, action) {
    return this.#call("actionId", seat, { text: action });
  }

  /** @type {api.Match["clone"]} */
  clone() {
    return new Match(this.#runtime, { ...this.#call("clone", SPECTATOR), info: this.info });
  }

  /** @type {api.Match["sample"]} */
  sample(viewer, seed) {
    return new Match(this.#runtime, { ...this.#call("sample", viewer, { options: { seed } }), info: this.info });
  }

  /** @type {api.Match["seatNamed"]} */
  seatNamed(name) {
    return this.#call("seatNamed", SPECTATOR, { text: name });
  }

  /** @type {api.Match["entries"]} */
  entries(since) {
    return this.#call("entries", REFEREE, { since });
  }

  /** @type {api.Match["replay"]} */
  replay(entry) {
    this.#call("replay", SPECTATOR, { options: entry });
  }

  /** @type {api.Match["forfeit"]} */
  forfeit(seat, grounds) {
    this.#call("forfeit", seat, { text: grounds });
  }

  /** @type {api.Match["adjudicate"]} */
  adjudicate(winner, grounds) {
    this.#call("adjudicate", winner, { text: grounds });
  }

  /** @type {api.Match["think"]} */
  think(seat, bot, limits) {
    return this.#call("think", seat, { text: bot, options: limits });
  }

  /** @type {api.Match["choose"]} */
  choose(seat, bot, limits) {
    return this.think(seat, bot, limits).action;
  }

  /** @type {api.Match["resign"]} */
  resign(seat) {
    this.#call("resign", seat);
  }

  /** @type {api.Match["offerDraw"]} */
  offerDraw(seat) {
    this.#call("offerDraw", seat);
  }

  /** @type {api.Match["offerTakeback"]} */
  offerTakeback(seat) {
    this.#call("offerTakeback", seat);
  }

  /** @type {api.Match["accept"]} */
  accept(seat) {
    this.#call("accept", seat);
  }

  /** @type {api.Match["decline"]} */
  decline(seat) {
    this.#call("decline", seat);
  }

  /** @type {api.Match["undo"]} */
  undo(seat) {
    this.#call("undo", seat);
  }

  /** @type {api.Match["export"]} */
  export(viewer) {
    return this.#call("export", viewer);
  }

  save() {
    return this.export(REFEREE);
  }

  close() {
    this.#runtime.call("close", { handle: this.#handle });
  }
}

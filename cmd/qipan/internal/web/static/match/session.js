/** @import { Event, Info, Seat } from "qipan/core" */
/** @import { State, Telling } from "../../api.js" */
/** @import { HeldSeat } from "../seats.js" */
import { HttpError, explain, get, isPassing, patiently, persistently, post } from "../http.js";
import { byColours, playerName } from "../naming.js";
import { noteStanding, routeOf } from "../seats.js";
import { follow } from "./stream.js";

const stages = ["waiting", "playing", "over"];

/**
 * What stays as it is while people who share a device take their turns at it.
 * @typedef {object} Device
 * @property {HeldSeat[]} seats Those that are shared; empty for one player.
 * @property {number} turns The quarter turns by which the board has been turned.
 * @property {(held: HeldSeat) => unknown} handTo
 */

/** One viewer's knowledge of a match, kept up to date, and the way to act in it. */
export class Session {
  /** @type {Event[]} */
  events = [];
  /** @type {Telling[]} The events in words. */
  told = [];
  connected = true;
  /** The server no longer has the match: it was cancelled, or nobody came. */
  gone = false;
  /** How many requests that change the match are on their way. Each names its ply, so none can play twice. */
  pending = 0;
  /** What the player was last told: why an action was refused, say. The next action clears it. */
  notice = { text: "", fault: false, points: /** @type {string[]} */ ([]) };
  /** When the view's clocks were read. */
  readAt = performance.now();
  /** @type {((fresh: Event[]) => void)[]} */
  #listeners = [];

  /**
   * @param {State & { info: Info }} state
   * @param {HeldSeat | undefined} held
   * @param {Device} device
   * @param {AbortSignal} leaving
   */
  constructor(state, held, device, leaving) {
    this.device = device;
    this.leaving = leaving;
    /** @type {State} */
    this.state = state;
    this.info = state.info;
    this.held = held;
    this.route = routeOf(state.id);
    this.events = state.events ?? [];
    this.told = state.told ?? [];
    if (held) noteStanding(held, state);
  }

  get view() {
    return this.state.view;
  }

  get seat() {
    return this.state.seat;
  }

  /** The viewer's side, once that is settled. */
  get side() {
    return this.view.sides[this.seat - 1] || undefined;
  }

  /** The seat at the bottom of the screen. With no secrets, people who share it need not have the board turned for them. */
  get nearSeat() {
    return (!this.secretive && this.device.seats[0]?.seat) || this.seat || 1;
  }

  /** What this seat sees, the others must not. */
  get secretive() {
    return this.info.private || this.view.phase === "setup";
  }

  get toAct() {
    return this.state.status === "playing" && this.view.turn.includes(this.seat);
  }

  /** The viewer has a seat in a game that goes on, and is not out of it. */
  get playing() {
    return this.state.status === "playing" && this.seat > 0 && !this.view.out?.includes(this.seat);
  }

  /** @param {Seat | undefined} seat */
  nameOf(seat = 0) {
    return playerName(this.state.players, seat);
  }

  /** @param {(fresh: Event[]) => void} listener */
  watch(listener) {
    this.#listeners.push(listener);
  }

  /** @param {Event[]} fresh */
  changed(fresh = []) {
    for (const listener of this.#listeners) listener(fresh);
  }

  /**
   * @param {string} text
   * @param {string[]} points
   */
  tell(text, points = [], fault = false) {
    this.notice = { text, points, fault };
    this.changed();
  }

  /** @param {unknown} error */
  complain(error) {
    this.tell(byColours(this.info, explain(error)), error instanceof HttpError ? error.failure.points : [], true);
    if (isPassing(error)) void this.#withdrawOnRecovery(this.notice);
  }

  /** @param {Session["notice"]} notice */
  async #withdrawOnRecovery(notice) {
    const state = await patiently(() => get(`${this.route}?since=${this.events.length}`, this.held?.token), this.leaving).catch(
      () => undefined,
    );
    if (state) this.#absorb(state);
    if (this.notice === notice) this.tell("");
  }

  follow() {
    const route = () => (this.state.status === "over" ? undefined : `${this.route}/stream?since=${this.events.length}`);
    const receive = (/** @type {State} */ state) => {
      this.connected = true;
      this.#absorb(state);
    };
    const lose = (/** @type {unknown} */ fatal) => {
      this.connected = Boolean(fatal);
      this.gone = fatal instanceof HttpError && fatal.failure.status === 404;
      return fatal && !this.gone ? this.complain(fatal) : this.changed();
    };
    void follow({ route, receive, lose }, this.held?.token, this.leaving);
  }

  /**
   * An answer and the stream tell the same news, in either order. One that would leave a gap is left to the stream.
   * @param {State} state
   */
  #absorb(state) {
    const fresh = (state.events ?? []).filter(({ number }) => number > this.events.length);
    const whole = this.events.length + fresh.length === state.view.events;
    if (!whole || stages.indexOf(state.status) < stages.indexOf(this.state.status)) return this.changed();
    if (fresh.length > 0 && !(this.view.phase === "setup" && state.view.phase === "setup"))
      this.notice = { text: "", fault: false, points: [] };
    this.told.push(...(state.told ?? []).filter(({ number }) => number > this.events.length));
    this.events.push(...fresh);
    this.state = state;
    if (this.held) noteStanding(this.held, state);
    this.readAt = performance.now();
    return this.changed(fresh);
  }

  /** @param {string} path */
  get(path) {
    return persistently(() => get(`${this.route}/${path}`, this.held?.token));
  }

  /**
   * @param {string} path
   * @param {object} [body]
   */
  post(path, body, held = this.held) {
    return persistently(() => post(`${this.route}/${path}`, body, held?.token));
  }

  /**
   * Asks for a change, and says whether it was made. If not, the notice says why.
   * @param {string} path
   * @param {object} [body]
   */
  async request(path, body) {
    this.pending++;
    this.tell("");
    try {
      this.#absorb(await this.post(path, body).finally(() => this.pending--));
      return true;
    } catch (error) {
      this.complain(error);
      return false;
    }
  }

  /** @param {string} action */
  play(action) {
    return this.request("actions", { action, ply: this.view.ply, events: this.view.events });
  }

  /** @param {"draw" | "takeback" | "accept" | "decline"} type */
  offer(type) {
    return this.pending === 0 && this.request("offers", { type, events: this.view.events });
  }
}

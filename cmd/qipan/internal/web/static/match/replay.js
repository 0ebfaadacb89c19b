/** @import { Event, View } from "qipan/core" */
/** @import { State } from "../../api.js" */
/** @import { Session } from "./session.js" */
import { patiently } from "../http.js";
import { byColours } from "../naming.js";
import { steppers } from "../stepping.js";
import { lineOf, setupLength } from "./history.js";

/** Steps through earlier positions, which the server shows as this viewer saw them. */
export class Replay {
  #session;
  /** @type {number | undefined} The ply that is wanted; undefined for the present. */
  #wanted;
  /** @type {View | undefined} */
  #shown;
  #fetching = false;
  /** @type {Map<string, View>} */
  #fetched = new Map();
  /** Once the game is over, every piece may be shown. */
  open = false;
  /** @type {State | undefined} The match with nothing hidden. */
  #revealed;
  #ended = false;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.watch((fresh) => {
      const takenBack = fresh.some(({ type, offer }) => type === "undo" || (type === "accept" && offer?.type === "offer-takeback"));
      if (takenBack) this.#fetched.clear();
      if (takenBack || (fresh.length > 0 && session.toAct)) this.#wanted = this.#shown = undefined;
      if (session.state.status !== "over" || this.#ended) return;
      this.#ended = true;
      if (session.info.hidden && session.info.showAllAtEnd) void this.toggleOpen();
    });
  }

  get view() {
    return this.#shown ?? this.#session.view;
  }

  get events() {
    return (this.open && this.#revealed?.events) || this.#session.events;
  }

  /**
   * An event in the server's words.
   * @param {Event} event
   */
  telling({ number }) {
    const { move, sentence = "" } = ((this.open && this.#revealed?.told) || this.#session.told)[number - 1] ?? {};
    return { move, sentence: byColours(this.#session.info, sentence) };
  }

  get inThePast() {
    return this.view.ply < this.#session.view.ply;
  }

  get #first() {
    return setupLength(this.#session.info, lineOf(this.#session.events));
  }

  /** @param {number} ply */
  go(ply) {
    const last = this.#session.view.ply;
    this.#wanted = ply < last || this.open ? Math.min(Math.max(ply, this.#first), last) : undefined;
    void this.#catchUp();
  }

  /** @param {number} plies */
  step(plies) {
    this.go((this.#wanted ?? this.#session.view.ply) + plies);
  }

  async toggleOpen() {
    const session = this.#session;
    const wanted = !this.open;
    try {
      this.#revealed ??= await patiently(() => session.get("revealed"), session.leaving);
    } catch (error) {
      session.complain(error);
    }
    this.open = wanted && Boolean(this.#revealed);
    this.step(0);
  }

  /** Fetches one view at a time, so that a held key skips the plies that it has already passed. */
  async #catchUp() {
    if (this.#fetching) return;
    const path = this.#wanted === undefined ? "" : `views/${this.#wanted}${this.open ? "?open=true" : ""}`;
    if (!path || this.#fetched.has(path)) {
      this.#shown = this.#fetched.get(path);
      this.#session.changed();
      return;
    }
    this.#fetching = true;
    try {
      this.#fetched.set(path, await this.#session.get(path));
    } catch (error) {
      this.#wanted = undefined;
      this.#session.complain(error);
    }
    this.#fetching = false;
    await this.#catchUp();
  }

  buttons() {
    return steppers((plies) => this.step(plies), this.view.ply <= this.#first, !this.inThePast);
  }
}

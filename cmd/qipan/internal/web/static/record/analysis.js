/** @import { Analysed, Frame, Judgement } from "../../api.js" */
/** @import { Study } from "./study.js" */
import { explain } from "../http.js";

/** A request asks for few plies, so that the first judgements come soon. */
const batch = 6;

/** Has the server judge the present line, beginning with the position on the board. */
export class Analysis {
  #study;
  #leaving;
  /** @type {Map<number, Judgement>} By ply. */
  plies = new Map();
  /** @type {Frame[]} The frames that they belong to. */
  #judged = [];
  #game = 0;
  /** The first ply of which the server has nothing to say. */
  #end = Infinity;
  #working = false;
  /** Who analyses; empty while nobody does. */
  analyst = "";
  failure = "";
  /** It changes whenever the judgements do. */
  version = 0;

  /**
   * @param {Study} study
   * @param {AbortSignal} leaving
   */
  constructor(study, leaving) {
    this.#study = study;
    this.#leaving = leaving;
  }

  /** @param {string} analyst */
  choose(analyst) {
    [this.analyst, this.#judged] = [analyst, []];
    this.#study.changed();
  }

  /** The judgement of the position on the board. One that was taken back has none. */
  get next() {
    const { frame, frames, at } = this.#study;
    return frame && frames.slice(at).every(({ ply }) => ply >= frame.ply) ? this.plies.get(frame.ply + 1) : undefined;
  }

  /** @param {Frame} frame The judgement of the move that led to it. */
  of({ ply, event }) {
    const judged = this.plies.get(ply);
    return event?.action && judged?.played === event.action ? judged : undefined;
  }

  /** The first ply from the board's position on that is not judged yet, or else the first of all. */
  get missing() {
    const { frames, frame } = this.#study;
    const last = this.analyst && !this.failure && frame ? Math.min(frames[frames.length - 1].ply + 1, this.#end - 1) : 0;
    const wanted = Array.from({ length: last }, (_, n) => n + 1).filter((ply) => !this.plies.has(ply));
    return wanted.find((ply) => ply >= frame.ply) ?? wanted[0];
  }

  /** Keeps the judgements of the moves that the line still begins with. */
  update() {
    const { frames, line, replay } = this.#study;
    if (frames !== this.#judged) {
      const same = line.game === this.#game ? frames.findIndex((frame, n) => frame.view.position !== this.#judged[n]?.view.position) : 0;
      const kept = frames[same < 0 ? frames.length - 1 : Math.max(same - 1, 0)]?.ply ?? 0;
      this.plies = new Map([...this.plies].filter(([ply]) => ply <= kept));
      [this.#judged, this.#game, this.#end, this.failure] = [frames, line.game, Infinity, ""];
      if (!replay?.analysts.includes(this.analyst)) this.analyst = "";
      this.version++;
    }
    void this.#work();
  }

  async #work() {
    const [study, from, judged] = [this.#study, this.missing, this.#judged];
    if (this.#working || !from || this.#leaving.aborted) return;
    this.#working = true;
    const { analyst } = this;
    try {
      /** @type {Analysed} */
      const { plies, next } = await study.file.ask("records/analyse", { ...study.line, analyst, from, count: batch });
      if (judged === this.#judged && analyst === this.analyst) {
        for (const ply of plies) this.plies.set(ply.ply, ply);
        if (!next) this.#end = from + plies.length;
        this.version++;
      }
    } catch (error) {
      if (judged === this.#judged && analyst === this.analyst) this.failure = explain(error);
    }
    this.#working = false;
    study.changed();
  }
}

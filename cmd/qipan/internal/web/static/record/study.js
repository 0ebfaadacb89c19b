/** @import { Frame, RecordReplay } from "../../api.js" */
/** @import { RecordFile } from "./file.js" */
import { explain, HttpError } from "../http.js";
import { language } from "../language.js";

/**
 * A line of play, as the server is asked for it: a game, the variations taken in it, and any moves tried from a frame.
 * @typedef {{ game: number, branches: number[], leave: number, moves: string[] }} Line
 */

/**
 * @param {number} game
 * @returns {Line}
 */
export const mainLine = (game) => ({ game, branches: [], leave: 0, moves: [] });

/** Where the reader stands in a file. The other parts of the page redraw from it. */
export class Study {
  line = mainLine(1);
  /** @type {RecordReplay | undefined} The file's own line, without the moves that are tried. */
  replay;
  /** @type {Frame[]} */
  frames = [];
  ending = "";
  at = 0;
  pending = 0;
  notice = { text: "", points: /** @type {string[]} */ ([]) };
  /** @type {((fresh: Frame[]) => void)[]} */
  #listeners = [];
  #latest = 0;

  /** @param {RecordFile} file */
  constructor(file) {
    this.file = file;
  }

  get frame() {
    return this.frames[this.at];
  }

  get trying() {
    return this.line.moves.length > 0;
  }

  /** @param {(fresh: Frame[]) => void} listener It is given the frame that has just been reached, if any. */
  watch(listener) {
    this.#listeners.push(listener);
  }

  /** @param {Frame[]} fresh */
  changed(fresh = []) {
    for (const listener of this.#listeners) listener(fresh);
  }

  /**
   * @param {string} text
   * @param {string[]} points
   */
  tell(text, points = []) {
    this.notice = { text, points };
    this.changed();
  }

  /** @param {unknown} error */
  complain(error) {
    this.tell(explain(error), error instanceof HttpError ? error.failure.points : []);
  }

  /** @param {number} at */
  go(at) {
    this.at = Math.max(Math.min(at, this.frames.length - 1), 0);
    this.notice = { text: "", points: [] };
    this.changed(this.frames.slice(this.at, this.at + 1));
  }

  /**
   * Fetches a line from a frame on. Of several that are asked for at once, the last counts.
   * @param {Line} line
   * @param {number} from
   * @param {(replay: RecordReplay) => void} take
   */
  async #fetch(line, from, take) {
    const asked = ++this.#latest;
    this.pending++;
    this.changed();
    try {
      const replay = await this.file.ask("records/replay", { ...line, from, language });
      if (asked === this.#latest) take(replay);
      return true;
    } catch (error) {
      if (asked === this.#latest) this.complain(error);
      return false;
    } finally {
      this.pending--;
      this.changed();
    }
  }

  /**
   * Opens one of the file's own lines.
   * @param {Line} line
   */
  open({ game, branches }, at = 0) {
    const line = { ...mainLine(game), branches };
    return this.#fetch(line, 0, (replay) => {
      [this.line, this.replay, this.frames, this.ending] = [line, replay, replay.frames, replay.ending ?? ""];
      this.go(at);
    });
  }

  /**
   * Takes a variation in place of a frame's move. The server turns through them one at a time, and then back to the first line.
   * @param {number} at
   * @param {number} index
   */
  branch(at, index) {
    const { ply, alternatives = [] } = this.frames[at];
    const turns = (this.line.branches.filter((each) => each === ply).length + index + 1) % (alternatives.length + 1);
    return this.open({ ...this.line, branches: [...this.line.branches.filter((each) => each < ply), ...Array(turns).fill(ply)] }, at);
  }

  /**
   * Plays a move from the present frame. One that the file has there is simply followed.
   * @param {string} action
   */
  async play(action) {
    const { at, line } = this;
    if (this.frames[at + 1]?.event?.action === action) {
      this.go(at + 1);
      return true;
    }
    const leave = this.trying ? Math.min(line.leave, at) : at;
    return this.tryLine({ ...line, leave, moves: [...line.moves.slice(0, at - leave), action] }, at + 1);
  }

  /**
   * @param {Line} line
   * @param {number} from The first frame that differs from those on the page.
   */
  tryLine(line, from, at = from) {
    return this.#fetch(line, from, ({ frames, ending = "" }) => {
      [this.line, this.frames, this.ending] = [line, [...this.frames.slice(0, from), ...frames], ending];
      this.go(at);
    });
  }

  /** Drops the moves that were tried. */
  giveUpTrying() {
    const at = Math.min(this.at, this.line.leave);
    this.#latest++;
    [this.line, this.frames, this.ending] = [{ ...this.line, leave: 0, moves: [] }, this.replay?.frames ?? [], this.replay?.ending ?? ""];
    this.go(at);
  }
}

/** @import * as api from "../types/index.js" */
/** @import { Opened, Runtime } from "./runtime.js" */
import { Match } from "./match.js";

/** @implements {api.Game} */
export class Game {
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

  /** @param {api.MatchOptions} [options] */
  start(options) {
    return new Match(this.#runtime, { ...this.#runtime.call("game.start", { handle: this.#handle, options }), info: this.info });
  }

  /** @type {api.Game["judge"]} */
  judge(options) {
    return this.#runtime.call("game.judge", { handle: this.#handle, options });
  }

  /** @type {api.Game["sheet"]} */
  sheet(language) {
    return this.#runtime.call("game.sheet", { handle: this.#handle, options: { language } });
  }

  /** @type {api.Game["encoding"]} */
  encoding() {
    return this.#runtime.call("game.encoding", { handle: this.#handle });
  }

  close() {
    this.#runtime.call("close", { handle: this.#handle });
  }
}

/** @import * as api from "../types/index.js" */
import { bytesOf, fromBase64 } from "./bytes.js";
import { Game } from "./game.js";
import { Match } from "./match.js";
import { startRuntime } from "./runtime.js";

export { IllegalError, RulesetError } from "./errors.js";
export { REFEREE, SPECTATOR } from "./match.js";
export { textIn } from "./text.js";

/** @type {typeof api.load} */
export async function load(wasm = new URL("../dist/qipan.wasm", import.meta.url)) {
  const runtime = await startRuntime(wasm);
  return {
    games: () => runtime.call("games"),
    mixins: () => runtime.call("mixins"),
    open: (name, options) => new Game(runtime, runtime.call("open", { text: name, options })),
    compile: (source, options) => new Game(runtime, runtime.call("compile", { options }, bytesOf(source))),
    restore: (saved, options) => new Match(runtime, runtime.call("restore", { options }, bytesOf(saved))),
    checkRecords: (file, options) => runtime.call("records.check", { options }, bytesOf(file)),
    openRecord: (file, options) => new Match(runtime, runtime.call("records.open", { options }, bytesOf(file))),
    convertRecord(file, { seat, ...options } = {}) {
      const { data, lost } = runtime.call("records.convert", { seat, options }, bytesOf(file));
      return { data: fromBase64(data), lost };
    },
  };
}

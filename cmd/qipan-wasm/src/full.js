/** @import * as api from "../types/index.js" */
import { load as loadAny } from "./index.js";

export * from "./index.js";

/** @type {typeof api.load} */
export function load(wasm = new URL("../dist/qipan-full.wasm", import.meta.url)) {
  return loadAny(wasm);
}

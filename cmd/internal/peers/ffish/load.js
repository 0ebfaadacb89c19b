// Starts ffish under Node.
import { createRequire } from "node:module";

/** @returns {Promise<import("ffish").FairyStockfish>} the module, once its WebAssembly is running */
export function loadFfish() {
  const require = createRequire(import.meta.url);
  // Where there is a fetch, ffish hands it a file path, which fails.
  Reflect.deleteProperty(globalThis, "fetch");
  /** @type {import("ffish").FairyStockfish & import("ffish").ModuleOptions} */
  const ffish = require("ffish");
  return new Promise((resolve) => {
    ffish.onRuntimeInitialized = () => {
      resolve(ffish);
    };
  });
}

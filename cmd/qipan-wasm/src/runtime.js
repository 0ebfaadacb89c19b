/** @import { Info, Seat, WasmSource } from "../types/index.js" */
import { IllegalError, RulesetError } from "./errors.js";
import { DATA_SECTION } from "./section.js";
import { systemFor } from "./system.js";

/**
 * What main.go exports.
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} room
 * @property {(request: number, data: number) => number} call
 * @property {(handle: number) => number} turn
 * @property {(handle: number, seat: number) => number} legal
 * @property {() => number} ids
 * @property {(handle: number, seat: number, id: number) => number} step
 */
/** @typedef {{ handle: number, info: Info }} Opened */

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const SEATS = [1, 2, 3, 4];

/** The running Go program, in which games and matches live until their owners are closed or collected. */
export class Runtime {
  #go;
  /** @type {WeakMap<Info, { texts: string[], ids: Map<string, number> }>} */
  #actions = new WeakMap();
  #abandoned = new FinalizationRegistry((/** @type {number} */ handle) => this.call("close", { handle }));

  /** @param {Exports} go */
  constructor(go) {
    this.#go = go;
  }

  /**
   * Returns Go's buffer, which is good until the next call.
   * @param {number} size
   */
  #buffer(size) {
    const address = this.#go.room(size) >>> 0; // It may grow the memory.
    return new Uint8Array(this.#go.memory.buffer, address, size);
  }

  /**
   * @param {string} method
   * @param {object} [args]
   * @param {Uint8Array} [bytes]
   * @returns {any}
   */
  call(method, args = {}, bytes = new Uint8Array()) {
    const request = encoder.encode(JSON.stringify({ method, ...args }));
    const buffer = this.#buffer(request.length + bytes.length);
    buffer.set(request);
    buffer.set(bytes, request.length);
    const { value, error } = JSON.parse(decoder.decode(this.#buffer(this.#go.call(request.length, bytes.length))));
    if (!error) return value;
    if (error.diagnostics) throw new RulesetError(error.message, error.diagnostics);
    if (error.refusal) throw Object.assign(new IllegalError(error.refusal), { message: error.message });
    if (error.message.startsWith("unknown method")) throw new Error(`qipan.wasm has no ${method}: import { load } from "qipan/full"`);
    throw new Error(error.message);
  }

  // These three take a short cut past JSON, and leave it to the method to say what is wrong.

  /**
   * @param {number} handle
   * @returns {Seat[]}
   */
  turn(handle) {
    const seats = this.#go.turn(handle);
    return seats < 0 ? this.call("match.turn", { handle }) : SEATS.filter((seat) => seats & (1 << seat));
  }

  /**
   * @param {Opened} match
   * @param {Seat} seat
   * @returns {string[]}
   */
  legal(match, seat) {
    const { texts } = this.#actionsOf(match);
    const count = seat === (seat | 0) ? this.#go.legal(match.handle, seat) : -1;
    if (count < 0) return this.call("match.legal", { handle: match.handle, seat });
    const address = this.#go.ids() >>> 0;
    const legal = [];
    for (const id of new Int32Array(this.#go.memory.buffer, address, count)) legal.push(texts[id] ?? "");
    return legal;
  }

  /**
   * @param {Opened} match
   * @param {Seat} seat
   * @param {string} text
   */
  apply(match, seat, text) {
    const id = this.#actionsOf(match).ids.get(text);
    if (id === undefined || seat !== (seat | 0) || this.#go.step(match.handle, seat, id) < 0) this.call("match.apply", { handle: match.handle, seat, text });
  }

  /** @param {Opened} match */
  #actionsOf({ handle, info }) {
    let actions = this.#actions.get(info);
    if (!actions) {
      /** @type {string[]} */
      let texts = [];
      try {
        texts = this.call("game.encoding", { handle }).actions;
      } catch {
        this.turn(handle); // Unless the match is closed, its game has no ids, and goes the long way.
      }
      this.#actions.set(info, (actions = { texts, ids: new Map(texts.map((text, id) => [text, id])) }));
    }
    return actions;
  }

  /**
   * @param {object} owner
   * @param {number} handle
   */
  closeAfter(owner, handle) {
    this.#abandoned.register(owner, handle);
  }
}

/** @param {WasmSource} source */
export async function startRuntime(source) {
  const module = await compile(source);
  const [data] = WebAssembly.Module.customSections(module, DATA_SECTION);
  if (!data) throw new Error("this is not the qipan.wasm of this package");
  const inflated = new Response(new Blob([data]).stream().pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
  const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: systemFor(module, () => go.memory.buffer) });
  /** @type {Exports} */
  const go = /** @type {any} */ (instance.exports);
  new Uint8Array(go.memory.buffer).set(new Uint8Array(await inflated));
  go._initialize();
  return new Runtime(go);
}

/**
 * @param {WasmSource} source
 * @returns {Promise<WebAssembly.Module>}
 */
async function compile(source) {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source === "string" || source instanceof URL) return compile(await read(source));
  if (!(source instanceof Response)) return WebAssembly.compile(source);
  if (!source.ok) throw new Error(`cannot load ${source.url}: HTTP ${source.status}`);
  if (source.headers.get("Content-Type") === "application/wasm") return WebAssembly.compileStreaming(source);
  return WebAssembly.compile(await source.arrayBuffer());
}

/** @param {string | URL} place */
async function read(place) {
  // Unlike an import, this gives bundlers for browsers nothing to resolve.
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (!files || /^(https?|data|blob):/.test(String(place))) return fetch(place);
  return new Uint8Array(await files.readFile(String(place).startsWith("file:") ? new URL(place) : place));
}

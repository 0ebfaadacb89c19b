const OK = 0;
const BAD_FILE = 8;
const NOT_SUPPORTED = 58;

/**
 * Returns the little of WASI that Go's runtime needs: clocks, random bytes, and a place to complain. There are no files.
 * @param {WebAssembly.Module} module
 * @param {() => ArrayBuffer} memory
 * @returns {WebAssembly.ModuleImports}
 */
export function systemFor(module, memory) {
  const words = () => new DataView(memory());
  let complaint = "";
  /** @type {Record<string, (...args: any[]) => number>} */
  const calls = {
    args_sizes_get: nothing,
    environ_sizes_get: nothing,
    args_get: () => OK,
    environ_get: () => OK,
    sched_yield: () => OK,
    fd_prestat_get: () => BAD_FILE,
    clock_time_get(clock, _precision, time) {
      const ns = clock === 0 ? BigInt(Date.now()) * 1_000_000n : BigInt(Math.round(performance.now() * 1e6) + 1);
      words().setBigUint64(time, ns, true);
      return OK;
    },
    random_get(address, length) {
      crypto.getRandomValues(new Uint8Array(memory(), address, length));
      return OK;
    },
    // Nothing can wake it but its own timers, so it only looks again.
    poll_oneoff(_subscriptions, _events, _count, ready) {
      words().setUint32(ready, 0, true);
      return OK;
    },
    fd_write(_file, parts, count, written) {
      let total = 0;
      for (let part = parts; part < parts + 8 * count; part += 8) {
        const length = words().getUint32(part + 4, true);
        complaint += new TextDecoder().decode(new Uint8Array(memory(), words().getUint32(part, true), length));
        total += length;
      }
      words().setUint32(written, total, true);
      return OK;
    },
    proc_exit(status) {
      throw new Error(`qipan.wasm has stopped with status ${status}: ${complaint}`);
    },
  };

  /**
   * @param {number} count
   * @param {number} size
   */
  function nothing(count, size) {
    words().setUint32(count, 0, true);
    words().setUint32(size, 0, true);
    return OK;
  }

  return Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, calls[name] ?? (() => NOT_SUPPORTED)]));
}

// Go writes a module's first memory as up to 100,000 segments, which are more than a third of the file.
// This puts them into one deflated custom section, which src/runtime.js writes to memory before the module starts.
import { deflateSync } from "node:zlib";
import { DATA_SECTION } from "./src/section.js";

const CUSTOM = 0;
const DATA = 11;
const HEADER_SIZE = 8;

class Reader {
  at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** @param {number} length */
  take(length) {
    return this.bytes.subarray(this.at, (this.at += length));
  }

  /** Reads a number in LEB128 that is not negative. */
  number() {
    let value = 0;
    for (let scale = 1, more = true; more; scale *= 128) {
      const byte = this.bytes.readUInt8(this.at++);
      value += (byte & 127) * scale;
      more = byte > 127;
    }
    return value;
  }

  /** @param {number} byte */
  expect(byte) {
    if (this.bytes.readUInt8(this.at++) !== byte) throw new Error("Go has written a kind of data segment that pack.js does not know");
  }
}

/**
 * @param {number} value
 * @returns {number[]}
 */
const leb128 = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...leb128(value >>> 7)]);

/**
 * Returns memory from address 0, as the segments leave it.
 * @param {Reader} section
 */
function memoryOf(section) {
  const segments = Array.from({ length: section.number() }, () => {
    section.expect(0x00); // for the first memory
    section.expect(0x41); // i32.const
    const address = section.number();
    section.expect(0x0b); // end
    return { address, bytes: section.take(section.number()) };
  });
  const memory = Buffer.alloc(segments.reduce((end, { address, bytes }) => Math.max(end, address + bytes.length), 0));
  for (const { address, bytes } of segments) memory.set(bytes, address);
  return memory;
}

/** @param {Buffer} wasm */
export function packData(wasm) {
  const file = new Reader(wasm);
  const parts = [file.take(HEADER_SIZE)];
  while (file.at < wasm.length) {
    let id = file.number();
    let content = file.take(file.number());
    if (id === DATA) {
      const name = Buffer.from([DATA_SECTION.length, ...Buffer.from(DATA_SECTION)]);
      [id, content] = [CUSTOM, Buffer.concat([name, deflateSync(memoryOf(new Reader(content)), { level: 9 })])];
    }
    parts.push(Buffer.from([id, ...leb128(content.length)]), content);
  }
  return Buffer.concat(parts);
}

// What this browser keeps between visits. Where it may keep nothing, the page still works until it is closed.

const prefix = "qipan.1.";

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(prefix + key) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * The keys that begin in some way.
 * @param {string} start
 */
export function keysLike(start) {
  let stored = /** @type {string[]} */ ([]);
  try {
    stored = Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
  } catch {
    // Only what this page holds is there.
  }
  return [...new Set([...stored, ...unsaved.keys()])].filter((key) => key.startsWith(start));
}

/** @param {string} key */
export function forget(key) {
  unsaved.delete(key);
  try {
    localStorage.removeItem(prefix + key);
  } catch {
    // Nothing was stored.
  }
}

/**
 * Says when another tab has changed a key.
 * @param {string} key
 * @param {() => void} changed
 * @param {AbortSignal} leaving
 */
export function onChange(key, changed, leaving) {
  addEventListener("storage", (event) => event.key === prefix + key && changed(), { signal: leaving });
}

/** Random characters that nobody can guess. */
export const randomKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(prefix + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value));
  }
}

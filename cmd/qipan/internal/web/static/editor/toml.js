// Writes into a ruleset's text, and leaves the rest of it as its author wrote it. Reading it is the server's job.

/** @typedef {string | number | boolean | Value[] | Table} Value */
/** @typedef {{ [key: string]: Value | undefined }} Table */

/** @param {string} key */
const keyText = (key) => (/^[\w-]+$/.test(key) ? key : inline(key));

/**
 * @param {Value} value
 * @returns {string}
 */
function inline(value) {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (typeof value !== "object") return JSON.stringify(value).replaceAll("\x7f", "\\u007f");
  const pairs = lines(value);
  return pairs.length > 0 ? `{ ${pairs.join(", ")} }` : "{}";
}

/** @param {Table} table */
const lines = (table) =>
  Object.entries(table).flatMap(([key, value]) => (value === undefined ? [] : [`${keyText(key)} = ${inline(value)}`]));

/** @param {Table} table */
export const tableText = (table) => `${lines(table).join("\n")}\n`;

/**
 * Cuts a text before each header. The first part is what stands above them all.
 * @param {string} text
 */
const parts = (text) => text.split(/(?=\n[ \t]*\[\[?[^\n\],]+\]\]?[ \t]*(?:#.*)?(?:\n|$))/);

/**
 * @param {string} part
 * @returns {string[]} The keys in its header.
 */
const headerOf = (part) =>
  (/^\s*\[+([^\n\]]+)/.exec(part)?.[1].match(/"[^"]*"|'[^']*'|[^.\s]+/g) ?? []).map((key) => key.replace(/^["']|["']$/g, ""));

/** @type {(text: string, block: string) => string} */
const appended = (text, block) => `${text.trimEnd()}\n\n${block}`;

/**
 * @param {string} text
 * @param {string} title
 */
export function withTitle(text, title) {
  const [top, ...rest] = parts(`\n${text}`);
  const others = top.slice(1).replace(/^[ \t]*title[ \t]*[=.].*\n?/gm, "");
  const line = title.trim() ? tableText({ title: title.trim() }) : "";
  return line + others + rest.filter((part) => headerOf(part)[0] !== "title").join("");
}

/**
 * Whether a sentence stands under a header of its own, and so can be replaced.
 * @param {string} text
 * @param {string} name
 */
export const hasRule = (text, name) => parts(`\n${text}`).some((part) => isRule(part, name));

/** @type {(part: string, name: string) => boolean} */
const isRule = (part, name) => headerOf(part)[0] === "rules" && headerOf(part)[1] === name;

/**
 * Puts a sentence in place of the one of its name, or after all else. Without one, it takes that away.
 * @param {string} text
 * @param {string} name
 * @param {Table} [rule]
 */
export function withRule(text, name, rule) {
  const block = rule ? `[rules.${keyText(name)}]\n${tableText(rule)}` : "";
  const all = parts(`\n${text}`);
  const first = all.findIndex((part) => isRule(part, name));
  if (first < 0) return appended(text, block);
  return all
    .map((part, n) => (n === first && block ? `\n${block}` : isRule(part, name) ? "" : part))
    .join("")
    .slice(1);
}

/**
 * @param {string} text
 * @param {Table} test
 */
export const withTest = (text, test) => appended(text, `[[test]]\n${tableText(test)}`);

/**
 * @param {string} text
 * @param {number} index
 */
export function withoutTest(text, index) {
  let seen = -1;
  /** @param {string} part */
  const stays = (part) => {
    const [key, below] = headerOf(part);
    if (key === "test" && !below) seen++;
    return key !== "test" || seen !== index;
  };
  return parts(`\n${text}`).filter(stays).join("").slice(1);
}

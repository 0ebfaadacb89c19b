// A sentence as the menus hold it, in which every part is a table and every list an array, and as a file writes it.
/** @import { MenuKey, Menus } from "../../api.js" */
/** @import { Table, Value } from "./toml.js" */

/**
 * Spells out the short forms of a part.
 * @param {Menus} menus
 * @param {string} part
 * @param {Value} written
 * @returns {Table}
 */
export function expanded(menus, part, written) {
  const keys = menus[part];
  if (written === true) return {};
  if (typeof written !== "object" || Array.isArray(written)) {
    const worded = keys.find(({ word }) => word === written);
    if (worded) return { [worded.key]: blank(menus, worded) };
    const short = keys.filter((key) => key.short);
    const fitting = short.find(({ words, names }) => !names && words?.some(({ word }) => word === written)) ?? short[short.length - 1];
    return fitting ? expanded(menus, part, { [fitting.key]: written }) : {};
  }
  return Object.fromEntries(
    Object.entries(written).map(([name, value]) => {
      const key = keys.find((each) => each.key === name);
      if (!key || value === undefined || value === false) return [name, value];
      /** @param {Value} item */
      const one = (item) => (menus[key.takes] ? expanded(menus, key.takes, item) : item);
      if (!key.list) return [name, one(value)];
      return [name, value === true ? [] : (Array.isArray(value) ? value : [value]).map(one)];
    }),
  );
}

/**
 * What a key holds when it has just been added.
 * @param {Menus} menus
 * @param {MenuKey} key
 * @returns {Value}
 */
export function blank(menus, key) {
  if (menus[key.takes]) return key.list ? [{}] : {};
  if (key.list) return [];
  return key.takes === "switch" || key.takes === "yes-no" ? true : "";
}

/**
 * Leaves out what has not been filled in, and uses the short forms.
 * @param {Menus} menus
 * @param {string} part
 * @param {Table} table
 * @returns {Value}
 */
export function shortened(menus, part, table) {
  /** @type {Table} */
  const said = {};
  for (const [name, value] of Object.entries(table)) {
    const key = menus[part].find((each) => each.key === name);
    const short = key && value !== undefined && value !== false ? shortValue(menus, key, value) : value;
    if (short !== undefined && !(isEmpty(short) && isOffered(part, name))) said[name] = short;
  }
  const [[name, value] = [], ...more] = Object.entries(said);
  const only = more.length === 0 ? menus[part].find(({ key }) => key === name) : undefined;
  if (only?.word && (value === true || isEmpty(value))) return only.word;
  return only?.short && value !== undefined && !(Array.isArray(value) && part === "Action") ? value : said;
}

/**
 * @param {Menus} menus
 * @param {MenuKey} key
 * @param {Value} value
 * @returns {Value | undefined}
 */
function shortValue(menus, key, value) {
  const items = (Array.isArray(value) ? value : [value])
    .filter((item) => item !== "")
    .map((item) => (menus[key.takes] ? shortened(menus, key.takes, /** @type {Table} */ (item)) : item));
  if (items.length === 0) return key.word && key.list ? "own" : undefined;
  return items.length === 1 ? items[0] : items;
}

/** @param {Value | undefined} value */
const isEmpty = (value) => typeof value === "object" && Object.keys(value).length === 0;

/** The keys that most sentences need. They are shown unasked, and say nothing while they are blank. */
const offered = ["Action.action", "Action.piece", "Pieces.kind", "Pieces.side", "Amount.number", "Range.exactly"];

/**
 * @param {string} part
 * @param {string} key
 */
export const isOffered = (part, key) => offered.includes(`${part}.${key}`);

/** @import { Language, Text } from "qipan/core" */
import en from "./messages/en.js";
import simplified from "./messages/zh-Hans.js";
import traditional from "./messages/zh-Hant.js";
import { recall, remember } from "./storage.js";

/** @typedef {keyof typeof en} Key */

const catalogues = { en, "zh-Hans": simplified, "zh-Hant": traditional };

export const languageNames = { en: "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文" };

export let language = nearest([recall("language", ""), ...navigator.languages]);

/**
 * @param {string[]} tags
 * @returns {Language}
 */
function nearest(tags) {
  const tag = tags.find((each) => /^(en|zh|yue)\b/i.test(each)) ?? "en";
  if (/^en/i.test(tag)) return "en";
  return /^yue|-(Hant|TW|HK|MO)\b/i.test(tag) && !/-Hans\b/i.test(tag) ? "zh-Hant" : "zh-Hans";
}

/** @param {string} tag */
export function setLanguage(tag) {
  language = nearest([tag]);
  remember("language", language);
}

/**
 * One of the page's own phrases, with its {blanks} filled.
 * @param {Key} key
 * @param {Record<string, string | number>} [blanks]
 */
export function t(key, blanks = {}) {
  return catalogues[language][key].replace(/\{(\w+)\}/g, (_, name) => String(blanks[name] ?? ""));
}

/**
 * The same, for a key made from a name that the page may not know, such as a plugin's.
 * @param {string} key
 * @param {string} otherwise
 * @param {Record<string, string | number>} [blanks]
 */
export function tOr(key, otherwise, blanks) {
  return key in en ? t(/** @type {Key} */ (key), blanks) : otherwise;
}

/**
 * A phrase from the server, in the reader's language or else the nearest.
 * @param {Text | undefined} text
 */
export function say(text) {
  const chinese = text?.["zh-Hans"] || text?.["zh-Hant"];
  return text?.[language] || (language !== "en" && chinese) || text?.en || chinese || "";
}

/**
 * Makes an English phrase fit to begin a sentence. A point's name, such as b0, keeps its case.
 * @param {string} phrase
 */
export function capital(phrase) {
  return language === "en" ? phrase.replace(/^[a-z](?!\d)/, (first) => first.toUpperCase()) : phrase;
}

// Readers of Chinese get xiangqi's files numbered, as their notation (炮二平五) counts them.
/** @import { Info } from "qipan/core" */
import { language } from "../language.js";

/**
 * Each side counts the files from its own right: the first in Chinese numerals, the second in Arabic ones.
 * @param {Info} info
 * @param {number} facing
 */
export function fileNumbers(info, facing) {
  const count = info.board.files?.length ?? 0;
  if (language === "en" || info.family !== "xiangqi" || count > 9 || facing % 2) return undefined;
  const [near, far] = facing === 0 ? ["一二三四五六七八九", "123456789"] : ["123456789", "一二三四五六七八九"];
  return { near: [...near].slice(0, count).reverse(), far: [...far].slice(0, count) };
}

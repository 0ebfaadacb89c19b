// Reads the text of actions far enough to know where on the board each belongs.
/** @import { Info } from "qipan/core" */
import { tOr } from "../language.js";

/**
 * A move has both points, a flip or a placement only `to`, and an action such as "pass" neither.
 * @typedef {object} Action
 * @property {string} text
 * @property {string} [from]
 * @property {string} [to]
 * @property {string} [letter] The piece that is placed, or what ends a move: a promotion or another choice.
 */

/**
 * @param {Info} info
 * @returns {(text: string) => Action}
 */
export function actionReader(info) {
  const names = new Set(info.board.points?.map(({ name }) => name));
  /**
   * The longest name that a text begins with, since "a1" also begins "a10".
   * @param {string} text
   */
  const leading = (text) => {
    let length = text.length;
    while (length > 0 && !names.has(text.slice(0, length))) length--;
    return text.slice(0, length);
  };
  return (text) => {
    const [letter, place] = text.split("@");
    if (names.has(place)) return { text, to: place, letter };
    const first = leading(text);
    const second = leading(text.slice(first.length));
    if (first && second) return { text, from: first, to: second, letter: text.slice(first.length + second.length) };
    return { text, to: first || undefined };
  };
}

/**
 * What an action that is a word is called, such as a plugin's "throw".
 * @param {string} text
 */
export const actionTitle = (text) => (/^[a-z]+$/.test(text) ? tOr(`action.${text}`, text) : text);

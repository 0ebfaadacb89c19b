// What sides and pieces are called.
/** @import { Counter, Info, Piece, Seat } from "qipan/core" */
/** @import { Player } from "../api.js" */
import { capital, language, say, t, tOr } from "./language.js";

/**
 * @param {Info} info
 * @param {string | undefined} name
 */
export const sideNamed = (info, name) => info.sides.find((side) => side.name === name);

/**
 * @param {Info} info
 * @param {string | undefined} name
 */
export const kindNamed = (info, name) => info.kinds?.find((kind) => kind.name === name);

/**
 * A side with a number for a name goes by its colour, since that is what the board shows.
 * @param {Info} info
 * @param {string | undefined} name
 */
export function sideTitle(info, name) {
  const side = sideNamed(info, name);
  if (!side) return "";
  const byColor = /^\d+$/.test(side.name) && info.sides.filter(({ color }) => color === side.color).length === 1;
  return byColor ? tOr(`side.${side.color}`, say(side.title)) : capital(say(side.title));
}

/**
 * Makes a sentence of the server's call the sides as the page does.
 * @param {Info} info
 * @param {string} sentence
 */
export function byColours(info, sentence) {
  let text = sentence;
  for (const { name, title } of info.sides.filter((side) => /^\d+$/.test(side.name) && say(side.title))) {
    for (const old of new Set([say(title), capital(say(title))])) text = text.replaceAll(old, sideTitle(info, name));
  }
  return capital(text);
}

/**
 * What a player is called. Two bots of one level are told apart by their seats.
 * @param {Player[]} players
 * @param {Seat} seat
 */
export function playerName(players, seat) {
  const { bot, name } = players[seat - 1] ?? {};
  if (!bot) return name || t("seat.numbered", { seat });
  return players.filter((player) => player.bot === bot).length > 1 ? t("bot.numbered", { name: botTitle(bot), seat }) : botTitle(bot);
}

/**
 * What is written on a piece.
 * @param {Info} info
 * @param {Piece} piece
 */
export function glyphOf(info, { side, kind }) {
  const described = kindNamed(info, kind);
  const glyphs =
    described?.glyphs?.[
      Math.max(
        info.sides.findIndex(({ name }) => name === side),
        0,
      )
    ];
  return (language === "en" && (glyphs?.en || glyphs?.["zh-Hant"])) || say(glyphs) || described?.letter || "";
}

/**
 * In Chinese a piece is called by its own glyph, which may differ between sides (帅 and 将).
 * @param {Info} info
 * @param {Piece} piece
 */
export function kindTitle(info, piece) {
  const title = say(kindNamed(info, piece.kind)?.title);
  const namedByGlyph = title === glyphOf(info, { kind: piece.kind });
  return namedByGlyph ? glyphOf(info, piece) : title;
}

/**
 * @param {Info} info
 * @param {Piece} piece
 */
export function pieceTitle(info, piece) {
  const kind = piece.kind ? kindTitle(info, piece) : t(piece.faceDown ? "piece.face-down" : "piece.unknown");
  return t("piece.of-side", { side: sideTitle(info, piece.side), kind }).trim();
}

/** @param {Counter} mark */
export const markTitle = ({ title, name }) => say(title) || name;

/**
 * Names a piece on the board, and adds that a known one lies face down, and the titles of its marks.
 * @param {Info} info
 * @param {Piece} piece
 */
export function pieceDetails(info, piece) {
  const words = [pieceTitle(info, piece), piece.faceDown && piece.kind && t("piece.lies-face-down"), ...(piece.marks ?? []).map(markTitle)];
  return words.filter(Boolean).join(t("app.comma"));
}

/**
 * What a bot is called, or an engine of the operator's.
 * @param {string} name
 */
export function botTitle(name) {
  const level = name === "name" || name === "numbered" ? "" : tOr(`bot.${name}`, "");
  return level ? t("bot.name", { level }) : t("engine.name", { name });
}

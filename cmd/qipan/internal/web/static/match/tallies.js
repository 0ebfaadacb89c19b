// The pieces that are off the board or not yet seen.
/** @import { Info, Piece, View } from "qipan/core" */
import { pieceIcon } from "../board/piece.js";
import { h } from "../dom.js";
import { t } from "../language.js";

/**
 * @param {Info} info
 * @param {View} view
 */
export function tallies(info, view) {
  const unseen = (view.unseen ?? []).flatMap(({ side, kind, count }) => Array.from({ length: count }, () => ({ side, kind })));
  // Where pieces are private, nearly the whole set stays unseen, and the list would tell nothing.
  const counted = !info.private || view.pieces.some(({ faceDown }) => faceDown);
  return [...group(info, t("tally.fallen"), view.fallen ?? []), ...group(info, t("tally.unseen"), counted ? unseen : [])];
}

/**
 * @param {Info} info
 * @param {string} title
 * @param {Piece[]} pieces
 */
function group(info, title, pieces) {
  const items = stacks(info, pieces).map(({ piece, count }) => h("li", {}, pieceIcon(info, piece), count > 1 && h("small", {}, String(count))));
  return items.length > 0 ? [h("h2", {}, title), h("ul", { class: "tally" }, items)] : [];
}

/**
 * Counts pieces by side and kind, in the ruleset's order and with the unknown last.
 * @param {Info} info
 * @param {Piece[]} pieces
 */
export function stacks(info, pieces) {
  const kinds = [...(info.kinds ?? []).map(({ name }) => name), undefined];
  /** @param {string | undefined} side */
  const row = (side) =>
    kinds.map((kind) => ({ piece: { side, kind }, count: pieces.filter((piece) => piece.side === side && piece.kind === kind).length }));
  return [...info.sides.map(({ name }) => name), undefined].flatMap(row).filter(({ count }) => count > 0);
}

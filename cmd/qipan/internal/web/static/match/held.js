// The pieces in hand, which are dropped in place of a move.
/** @import { Info, View } from "qipan/core" */
/** @import { Picker } from "./picker.js" */
import { pieceIcon } from "../board/piece.js";
import { button, h } from "../dom.js";
import { t } from "../language.js";
import { kindNamed } from "../naming.js";
import { stacks } from "./tallies.js";

/**
 * @param {Info} info
 * @param {View} view
 * @param {Picker} [picker] Without one, nothing can be picked.
 * @param {boolean} [always] The heading stands even over an empty hand.
 */
export function held(info, view, picker, always = false) {
  /** @param {{ piece: import("qipan/core").Piece }} stack */
  const isOwn = ({ piece }) => Number(Boolean(picker?.holds(piece)));
  // The player's own come first, so that the other's moves do not shift them.
  const sorted = stacks(info, view.held ?? []).sort((a, b) => isOwn(b) - isOwn(a));
  const items = sorted.map(({ piece, count }) => {
    const label = [pieceIcon(info, piece), count > 1 && h("small", {}, String(count))];
    const letter = kindNamed(info, piece.kind)?.letter;
    if (!letter || !picker?.holds(piece)) return h("li", {}, label);
    const attributes = { id: `held-${letter}`, "aria-pressed": String(picker.dropping === letter) };
    return h(
      "li",
      {},
      button(label, () => picker.pickHeld(piece), attributes),
    );
  });
  return items.length > 0 || always ? [h("h2", {}, t("tally.held")), h("ul", { class: "tally" }, items)] : [];
}

// Asks which of several actions a tap means.
/** @import { Info, Piece } from "qipan/core" */
/** @import { Action } from "./actions.js" */
import { pieceIcon } from "../board/piece.js";
import { ask } from "../dialog.js";
import { button, h } from "../dom.js";
import { t } from "../language.js";
import { kindNamed, kindTitle } from "../naming.js";

/**
 * @param {Info} info
 * @param {string} question
 * @param {Piece} mover The piece that moves, or for a placement only its side.
 * @param {Action[]} actions They lead to one point, and differ in their letters.
 * @returns {Promise<string | undefined>}
 */
export function askWhich(info, question, mover, actions) {
  return ask(question, (answer) =>
    h(
      "div",
      { class: "choices" },
      actions.map((action) => button(label(info, mover, action, actions), () => answer(action.text), { "data-action": action.text })),
    ),
  );
}

/**
 * The mover's own letter names no piece: it calls on a rule.
 * @param {Info} info
 * @param {Piece} mover
 * @param {Action} action
 * @param {Action[]} actions All that can be chosen.
 */
function label(info, mover, action, actions) {
  /** @param {Action} choice */
  const kindOf = ({ letter }) => {
    const wanted = letter === "+" ? `+${kindNamed(info, mover.kind)?.letter}` : letter?.toUpperCase();
    return info.kinds?.find((each) => each.letter === wanted)?.name;
  };
  const kind = kindOf(action);
  const promotes = actions.some((choice) => kindOf(choice) && kindOf(choice) !== mover.kind);
  if (!action.letter) return promotes ? [pieceIcon(info, mover), t("play.unpromoted")] : t("play.as-usual");
  if (!kind) return action.text;
  if (kind === mover.kind) return t("play.by-rule");
  const piece = { side: mover.side, kind };
  return [pieceIcon(info, piece), action.from ? t("play.promote", { kind: kindTitle(info, piece) }) : kindTitle(info, piece)];
}

/** @import { Event, Piece } from "qipan/core" */
/** @import { Session } from "./session.js" */
import { pieceIcon } from "../board/piece.js";
import { ask } from "../dialog.js";
import { button, h } from "../dom.js";
import { t } from "../language.js";
import { kindTitle } from "../naming.js";
import { freshened, keep } from "../seats.js";
import { lineOf, originsAfter } from "./history.js";

const signs = ["!", "?", "+", "−"];

/** A player's private guesses at unknown pieces. They follow the pieces, and never leave this browser. */
export class Marks {
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /**
   * @param {Piece[]} pieces
   * @param {Event[]} line The actions that brought them where they stand.
   */
  on(pieces, line) {
    const [origin, marks] = [originsAfter(line), this.#session.held?.marks ?? {}];
    return new Map(pieces.flatMap(({ point = "" }) => (marks[origin(point)] ? [[point, marks[origin(point)]]] : [])));
  }

  /**
   * Asks for a mark, if the point holds a piece that can have one.
   * @param {string} point
   */
  edit(point) {
    const session = this.#session;
    const piece = session.view.pieces.find((each) => each.point === point);
    const { held } = session;
    if (!held || !piece?.side || piece.kind) return false;
    const origin = originsAfter(lineOf(session.events))(point);
    void ask(t("marks.title", { point }), (answer) => this.#choices(piece, answer)).then((mark) => {
      if (typeof mark !== "string") return;
      keep(held, { marks: { ...freshened(held).marks, [origin]: mark } });
      session.changed();
    });
    return true;
  }

  /**
   * @param {Piece} piece
   * @param {(mark: string) => void} answer
   */
  #choices({ side, could }, answer) {
    const { info } = this.#session;
    const kinds = could ?? info.kinds?.map(({ name }) => name) ?? [];
    /** @param {string} kind */
    const choice = (kind) =>
      button(
        [pieceIcon(info, { side, kind }), h("small", { "aria-hidden": "true" }, kindTitle(info, { side, kind }))],
        () => answer(kind),
        { "data-mark": kind },
      );
    return [
      h("p", { class: "muted" }, t("marks.help")),
      h("div", { class: "choices" }, kinds.map(choice)),
      h(
        "div",
        { class: "buttons" },
        signs.map((sign) => button(sign, () => answer(sign))),
        button(t("marks.clear"), () => answer("")),
      ),
    ];
  }
}

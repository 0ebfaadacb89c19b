/** @import { Light, Scene } from "../board/board.js" */
/** @import { Action } from "./actions.js" */
/** @import { Marks } from "./marks.js" */
/** @import { Session } from "./session.js" */
import { pieceIcon } from "../board/piece.js";
import { ask } from "../dialog.js";
import { button, h } from "../dom.js";
import { say, t } from "../language.js";
import { pieceTitle } from "../naming.js";
import { actionReader } from "./actions.js";

/**
 * What a picker needs of a match, or of anything else that takes moves.
 * @typedef {Pick<Session, "info" | "view" | "side" | "toAct" | "playing" | "tell"> & {
 *   watch: (listener: (fresh: unknown[]) => void) => void,
 *   play: (action: string) => Promise<unknown>,
 * }} Mover
 */

/** Turns taps on the board into actions during play. It knows only the view's legal actions, and leaves the rest to the referee. */
export class Picker {
  #session;
  #marks;
  #read;
  /** @type {string | undefined} */
  #selected;
  /** @type {Action | undefined} */
  #hint;
  /** The move that the player dragged into place, and so needs no animation. */
  dropped = "";

  /**
   * @param {Mover} session
   * @param {Marks} [marks]
   */
  constructor(session, marks) {
    this.#session = session;
    this.#marks = marks;
    this.#read = actionReader(session.info);
    session.watch((fresh) => {
      if (fresh.length > 0) this.#hint = undefined;
      if (this.#selected && !(session.playing && this.#isOwn(this.#selected))) this.#selected = undefined;
    });
  }

  get #legal() {
    return this.#session.toAct ? this.#session.view.legal.map(this.#read) : [];
  }

  /** The legal actions that belong to no point, such as passing. */
  get offBoard() {
    return this.#legal.filter(({ to }) => !to).map(({ text }) => text);
  }

  /** In a chain of captures the piece stays in hand. */
  get #held() {
    return this.#selected ?? (this.#session.toAct ? this.#session.view.chain : undefined);
  }

  /** @param {string} point */
  #pieceOn(point) {
    return this.#session.view.pieces.find((piece) => piece.point === point);
  }

  /** @param {string} point */
  #isOwn(point) {
    const { side } = this.#session;
    return (side !== undefined && this.#pieceOn(point)?.side === side) || this.#legal.some(({ from }) => from === point);
  }

  /** @param {string} point */
  tap(point) {
    const [held, legal] = [this.#held, this.#legal];
    const moves = legal.filter(({ from, to }) => held && from === held && to === point);
    const onTheSpot = legal.filter(({ from, to }) => !from && to === point);
    const movable = legal.some(({ from }) => from === point);
    if (moves.length > 0) void this.#choose(moves);
    else if (onTheSpot.length > 0 && (held === point || (!held && !movable))) void this.#choose(onTheSpot);
    else if (held === point) this.cancel();
    else if (this.#session.playing && this.#isOwn(point)) this.#select(point);
    else if (held)
      void this.#play(held + point); // The referee says why not.
    else if (!this.#marks?.edit(point)) this.#name(point);
  }

  /** @param {string} point */
  grab(point) {
    if (!this.#session.playing || !this.#isOwn(point)) return false;
    if (this.#held !== point) this.#select(point);
    return true;
  }

  /** @param {string} point */
  drop(point) {
    const held = this.#held;
    if (!held) return;
    const moves = this.#legal.filter(({ from, to }) => from === held && to === point);
    this.dropped = held + point;
    void (moves.length > 0 ? this.#choose(moves) : this.#play(held + point));
  }

  cancel() {
    this.#select(undefined);
  }

  /** @param {string | undefined} point */
  #select(point) {
    this.#selected = point;
    this.#session.tell("");
  }

  /** @param {string} point */
  #name(point) {
    const piece = this.#pieceOn(point);
    this.#session.tell(piece ? `${point}${t("app.comma")}${pieceTitle(this.#session.info, piece)}` : "");
  }

  /** @param {Action[]} actions They lead to one point, and differ in the piece that will stand there. */
  async #choose(actions) {
    const { info, side } = this.#session;
    /** @param {Action} action */
    const label = ({ letter, text }) => {
      const kind = info.kinds?.find((each) => each.letter === letter?.toUpperCase());
      return kind ? [pieceIcon(info, { side, kind: kind.name }), say(kind.title)] : text;
    };
    /** @param {(text: string) => void} answer */
    const choices = (answer) =>
      h(
        "div",
        { class: "choices" },
        actions.map((a) => button(label(a), () => answer(a.text), { "data-action": a.text })),
      );
    const text = actions.length === 1 ? actions[0].text : await ask(t("play.which"), choices);
    if (text) await this.#play(text);
  }

  /** @param {string} text */
  #play(text) {
    this.#selected = undefined;
    return this.#session.play(text);
  }

  /** @param {Session} session */
  async askForHint(session) {
    const { events } = session.view;
    try {
      const { action } = await session.post("hint");
      if (session.view.events !== events) return;
      this.#hint = this.#read(action);
      session.tell(t("play.try", { action }));
    } catch (error) {
      session.complain(error);
    }
  }

  /** @returns {NonNullable<Scene["lights"]>} */
  lights() {
    const held = this.#held;
    const aims = this.#legal.filter(({ from, to, letter }) => (from ? from === held : to && letter));
    /** @type {(action: Action) => [string | undefined, Light]} */
    const aim = ({ to, text }) => [to, this.#session.view.repeats?.includes(text) ? "repeat" : "target"];
    return [[this.#hint?.from, "hint"], [this.#hint?.to, "hint"], [held, "selected"], ...new Map(aims.map(aim))];
  }
}

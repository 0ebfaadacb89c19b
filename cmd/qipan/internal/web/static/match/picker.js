/** @import { Info, Piece, View } from "qipan/core" */
/** @import { Light, Scene } from "../board/board.js" */
/** @import { Action } from "./actions.js" */
/** @import { Marks } from "./marks.js" */
/** @import { Session } from "./session.js" */
import { t } from "../language.js";
import { kindNamed, pieceDetails, pieceTitle } from "../naming.js";
import { actionReader, actionTitle } from "./actions.js";
import { askWhich } from "./choice.js";

/**
 * What a picker needs of a match, or of anything else that takes moves.
 * @typedef {Pick<Session, "info" | "view" | "side" | "toAct" | "playing" | "tell"> & {
 *   watch: (listener: (fresh: unknown[]) => void) => void,
 *   play: (action: string) => Promise<unknown>,
 * }} Mover
 */

/**
 * A mover that plays for whichever side is to act.
 * @param {Info} info
 * @param {() => View} view
 * @param {Pick<Mover, "tell" | "play" | "watch">} rest
 * @returns {Mover}
 */
export function everySide(info, view, rest) {
  return {
    info,
    get view() {
      return view();
    },
    get side() {
      return this.view.sides[this.view.turn[0] - 1] || undefined;
    },
    get playing() {
      return this.view.legal.length > 0;
    },
    get toAct() {
      return this.playing;
    },
    ...rest,
  };
}

/** Turns taps on the board into actions during play. It knows only the view's legal actions, and leaves the rest to the referee. */
export class Picker {
  #session;
  #marks;
  #read;
  /** @type {string | undefined} */
  #selected;
  /** @type {Piece | undefined} */
  #fromHand;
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
      if (this.#fromHand && !this.holds(this.#fromHand)) this.#fromHand = undefined;
    });
  }

  get #legal() {
    return this.#session.toAct ? this.#session.view.legal.map(this.#read) : [];
  }

  /** The legal actions that belong to no point, such as passing. */
  get offBoard() {
    return this.#legal.filter(({ to }) => !to).map(({ text }) => text);
  }

  /** In a chain of captures the piece stays selected. */
  get #held() {
    return this.#selected ?? (this.#session.toAct && !this.#fromHand ? this.#session.view.chain : undefined);
  }

  /** The letter of the piece that has been picked from the hand. */
  get dropping() {
    return kindNamed(this.#session.info, this.#fromHand?.kind)?.letter;
  }

  /**
   * Whether the player has such a piece in hand.
   * @param {Piece} piece
   */
  holds({ side, kind }) {
    const session = this.#session;
    return session.playing && side === session.side && Boolean(session.view.held?.some((each) => each.side === side && each.kind === kind));
  }

  /**
   * Takes up a piece from the hand, or puts it back.
   * @param {Piece} piece
   */
  pickHeld(piece) {
    this.#selected = undefined;
    this.#fromHand = this.#fromHand?.kind === piece.kind ? undefined : piece;
    this.#session.tell(this.#fromHand ? t("play.drop-where", { piece: pieceTitle(this.#session.info, piece) }) : "");
  }

  /**
   * Tells a piece from the hand from one that must be placed.
   * @param {Action} action
   */
  #isDrop({ from, letter }) {
    const { hand, held } = this.#session.view;
    return Boolean(!from && letter && held && !hand);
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
    const flips = onTheSpot.filter(({ letter }) => !letter);
    const movable = legal.some(({ from }) => from === point);
    if (this.dropping && !this.#isOwn(point)) void this.#play(`${this.dropping}@${point}`);
    else if (moves.length > 0) void this.#choose(moves);
    else if (onTheSpot.length > 0 && (held === point || (!held && !movable))) void this.#choose(onTheSpot);
    else if (held === point) this.cancel();
    else if (!movable && flips.length > 0) void this.#choose(flips);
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
    this.#fromHand = undefined;
    if (point && this.#pieceOn(point)?.marks) this.#name(point);
    else this.#session.tell("");
  }

  /** @param {string} point */
  #name(point) {
    const piece = this.#pieceOn(point);
    this.#session.tell(piece ? pieceDetails(this.#session.info, piece) : "");
  }

  /**
   * Plays the one action that a tap means, or asks which. It always asks about a drop, lest a stray tap play one.
   * @param {Action[]} actions They lead to one point, and differ in their letters.
   */
  async #choose(actions) {
    const { info, side } = this.#session;
    const [first] = actions;
    const drops = this.#isDrop(first);
    const question = drops ? t("play.which-drop") : t(first.from ? "play.which-move" : "play.which");
    const mover = { side, ...(first.from && this.#pieceOn(first.from)) };
    const text = actions.length === 1 && !drops ? first.text : await askWhich(info, question, mover, actions);
    if (text) await this.#play(text);
  }

  /** @param {string} text */
  #play(text) {
    this.#selected = this.#fromHand = undefined;
    return this.#session.play(text);
  }

  /** @param {Session} session */
  async askForHint(session) {
    const { events } = session.view;
    try {
      const { action, move } = await session.post("hint");
      if (session.view.events !== events) return;
      this.#hint = this.#read(action);
      session.tell(t("play.try", { action: actionTitle(move) }));
    } catch (error) {
      session.complain(error);
    }
  }

  /** @returns {NonNullable<Scene["lights"]>} */
  lights() {
    const held = this.#held;
    /** @param {Action} action */
    const placed = (action) => action.to && action.letter && (!this.#isDrop(action) || action.letter === this.dropping);
    const aims = this.#legal.filter((action) => (action.from ? action.from === held : placed(action)));
    /** @type {(action: Action) => [string | undefined, Light]} */
    const aim = ({ to, text }) => [to, this.#session.view.repeats?.includes(text) ? "repeat" : "target"];
    return [[this.#hint?.from, "hint"], [this.#hint?.to, "hint"], [held, "selected"], ...new Map(aims.map(aim))];
  }
}

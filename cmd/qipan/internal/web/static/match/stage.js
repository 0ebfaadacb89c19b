/** @import { Event, View } from "qipan/core" */
/** @import { Light, Scene } from "../board/board.js" */
/** @import { Hands } from "../board/pointer.js" */
/** @import { Table } from "./page.js" */
import { Playable } from "../board/playable.js";
import { touched } from "../changes.js";
import { fill, h, refresh } from "../dom.js";
import { capital, say } from "../language.js";
import { lastOf } from "../lists.js";
import { kindNamed, sideNamed } from "../naming.js";
import { isAction, lastRound, lineOf, setupLength } from "./history.js";

/** How many actions are told in place of a board. */
const storyLength = 8;

/** The board of a match: it shows the position, and hands taps to the set-up or to the picker. */
export class Stage {
  element = h("div", { class: "stage" });
  #table;
  /** @type {{ facing: number, board: Playable } | undefined} */
  #built;
  #shown = "";

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** Turns the board to the next side, or where all sit together, by a quarter. */
  turn() {
    const facings = new Set(this.#table.session.info.sides.map(({ facing }) => facing));
    this.#table.session.device.turns += facings.size === 2 ? 2 : 1;
    this.#table.session.changed();
  }

  /** Doubles the board's size inside a frame that scrolls, beginning at the player's own side. */
  zoom() {
    const { element } = this;
    element.classList.toggle("zoomed");
    element.scrollTo((element.scrollWidth - element.clientWidth) / 2, element.scrollHeight);
  }

  /** @param {Event[]} fresh */
  update(fresh) {
    const { session, picker, replay } = this.#table;
    const line = lineOf(session.events).slice(0, replay.view.ply);
    if (!session.info.board.points?.length) return this.#showWithoutBoard(line);
    const { board } = this.#build();
    const scene = this.#scene(line);
    const key = JSON.stringify([scene, [...(scene.marks ?? [])]]);
    if (key === this.#shown) return undefined;
    this.#shown = key;
    board.show(scene);
    const news = lastOf(fresh.filter(isAction));
    if (news && news === lastOf(line) && line.length > setupLength(session.info, line)) {
      if (`${news.from}${news.to}` !== picker.dropped) board.animate(news);
      picker.dropped = "";
    }
    return undefined;
  }

  /** Draws the pieces afresh, after a change in how they look. */
  redraw() {
    this.#shown = "";
    this.#table.session.changed();
  }

  /** @param {Event[]} line */
  #showWithoutBoard(line) {
    const { replay } = this.#table;
    const story = line.slice(-storyLength).map((event) => h("li", {}, replay.telling(event).sentence));
    const status = h("p", {}, capital(say(replay.view.status)) || replay.view.position);
    refresh(this.element, h("div", { class: "card boardless" }, status, h("ol", { class: "muted" }, story.reverse())));
  }

  #build() {
    const { info, view, nearSeat } = this.#table.session;
    const facing = ((sideNamed(info, view.sides[nearSeat - 1])?.facing ?? 0) + this.#table.session.device.turns) % 4;
    if (this.#built?.facing === facing) return this.#built;
    const board = new Playable(info, facing, this.#hands());
    fill(this.element, board.element);
    board.size(this.element);
    this.#shown = "";
    return (this.#built = { facing, board });
  }

  /** @returns {Hands} */
  #hands() {
    const { setup, picker, replay, marks } = this.#table;
    const mode = () => (setup.active ? setup : picker);
    return {
      tap: (point) => (replay.inThePast ? replay.go(Infinity) : mode().tap(point)),
      grab: (point) => !replay.inThePast && mode().grab(point),
      drop: (point) => mode().drop(point),
      cancel: () => mode().cancel(),
      inspect: (point) => !replay.inThePast && marks.edit(point),
    };
  }

  /**
   * @param {Event[]} line
   * @returns {Scene}
   */
  #scene(line) {
    const { session, setup, picker, replay, marks } = this.#table;
    /** @type {(points: (string | undefined)[], light: Light) => [string | undefined, Light][]} */
    const lit = (points, light) => points.map((point) => [point, light]);
    const faults = lit(session.notice.points, "fault");
    if (setup.active) {
      const { pieces, lights = [] } = setup.scene();
      return { pieces, lights: [...lights, ...faults] };
    }
    const { view } = replay;
    const last = line.length > setupLength(session.info, line) ? lastOf(line) : undefined;
    const lights = [...lit(touched(last), "last"), ...lit(this.#inCheck(view, last), "check")];
    if (!replay.inThePast)
      lights.push(...lit(view.warning?.verdict?.chased?.map(({ point }) => point) ?? [], "repeat"), ...picker.lights(), ...faults);
    return { pieces: view.pieces, fog: view.fog, lights, trails: this.#trails(line), marks: marks.on(view.pieces, line) };
  }

  /**
   * Arrows for what the rings of the last move cannot show: a chain, several players' moves, an unknown mover or one that fell.
   * @param {Event[]} line
   */
  #trails(line) {
    const { info, seat: viewer, view } = this.#table.session;
    const round = this.#table.replay.inThePast || viewer === 0 ? line.slice(-1) : lastRound(line, viewer);
    const theirs = round.filter(({ seat }) => seat !== viewer);
    return round.flatMap(({ from, to, seat = 0, fight, piece }) => {
      const fell = fight === "attacker" || fight === "both";
      const worthIt = fell || (seat !== viewer && (theirs.length > 1 || !piece?.kind));
      return from && to && worthIt ? [{ from, to, fell, color: sideNamed(info, view.sides[seat - 1])?.color }] : [];
    });
  }

  /**
   * After a mate nobody is to move, and the royal piece in check is the one whose side did not move last.
   * @param {View} view
   * @param {Event | undefined} last
   */
  #inCheck(view, last) {
    const seats = view.turn.length > 0 ? view.turn : view.sides.map((_, n) => n + 1).filter((seat) => seat !== last?.seat);
    const royals = view.pieces.filter(
      ({ side, kind }) => kindNamed(this.#table.session.info, kind)?.royal && side === view.sides[seats[0] - 1],
    );
    return view.check ? royals.map(({ point }) => point) : [];
  }
}

/** @import { Info } from "qipan/core" */
/** @import { Frame } from "../../api.js" */
/** @import { Light, Scene } from "../board/board.js" */
/** @import { Analysis } from "./analysis.js" */
/** @import { Study } from "./study.js" */
import { Playable } from "../board/playable.js";
import { touched } from "../changes.js";
import { fill, h, refresh } from "../dom.js";
import { capital, say } from "../language.js";
import { actionReader } from "../match/actions.js";
import { held } from "../match/held.js";
import { Picker, everySide } from "../match/picker.js";

/** The board of a record, on which whoever is to move can be played. */
export class Stage {
  element = h("div", { class: "stage" });
  held = h("section", { class: "held" });
  #study;
  #analysis;
  #turned = false;
  /** @type {{ key: string, board: Playable, picker: Picker } | undefined} */
  #built;
  /** @type {(fresh: Frame[]) => void} */
  #tellPicker = () => {};
  #shownAt = 0;

  /**
   * @param {Study} study
   * @param {Analysis} analysis
   */
  constructor(study, analysis) {
    this.#study = study;
    this.#analysis = analysis;
  }

  turn() {
    this.#turned = !this.#turned;
    this.#study.changed();
  }

  /** @param {Frame[]} fresh */
  update(fresh) {
    const { replay, frame, at } = this.#study;
    this.element.hidden = this.held.hidden = !replay;
    if (!replay) return;
    if (!replay.info.board.points?.length) {
      this.#built = undefined;
      refresh(this.element, h("div", { class: "card boardless" }, h("p", {}, capital(say(frame.view.status)) || frame.view.position)));
      return;
    }
    const { board, picker } = this.#build(replay.info);
    this.#tellPicker(fresh);
    const scene = this.#scene(replay.info, picker);
    board.show(scene);
    refresh(this.held, held(replay.info, frame.view, picker));
    const { event } = frame;
    if (event && at === this.#shownAt + 1 && `${event.from}${event.to}` !== picker.dropped) board.animate(event);
    if (at !== this.#shownAt) picker.dropped = "";
    this.#shownAt = at;
  }

  /** @param {Info} info */
  #build(info) {
    const key = JSON.stringify([this.#turned, this.#study.line.game]);
    if (this.#built?.key === key) return this.#built;
    const picker = new Picker(this.#mover(info));
    const board = new Playable(info, this.#turned ? 2 : 0, picker);
    fill(this.element, board.element);
    board.size(this.element);
    return (this.#built = { key, board, picker });
  }

  /**
   * @param {Info} info
   * @returns {import("../match/picker.js").Mover}
   */
  #mover(info) {
    const study = this.#study;
    return everySide(info, () => study.frame.view, {
      tell: (text) => study.tell(text),
      play: (action) => study.play(action),
      watch: (listener) => (this.#tellPicker = listener),
    });
  }

  /**
   * @param {Info} info
   * @param {Picker} picker
   * @returns {Scene}
   */
  #scene(info, picker) {
    const { frame, notice } = this.#study;
    const { from, to } = actionReader(info)(this.#analysis.next?.best ?? "");
    /** @type {(light: Light, points: (string | undefined)[]) => [string | undefined, Light][]} */
    const lit = (light, points) => points.map((point) => [point, light]);
    return {
      pieces: frame.view.pieces,
      fog: frame.view.fog,
      lights: [...lit("last", touched(frame.event)), ...lit("hint", from ? [] : [to]), ...picker.lights(), ...lit("fault", notice.points)],
      trails: from && to ? [{ from, to, fell: false, color: "green" }] : [],
    };
  }
}

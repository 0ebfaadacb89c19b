/** @import { Info } from "qipan/core" */
/** @import { Scene } from "./board.js" */
/** @import { Hands } from "./pointer.js" */
import { Board } from "./board.js";
import { Grid } from "./grid.js";
import { followPointer } from "./pointer.js";

/** A board that takes taps, drags and keys, and can be read out. */
export class Playable extends Board {
  #grid;

  /**
   * @param {Info} info
   * @param {number} facing
   * @param {Pick<Hands, "tap"> & Partial<Hands>} given
   */
  constructor(info, facing, given) {
    super(info, facing);
    /** @type {Hands} */
    const hands = {
      tap: (point) => given.tap(point),
      grab: (point) => given.grab?.(point) ?? false,
      drop: (point) => given.drop?.(point),
      cancel: () => given.cancel?.(),
      inspect: (point) => given.inspect?.(point) ?? false,
    };
    followPointer(this, hands);
    this.#grid = new Grid(info, this, hands);
  }

  /** @param {Scene} scene */
  show(scene) {
    super.show(scene);
    this.#grid.describe(scene);
  }
}

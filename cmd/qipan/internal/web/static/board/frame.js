/** @import { Info, PointInfo } from "qipan/core" */
import { lastOf } from "../lists.js";

/** @typedef {{ x: number, y: number }} Spot */
/** @typedef {Spot & { point: PointInfo, width: number, height: number, row: number, column: number }} Cell */

/** The short side of a cell, in the drawing's units. */
export const unit = 100;
const tileLength = 1.7 * unit;
const border = 0.45 * unit;

/** Says where on the drawing each point lies, with the board turned so that one side is at the bottom. */
export class Frame {
  /** @type {Map<string, Cell>} */
  cells = new Map();
  #files;
  #ranks;
  #facing;

  /**
   * @param {Info} info
   * @param {number} facing Which side is at the bottom, in quarter turns from the south.
   */
  constructor(info, facing) {
    const { files, ranks, points, look } = info.board;
    this.#files = files ?? [];
    this.#ranks = ranks ?? [];
    this.#facing = facing;
    this.tiles = look === "stations";
    this.margin = this.tiles ? 44 : 38;
    const [across, down] = facing % 2 ? [this.#ranks, this.#files] : [this.#files, this.#ranks];
    this.columnLabels = facing < 2 ? across : [...across].reverse();
    this.rowLabels = facing === 0 || facing === 3 ? [...down].reverse() : down;

    const places = (points ?? []).map((point) => ({ point, ...this.#turn(point.x, point.y) }));
    const [widths, heights] = this.#sizes(places);
    const labels = this.tiles ? (info.board.labels ?? []).map(({ x, y }) => this.#turn(x, y)) : [];
    this.columns = centres(widths, this.margin, []);
    this.rows = centres(
      heights,
      this.margin,
      labels.map(({ row }) => row),
    );
    this.width = (lastOf(this.columns) ?? 0) + (lastOf(widths) ?? 0) / 2 + this.margin;
    this.height = (lastOf(this.rows) ?? 0) + (lastOf(heights) ?? 0) / 2 + this.margin;
    for (const { point, column, row } of places) {
      this.cells.set(point.name, { point, column, row, ...this.place(point.x, point.y), width: widths[column], height: heights[row] });
    }
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #turn(x, y) {
    const [east, north] = [this.#files.length - 1 - x, this.#ranks.length - 1 - y];
    const [column, row] = [
      [x, north],
      [y, x],
      [east, y],
      [north, east],
    ][this.#facing];
    return { column, row };
  }

  /**
   * Tiles lie lengthwise before their owner. On a board with arms to the left and right, those arms' tiles stand upright,
   * which leaves room for two readable characters on a phone.
   * @param {{ column: number, row: number }[]} places
   */
  #sizes(places) {
    const ends = [0, this.rowLabels.length - 1];
    const wide = this.columnLabels.map((_, n) => this.tiles && places.some(({ column, row }) => column === n && ends.includes(row)));
    const hasArms = this.tiles && !wide[0];
    const tall = this.rowLabels.map((_, n) => hasArms && places.some(({ column, row }) => row === n && column === 0));
    return [wide, tall].map((line) => line.map((long) => (long ? tileLength : unit)));
  }

  /**
   * Where a place lies, which may be between points.
   * @param {number} x
   * @param {number} y
   * @returns {Spot}
   */
  place(x, y) {
    const { column, row } = this.#turn(x, y);
    return { x: between(this.columns, column), y: between(this.rows, row) };
  }

  /**
   * The cell under a spot, or one just beside it.
   * @param {Spot} spot
   */
  cellAt({ x, y }) {
    /** @param {Cell} cell */
    const outside = (cell) => Math.max(Math.abs(x - cell.x) - cell.width / 2, Math.abs(y - cell.y) - cell.height / 2);
    return [...this.cells.values()].filter((cell) => outside(cell) < unit / 2).sort((a, b) => outside(a) - outside(b))[0];
  }
}

/**
 * @param {number[]} sizes
 * @param {number} start
 * @param {number[]} labelled Two lines move apart where a label lies between them, and where an arm of the board begins.
 */
function centres(sizes, start, labelled) {
  let edge = start;
  return sizes.map((size, n) => {
    const apart = n > 0 && (labelled.includes(n - 0.5) || size !== sizes[n - 1]);
    edge += size + (apart ? border : 0);
    return edge - size / 2;
  });
}

/**
 * @param {number[]} line
 * @param {number} index
 */
function between(line, index) {
  const [before, after] = [line[Math.floor(index)] ?? line[0], line[Math.ceil(index)] ?? line[line.length - 1]];
  return before + (after - before) * (index % 1);
}

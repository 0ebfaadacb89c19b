/** @import { Event, Info, Piece, View } from "qipan/core" */
/** @import { Cell, Spot } from "./frame.js" */
/** @import { Trail } from "./trail.js" */
import { arrived } from "../changes.js";
import { fill, h, svg } from "../dom.js";
import { say } from "../language.js";
import { Frame } from "./frame.js";
import { at, box } from "./lettering.js";
import { drawPiece, tileSize } from "./piece.js";
import { drawSurface } from "./surface.js";
import { drawTrail } from "./trail.js";

/** @typedef {"last" | "selected" | "target" | "repeat" | "check" | "fault" | "hint"} Light */

/**
 * @typedef {object} Scene
 * @property {Piece[]} pieces
 * @property {string[]} [fog] The points that the viewer cannot see.
 * @property {[string | undefined, Light][]} [lights] Points to pick out, and how.
 * @property {Trail[]} [trails] Moves to draw as arrows.
 * @property {Map<string, string>} [marks] The viewer's guesses, by point.
 */

/** A picture of a board and its pieces. It knows no rule. */
export class Board {
  #info;
  #below = svg("g");
  #standing = svg("g");
  #above = svg("g");
  /** @type {Map<string, SVGGElement>} */
  #pieces = new Map();
  /** @type {{ point: string, spot: Spot } | undefined} */
  #carried;

  /**
   * @param {Info} info
   * @param {number} facing
   */
  constructor(info, facing) {
    this.#info = info;
    this.frame = new Frame(info, facing);
    const { width, height } = this.frame;
    const picture = svg("g", { "aria-hidden": "true" }, drawSurface(info, this.frame, facing), this.#below, this.#standing, this.#above);
    this.drawing = svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": say(info.title) }, picture);
    this.element = h("div", { class: "board", "data-look": info.board.look, hidden: this.frame.cells.size === 0 }, this.drawing);
    this.size(this.element);
  }

  /**
   * Tells the style sheet the board's proportions, on the board's own element or on one that must fit round it.
   * @param {HTMLElement} element
   */
  size({ style }) {
    style.setProperty("--ratio", String(this.frame.width / this.frame.height));
    style.setProperty("--units", String(this.frame.width));
  }

  /** @param {Scene} scene */
  show({ pieces, fog = [], lights = [], trails = [], marks }) {
    this.#stand(pieces, marks);
    fill(this.#below, fog.length > 0 && this.#drawFog(fog));
    fill(
      this.#above,
      trails.map((trail) => drawTrail(trail, this.frame)),
    );
    for (const [point, light] of lights) {
      const cell = this.frame.cells.get(point ?? "");
      if (!cell) continue;
      const drawn = this.#drawLight(cell, light);
      if (drawn.matches(".wash")) this.#below.append(drawn);
      else this.#above.append(...(drawn.matches(".dot") ? [drawn] : [halo(drawn), drawn]));
    }
    if (this.#carried) this.carry(this.#carried.point, this.#carried.spot);
  }

  /**
   * One shape covers all the unseen cells, so that no seam shows between them.
   * @param {string[]} points
   */
  #drawFog(points) {
    const cells = points.flatMap((point) => this.frame.cells.get(point) ?? []);
    const d = cells.map(({ x, y, width, height }) => `M${x - width / 2} ${y - height / 2}h${width}v${height}h${-width}z`).join("");
    return svg("path", { class: "fog", d });
  }

  /**
   * Draws only the pieces that differ from what stands there, since most of a board stays as it was.
   * @param {Piece[]} pieces
   * @param {Scene["marks"]} marks
   */
  #stand(pieces, marks) {
    const before = this.#pieces;
    this.#pieces = new Map();
    for (const piece of pieces) {
      const cell = this.frame.cells.get(piece.point ?? "");
      if (!cell) continue;
      const { name } = cell.point;
      const [old, drawn] = [before.get(name), svg("g", { transform: at(cell) }, drawPiece(this.#info, piece, cell, marks?.get(name)))];
      if (old?.isEqualNode(drawn)) before.delete(name);
      this.#pieces.set(name, old && !before.has(name) ? old : this.#standing.appendChild(drawn));
    }
    for (const gone of before.values()) gone.remove();
  }

  /**
   * @param {Cell} cell
   * @param {Light} light
   */
  #drawLight(cell, light) {
    const attributes = { class: `light ${light}`, transform: at(cell) };
    const empty = !this.#pieces.has(cell.point.name);
    if (empty && isAim(light)) return svg("circle", { ...attributes, class: `light dot ${light}`, r: this.frame.tiles ? 20 : 15 });
    if (this.#info.board.look === "checkered" && !isAim(light))
      return box(cell.width, cell.height, { ...attributes, class: `light wash ${light}` });
    if (!this.frame.tiles) return svg("circle", { ...attributes, r: empty && light === "last" ? 20 : 48, cy: empty ? 0 : 1 });
    const [width, height] = tileSize(cell);
    return box(width + 14, height + 18, { ...attributes, rx: 15, "stroke-dasharray": empty && "14 12" });
  }

  /**
   * Holds a piece at a spot while it is dragged, or without a spot puts it back.
   * @param {string} point
   * @param {Spot} [spot]
   */
  carry(point, spot) {
    this.#carried = spot && { point, spot };
    const [piece, cell] = [this.#pieces.get(point), this.frame.cells.get(point)];
    if (!piece || !cell) return;
    piece.setAttribute("transform", spot ? `${at(spot)} scale(1.15)` : at(cell));
    (spot ? this.#above : this.#standing).append(piece);
  }

  /**
   * Brings in the piece of an action that has just been shown.
   * @param {Event} event
   */
  animate(event) {
    const [from, to] = [event.from, event.to].map((point) => this.frame.cells.get(point ?? ""));
    const piece = to && this.#pieces.get(to.point.name);
    if (!to || !piece || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const inPlace = event.type === "flip" ? "scaleX(0)" : "scale(1.3)";
    const start = from && arrived(event) ? `translate(${from.x - to.x}px, ${from.y - to.y}px)` : inPlace;
    this.#standing.append(piece);
    piece.firstElementChild?.animate({ transform: [start, "none"] }, { duration: 200, easing: "ease-out" });
  }

  /**
   * Where a pointer is on the drawing.
   * @param {MouseEvent} event
   * @returns {Spot}
   */
  spotOf(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.drawing.getScreenCTM()?.inverse());
    return { x, y };
  }
}

/**
 * A white rim, which sets a ring off from a piece of its own colour.
 * @param {SVGElement} ring
 */
function halo(ring) {
  const rim = /** @type {SVGElement} */ (ring.cloneNode());
  rim.setAttribute("class", "light-rim");
  return rim;
}

/** @param {Light} light */
const isAim = (light) => light === "target" || light === "repeat";

/**
 * A board that only shows a position.
 * @param {Info} info
 * @param {View} view
 */
export function preview(info, { pieces, fog }) {
  const board = new Board(info, 0);
  board.show({ pieces, fog });
  return board.element;
}

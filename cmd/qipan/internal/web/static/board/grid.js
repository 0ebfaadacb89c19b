/** @import { Info } from "qipan/core" */
/** @import { Board, Scene } from "./board.js" */
/** @import { Cell } from "./frame.js" */
/** @import { Hands } from "./pointer.js" */
import { svg } from "../dom.js";
import { say, t, tOr } from "../language.js";
import { lastOf } from "../lists.js";
import { kindTitle, pieceDetails } from "../naming.js";
import { at, box } from "./lettering.js";

/** @type {Record<string, [number, number] | undefined>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Lays a grid of named cells over a board, for keyboards and screen readers. */
export class Grid {
  #info;
  #cells;
  #hands;
  /** @type {Map<string, SVGRectElement>} */
  #elements = new Map();

  /**
   * @param {Info} info
   * @param {Board} board
   * @param {Hands} hands
   */
  constructor(info, board, hands) {
    this.#info = info;
    this.#hands = hands;
    this.#cells = [...board.frame.cells.values()].sort((a, b) => a.row - b.row || a.column - b.column);
    const rows = board.frame.rows.map((_, n) => this.#cells.filter(({ row }) => row === n)).filter((row) => row.length > 0);
    board.drawing.setAttribute("role", "grid");
    board.drawing.setAttribute("aria-label", t("board.label"));
    board.drawing.append(
      ...rows.map((row) =>
        svg(
          "g",
          { role: "row" },
          row.map((cell) => this.#drawCell(cell)),
        ),
      ),
    );
    const nearest = lastOf(rows);
    if (nearest) this.#rest(nearest[nearest.length >> 1]);
  }

  /** @param {Cell} cell */
  #drawCell(cell) {
    const attributes = { class: "cell", role: "gridcell", tabindex: -1, rx: 12, transform: at(cell), "data-point": cell.point.name };
    const element = box(cell.width, cell.height, attributes);
    element.append(svg("title"));
    element.addEventListener("focus", () => this.#rest(cell));
    element.addEventListener("keydown", (event) => this.#press(event, cell));
    this.#elements.set(cell.point.name, element);
    return element;
  }

  /**
   * Makes a cell the grid's one stop for the Tab key.
   * @param {Cell} cell
   */
  #rest(cell) {
    for (const [name, element] of this.#elements) element.tabIndex = name === cell.point.name ? 0 : -1;
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Cell} cell
   */
  #press(event, cell) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const arrow = arrows[event.key];
    if (arrow) this.#elements.get(this.#beside(cell, arrow).point.name)?.focus();
    else if (event.key === "Enter" || event.key === " ") this.#hands.tap(cell.point.name);
    else if (event.key === "Escape") this.#hands.cancel();
    else if (event.key.toLowerCase() === "m") this.#hands.inspect(cell.point.name);
    else return;
    event.preventDefault();
  }

  /**
   * The next cell in a direction: straight on if there is one, and otherwise the nearest that way.
   * @param {Cell} from
   * @param {[number, number]} direction
   */
  #beside(from, [right, down]) {
    /** @param {Cell} cell */
    const ahead = (cell) => (cell.column - from.column) * right + (cell.row - from.row) * down;
    /** @param {Cell} cell */
    const aside = (cell) => Math.abs((cell.column - from.column) * down + (cell.row - from.row) * right);
    return this.#cells.filter((cell) => ahead(cell) > 0).sort((a, b) => aside(a) - aside(b) || ahead(a) - ahead(b))[0] ?? from;
  }

  /** @param {Scene} scene */
  describe({ pieces, fog = [], lights = [], marks }) {
    const standing = new Map(pieces.map((piece) => [piece.point, piece]));
    for (const { point } of this.#cells) {
      const [piece, mark, element] = [standing.get(point.name), marks?.get(point.name), this.#elements.get(point.name)];
      const lit = lights.filter(([name]) => name === point.name).map(([, light]) => light);
      const words = [
        point.name,
        say(point.title),
        piece ? pieceDetails(this.#info, piece) : t(fog.includes(point.name) ? "board.fog" : "board.empty"),
        piece && !piece.kind && mark && t("board.marked", { mark: kindTitle(this.#info, { side: piece.side, kind: mark }) || mark }),
        ...lit.map((light) => tOr(`light.${light}`, "")),
      ];
      const description = words.filter(Boolean).join(t("app.comma"));
      if (element?.firstElementChild && element.textContent !== description) element.firstElementChild.textContent = description;
      if (lit.includes("selected")) element?.setAttribute("aria-selected", "true");
      else element?.removeAttribute("aria-selected");
    }
  }
}

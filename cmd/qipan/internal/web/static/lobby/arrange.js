// Sets up a position on a board.
/** @import { Info, Piece } from "qipan/core" */
/** @import { Judged, Rules } from "../../api.js" */
import { pieceIcon } from "../board/piece.js";
import { Playable } from "../board/playable.js";
import { ask } from "../dialog.js";
import { button, field, h, refresh, select } from "../dom.js";
import { explain, persistently, post } from "../http.js";
import { t } from "../language.js";
import { kindNamed, sideTitle } from "../naming.js";

/**
 * Opens a board with a position on it, or the usual start, and gives the text of what is made of it.
 * @param {{ rules: Rules, info: Info }} game
 * @param {string} [position]
 * @returns {Promise<string | undefined>}
 */
export async function arrange({ rules, info }, position) {
  /** @type {Judged} */
  const { view } = await persistently(() => post("judge", { ...rules, position }));
  const bench = new Bench(info, view.pieces);
  const sides = info.sides.map(({ name }) => [name, sideTitle(info, name)]);
  const mover = select({ id: "mover" }, sides, view.sides[view.turn[0] - 1]);
  const fault = h("p", { class: "fault", role: "alert" });
  return ask(t("position.arrange"), (answer) => {
    const done = async () => {
      const text = positionText(info, bench.pieces, view.held ?? [], mover.value);
      await post("judge", { ...rules, position: text }).then(
        () => answer(text),
        (error) => (fault.textContent = explain(error)),
      );
    };
    return [
      h("div", { class: "bench" }, bench.board.element),
      bench.palette,
      h("p", { class: "muted" }, t("position.help")),
      field(t("position.mover"), mover),
      fault,
      h(
        "div",
        { class: "buttons" },
        button(t("position.done"), done, { id: "arranged", class: "primary" }),
        button(t("position.clear"), () => bench.clear(), { id: "clear-board" }),
      ),
    ];
  });
}

/** A board whose pieces go wherever they are put. */
class Bench {
  palette = h("div", { class: "palette" });
  #info;
  #standing;
  /** @type {Piece | "erase" | "turn" | undefined} What a tap on the board does. With nothing, it picks a piece up. */
  #tool;
  /** @type {string | undefined} */
  #lifted;

  /**
   * @param {Info} info
   * @param {Piece[]} pieces
   */
  constructor(info, pieces) {
    this.#info = info;
    this.#standing = new Map(
      pieces.map(({ point = "", side, kind, faceDown }) => [point, /** @type {Piece} */ ({ side, kind, faceDown })]),
    );
    this.board = new Playable(info, 0, this);
    this.#show();
  }

  get pieces() {
    return [...this.#standing].map(([point, piece]) => ({ ...piece, point }));
  }

  /** @param {string} point */
  tap(point) {
    const [tool, there] = [this.#tool, this.#standing.get(point)];
    if (tool === "turn") {
      if (there) there.faceDown = !there.faceDown;
    } else if (tool === "erase" || (tool && tool.side === there?.side && tool.kind === there?.kind)) this.#standing.delete(point);
    else if (tool) this.#standing.set(point, { ...tool });
    else if (this.#lifted) this.drop(point);
    else this.grab(point);
    this.#show();
  }

  /** @param {string} point */
  grab(point) {
    this.#lifted = this.#standing.has(point) ? point : undefined;
    return Boolean(this.#lifted);
  }

  /** @param {string} point */
  drop(point) {
    const piece = this.#standing.get(this.#lifted ?? "");
    this.#standing.delete(this.#lifted ?? "");
    if (piece) this.#standing.set(point, piece);
    this.cancel();
  }

  cancel() {
    this.#lifted = undefined;
    this.#show();
  }

  clear() {
    this.#standing.clear();
    this.cancel();
  }

  #show() {
    const info = this.#info;
    /** @type {(tool: Piece | "erase" | "turn", id: string, label: string | Node) => HTMLElement} */
    const tool = (chosen, id, label) => {
      const isOn = () => JSON.stringify(chosen) === JSON.stringify(this.#tool);
      const press = () => {
        this.#tool = isOn() ? undefined : chosen;
        this.cancel();
      };
      return button(label, press, { id: `tool-${id}`, "aria-pressed": String(isOn()) });
    };
    const pieces = info.sides.flatMap(({ name: side }) => (info.kinds ?? []).map(({ name: kind }) => ({ side, kind })));
    this.board.show({ pieces: this.pieces, lights: [[this.#lifted, "selected"]] });
    refresh(
      this.palette,
      pieces.map((piece) => tool(piece, `${piece.side}-${piece.kind}`, pieceIcon(info, piece))),
      tool("erase", "erase", t("position.erase")),
      info.hidden && tool("turn", "turn", t("position.turn")),
    );
  }
}

/**
 * Writes a position as docs/positions.md describes it.
 * @param {Info} info
 * @param {Piece[]} pieces
 * @param {Piece[]} held
 * @param {string} mover
 */
function positionText(info, pieces, held, mover) {
  const { files, ranks, points } = info.board;
  const many = info.sides.length > 2;
  /** @param {string | undefined} side */
  const numberOf = (side) => info.sides.findIndex(({ name }) => name === side) + 1;
  /** @param {Piece} piece */
  const written = ({ side, kind, faceDown }) => {
    const letter = kindNamed(info, kind)?.letter ?? "";
    return (faceDown ? "~" : "") + (many ? `[${letter}${numberOf(side)}]` : numberOf(side) === 1 ? letter : letter.toLowerCase());
  };
  /** @type {(x: number, y: number) => string} */
  const cell = (x, y) => {
    const name = points?.find((point) => point.x === x && point.y === y)?.name;
    const piece = pieces.find(({ point }) => point === name);
    return piece ? written(piece) : ".";
  };
  const rows = (ranks ?? []).map((_, y) =>
    (files ?? [])
      .map((_file, x) => cell(x, y))
      .join("")
      .replace(/\.+/g, (gaps) => String(gaps.length)),
  );
  const hands = held.length > 0 ? `[${held.map(written).join("")}]` : "";
  return `${rows.reverse().join("/")}${hands} ${many ? numberOf(mover) : "wb"[numberOf(mover) - 1]}`;
}

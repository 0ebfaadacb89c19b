// Draws a piece round the origin: a wooden disc, a coloured tile, or a chessman.
/** @import { Info, Piece } from "qipan/core" */
import { svg } from "../dom.js";
import { language, say } from "../language.js";
import { glyphOf, kindNamed, markTitle, pieceTitle, sideNamed } from "../naming.js";
import { recall } from "../storage.js";
import { unit } from "./frame.js";
import { at, box, lettering } from "./lettering.js";

/** @typedef {{ width: number, height: number }} Room */

const chessmen = "♔♕♖♗♘♙♚♛♜♝♞♟";
const mostBadges = 3;

/**
 * @param {Info} info
 * @param {Piece} piece
 * @param {Room} room
 * @param {string} [mark] The viewer's own guess at an unknown piece: a kind's name, or a sign.
 */
export function drawPiece(info, piece, room, mark) {
  const tile = info.board.look === "stations";
  const deduced = piece.side && piece.could?.length === 1 ? piece.could[0] : undefined;
  const kind = piece.kind ?? deduced ?? mark;
  const face = kind && (faceOf(info, { side: piece.side, kind }) || kind);
  const covered = piece.faceDown || !piece.kind;
  const knowledge = piece.kind ? piece.faceDown && "known" : deduced ? "deduced" : mark && "marked";
  const color = sideNamed(info, piece.side)?.color;
  const dark = color === "black" && info.sides.some((side) => side.color === "white");
  const classes = ["piece", tile ? "tile" : "disc", covered && "covered", knowledge, dark && "dark"];
  const group = svg("g", { class: classes.filter(Boolean).join(" "), "data-color": color });
  if (face && !covered && chessmen.includes(face)) group.append(drawChessman(face));
  else group.append(...(tile ? drawTile(face, room, knowledge === "known") : drawDisc(face, covered)));
  group.append(...drawBadges(piece, tile ? tileSize(room) : [80, 80]));
  return group;
}

/**
 * Shows each of the marks that the rules put on a piece by the first character of its title, from the top right corner.
 * @param {Piece} piece
 * @param {number[]} size
 */
function drawBadges({ marks = [] }, [width, height]) {
  return marks.slice(0, mostBadges).map((mark, n) => {
    const place = at({ x: width / 2 - 10 - 34 * n, y: 8 - height / 2 });
    return svg("g", { class: "badge", transform: place }, svg("circle", { r: 21 }), svg("text", {}, [...markTitle(mark).toUpperCase()][0]));
  });
}

/**
 * @param {Info} info
 * @param {Piece} piece
 */
function faceOf(info, piece) {
  const inWords = language === "en" && recall("piece-names", false);
  return inWords ? say(kindNamed(info, piece.kind)?.title) : glyphOf(info, piece);
}

/**
 * Both sides use the solid figure, in their own colours. The selector after it keeps a pawn from becoming an emoji.
 * @param {string} glyph
 */
function drawChessman(glyph) {
  return svg("text", { class: "chessman", y: -2 }, `${chessmen[(chessmen.indexOf(glyph) % 6) + 6]}\uFE0E`);
}

/**
 * @param {string | undefined} face
 * @param {boolean} covered
 */
function drawDisc(face, covered) {
  const word = face && [...face].length > 1;
  return [
    svg("circle", { class: "shadow", r: 45, cx: 1.5, cy: 6 }),
    svg("circle", { class: "edge", r: 44, cy: 3 }),
    svg("circle", { class: "body", r: 44, cy: -1 }),
    svg("circle", { class: "ring", r: word ? 41 : 37, cy: -1 }),
    face
      ? lettering(face, word ? 74 : 54, word ? 46 : 54, { class: "face", y: -3 })
      : svg("path", { class: "ornament", d: covered && "M0-23Q4-5 22-1Q4 3 0 21Q-4 3-22-1Q-4-5 0-23Z" }),
  ];
}

/**
 * @param {string | undefined} face
 * @param {Room} room
 * @param {boolean} known It lies face down, and the viewer knows it.
 */
function drawTile(face, room, known) {
  const [width, height] = tileSize(room);
  return [
    box(width, height, { class: "shadow", rx: 12, transform: "translate(2 7)" }),
    box(width, height, { class: "edge", rx: 11, transform: "translate(0 3)" }),
    box(width, height, { class: "body", rx: 11, transform: "translate(0 -2)" }),
    ...(known ? [box(width - 10, height - 10, { class: "ring", rx: 7, transform: "translate(0 -2)" })] : []),
    face
      ? svg("g", { transform: "translate(0 -4)" }, lettering(face, width - 14, height - 12, { class: "face" }))
      : box(width - 22, height - 22, { class: "ring", rx: 5, transform: "translate(0 -2)" }),
  ];
}

/** @param {Room} room */
export function tileSize({ width, height }) {
  if (height > width) return [76, 136];
  return width > unit ? [136, 74] : [88, 74];
}

/**
 * A piece as a small picture, for use off the board.
 * @param {Info} info
 * @param {Piece} piece
 */
export function pieceIcon(info, piece) {
  const width = info.board.look === "stations" ? 146 : unit;
  const label = pieceTitle(info, piece);
  return svg(
    "svg",
    { class: "icon", viewBox: `${-width / 2} -48 ${width} 100`, role: "img", "aria-label": label },
    svg("title", {}, label),
    drawPiece(info, piece, { width, height: unit }),
  );
}

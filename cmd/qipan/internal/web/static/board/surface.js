// Draws the empty board from a game's geometry.
/** @import { Info, Link } from "qipan/core" */
/** @import { Cell, Frame } from "./frame.js" */
import { svg } from "../dom.js";
import { language, say } from "../language.js";
import { fileNumbers } from "./files.js";
import { at, box, lettering } from "./lettering.js";

/**
 * @param {Info} info
 * @param {Frame} frame
 * @param {number} facing
 */
export function drawSurface(info, frame, facing) {
  const { look, links, labels } = info.board;
  const cells = [...frame.cells.values()];
  /** @param {boolean} rail */
  const paths = (rail) =>
    (links ?? [])
      .filter(({ kind }) => (kind === "rail") === rail)
      .map((link) => trace(link, cells, frame))
      .join("");
  return svg(
    "g",
    { class: "surface" },
    (look === "cells" || look === "checkered") && cells.map(drawSquare),
    look === "lines" && drawBorder(frame),
    svg("path", { class: "line", d: paths(false) }),
    svg("path", { class: "rail", d: paths(true) }),
    svg("path", { class: "sleepers", d: paths(true) }),
    cells.map((cell) => drawPoint(cell, look)),
    (labels ?? []).map(({ x, y, text }) => svg("text", { class: "label", ...frame.place(x, y) }, inscription(text))),
    drawCoordinates(info, frame, facing),
  );
}

/**
 * A board's inscriptions are part of its looks, so they stay Chinese for English readers.
 * @param {import("qipan/core").Text | undefined} text
 */
function inscription(text) {
  return (language === "en" && text?.["zh-Hant"]) || say(text);
}

/** @param {Cell} cell */
function drawSquare(cell) {
  const shade = (cell.point.x + cell.point.y) % 2 ? "square" : "square dark";
  return box(cell.width, cell.height, { class: shade, transform: at(cell) });
}

/** @param {Frame} frame */
function drawBorder({ columns, rows, width, height }) {
  const gap = 9;
  const [x, y] = [columns[0] - gap, rows[0] - gap];
  return svg("rect", { class: "border", x, y, width: width - 2 * x, height: height - 2 * y });
}

/**
 * A curve bows towards the middle of the board.
 * @param {Link} link
 * @param {Cell[]} cells
 * @param {Frame} frame
 */
function trace({ from, to, curved }, cells, frame) {
  const [a, b] = [cells[from], cells[to]];
  if (!curved) return `M${a.x} ${a.y}L${b.x} ${b.y}`;
  /** @param {number[]} corner */
  const offCentre = ([x, y]) => Math.hypot(x - frame.width / 2, y - frame.height / 2);
  const [bend] = [
    [a.x, b.y],
    [b.x, a.y],
  ].sort((p, q) => offCentre(p) - offCentre(q));
  return `M${a.x} ${a.y}Q${bend.join(" ")} ${b.x} ${b.y}`;
}

/**
 * @param {Cell} cell
 * @param {string} look
 */
function drawPoint(cell, look) {
  const shape = drawShape(cell, look);
  const title = inscription(cell.point.title);
  const [width, height] = cell.height > cell.width ? [36, cell.height * 0.66] : [cell.width * 0.66, 36];
  return shape && svg("g", { transform: at(cell) }, shape, title !== "" && lettering(title, width, height, { class: "title" }));
}

/**
 * @param {Cell} cell
 * @param {string} look
 */
function drawShape({ point, width, height }, look) {
  const square = width === height;
  switch (point.shape) {
    case "circle":
      return svg("ellipse", { class: "camp", rx: width > height ? 78 : 49, ry: height > width ? 78 : 49 });
    case "arch":
      return svg("path", {
        class: "headquarters",
        d: "M-79 48V-28Q-79-44-62-44H-40Q-28-57 0-57T40-44H62Q79-44 79-28V48Z",
        transform: height > width ? "rotate(90)" : square && "scale(.6 .9)",
      });
    case "water":
      return box(width, height, { class: "water", rx: look === "cells" || look === "checkered" ? 0 : 24 });
    case "cross":
      return svg("path", { class: "cross", d: "M-38-38L38 38M38-38L-38 38" });
  }
  if (look === "stations") return box(square ? 64 : width * 0.64, square ? 64 : height * 0.6, { class: "station", rx: 6 });
  return Boolean(point.terrain) && box(width * 0.9, height * 0.9, { class: "terrain", rx: 10 });
}

/**
 * @param {Info} info
 * @param {Frame} frame
 * @param {number} facing
 */
function drawCoordinates(info, frame, facing) {
  const inset = frame.margin / 2 + 2;
  /** @type {(labels: string[], y: number) => SVGElement[]} */
  const along = (labels, y) => labels.map((label, n) => svg("text", { x: frame.columns[n], y }, label));
  const numbers = fileNumbers(info, facing);
  return svg(
    "g",
    { class: "coordinates" },
    along(numbers?.near ?? frame.columnLabels, frame.height - inset),
    numbers ? along(numbers.far, inset) : frame.rowLabels.map((label, n) => svg("text", { x: inset, y: frame.rows[n] }, label)),
  );
}

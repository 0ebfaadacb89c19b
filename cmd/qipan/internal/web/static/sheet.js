// Shows a rule sheet, which the server has put into words.
/** @import { Info } from "qipan/core" */
/** @import { Sheet, SheetSection } from "../api.js" */
import { ask } from "./dialog.js";
import { button, h } from "./dom.js";
import { explain, persistently } from "./http.js";
import { t } from "./language.js";
import { byColours } from "./naming.js";

/**
 * A sheet that calls numbered sides by their colours, as the board beside it does.
 * @param {Info} info
 * @param {Sheet} sheet
 * @returns {Sheet}
 */
export function coloured(info, sheet) {
  return JSON.parse(JSON.stringify(sheet), (key, value) =>
    typeof value === "string" && key !== "diagram" ? byColours(info, value) : value,
  );
}

/**
 * What tells the rules from the game that they change.
 * @param {Sheet} sheet
 */
export function differences({ parent = "", differences: lines }) {
  return lines.length > 0 && h("section", { class: "differences" }, h("h2", {}, t("sheet.differences", { parent })), list(lines));
}

/** @param {Sheet} sheet */
export function wholeSheet(sheet) {
  return h(
    "div",
    { class: "rule-sheet" },
    sheet.summary && h("p", { class: "muted" }, sheet.summary),
    differences(sheet),
    sheet.sections.map((part) => section(part, "section")),
  );
}

/**
 * A button that opens the whole sheet.
 * @param {() => Promise<Sheet>} fetchSheet
 */
export function sheetButton(fetchSheet) {
  const open = () =>
    persistently(fetchSheet).then(
      (sheet) => ask(sheet.title, () => wholeSheet(sheet)),
      (error) => ask(t("app.failed"), () => h("p", { class: "fault" }, explain(error))),
    );
  return button(t("sheet.whole"), open, { id: "whole-sheet", "data-once": true });
}

/**
 * @param {SheetSection} part
 * @param {"section" | "article"} tag
 * @returns {HTMLElement}
 */
function section({ heading, lines, diagram, table, legend, cards = [] }, tag) {
  return h(
    tag,
    {},
    h(tag === "section" ? "h2" : "h3", {}, heading),
    lines && list(lines),
    diagram && h("img", { src: `data:image/svg+xml,${encodeURIComponent(diagram)}`, alt: t("sheet.diagram", { heading }) }),
    table && h("div", { class: "table", tabindex: 0 }, h("table", {}, table.map(row))),
    legend && h("p", { class: "muted" }, legend),
    cards.map((card) => section(card, "article")),
  );
}

/** @param {string[]} lines */
const list = (lines) =>
  h(
    "ul",
    {},
    lines.map((line) => h("li", {}, line)),
  );

/**
 * @param {string[]} cells
 * @param {number} y
 */
const row = (cells, y) =>
  h(
    "tr",
    {},
    cells.map((cell, x) => (x === 0 || y === 0 ? h("th", { scope: y === 0 ? "col" : "row" }, cell) : h("td", {}, cell))),
  );

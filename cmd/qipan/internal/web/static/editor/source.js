/** @import { Diagnostic } from "qipan/core" */
import { fill, h } from "../dom.js";
import { t } from "../language.js";

/** A text area with line numbers, and with faults underlined in a copy of the text that lies behind it. */
export class Source {
  input = h("textarea", {
    id: "source",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    "aria-label": t("editor.source"),
  });
  #behind = h("div", { class: "behind", "aria-hidden": "true" });
  element = h("div", { class: "sheet" }, h("div", {}, this.#behind, this.input));

  /** @param {Diagnostic[]} diagnostics */
  underline(diagnostics) {
    const lines = this.input.value.split("\n").map((text, n) => {
      const fault = diagnostics.find(({ line }) => line === n + 1);
      if (!fault) return h("div", { class: /^\s*#/.test(text) && "comment" }, text);
      const [before, marked, after] = split(text, fault);
      return h("div", { class: fault.warning ? "warning" : "faulty" }, before, h("mark", {}, marked || " "), after);
    });
    fill(this.#behind, lines);
  }

  /** @param {Diagnostic} diagnostic */
  select(diagnostic) {
    const lines = this.input.value.split("\n");
    const [before, marked] = split(lines[diagnostic.line - 1] ?? "", diagnostic);
    const start = lines.slice(0, diagnostic.line - 1).reduce((sum, line) => sum + line.length + 1, before.length);
    this.input.focus({ preventScroll: true });
    this.input.setSelectionRange(start, start + marked.length);
    this.#behind.children[diagnostic.line - 1]?.scrollIntoView({ block: "center" });
  }
}

/**
 * Cuts a line into what comes before a fault, the fault and the rest. Columns count whole characters.
 * @param {string} line
 * @param {Diagnostic} diagnostic
 */
function split(line, { column, length = 1 }) {
  const [characters, start] = [[...line], Math.max(column - 1, 0)];
  return [characters.slice(0, start), characters.slice(start, start + length), characters.slice(start + length)].map((part) =>
    part.join(""),
  );
}

// The ruleset editor: the server checks the text as it is typed, and the board shows what it makes.
/** @import { Diagnostic } from "qipan/core" */
/** @import { Catalogue, Check, GamePage } from "../../api.js" */
import { preview } from "../board/board.js";
import { confirmed } from "../dialog.js";
import { button, fill, h } from "../dom.js";
import { download, fileButton } from "../files.js";
import { explain, get, persistently, post } from "../http.js";
import { language, t } from "../language.js";
import { Seating } from "../lobby/seating.js";
import { gameMenu } from "../lobby/shelf.js";
import { recall, remember } from "../storage.js";
import { decode } from "./decode.js";
import { Sheet } from "./sheet.js";

const typingPauseMs = 350;
const largestFile = 256 * 1024;
/** What diagnostics call the posted text. */
const ownFile = "house.toml";

/** @type {import("../main.js").Page} */
export async function editorPage(params) {
  /** @type {Catalogue} */
  const { games, bots } = await persistently(() => get("games"));
  const asked = params.get("editor");
  const editor = new Editor(new Seating(bots, t("editor.play")));
  const base = gameMenu("base", games, asked || recall("game", "banqi"));
  const draft = recall("draft", { text: "", edited: false });
  if (draft.edited || (draft.text && !asked)) editor.write(draft.text, draft.edited);
  else await editor.begin(base.value, "starter");
  const tools = h(
    "div",
    { class: "buttons small" },
    base,
    button(t("editor.extend"), () => editor.begin(base.value, "starter"), { id: "extend" }),
    button(t("editor.copy"), () => editor.begin(base.value, "source"), { id: "copy" }),
    fileButton(t("editor.open"), (file) => editor.open(file)),
    button(t("editor.save"), () => download(ownFile, editor.sheet.input.value)),
  );
  return h(
    "main",
    { class: "editor" },
    h("section", { class: "desk" }, h("h1", {}, t("app.editor")), tools, editor.remark, editor.sheet.element, editor.findings),
    h("section", { class: "result" }, editor.board, h("div", { class: "card" }, editor.seating.element)),
  );
}

class Editor {
  sheet = new Sheet();
  remark = h("p", { id: "remark", class: "muted", role: "status" });
  findings = h("ul", { class: "findings", "aria-live": "polite" });
  board = h("div", { class: "showcase" });
  #edited = false;
  #timer = 0;

  /** @param {Seating} seating */
  constructor(seating) {
    this.seating = seating;
    this.sheet.input.addEventListener("input", () => this.#changed(true, typingPauseMs));
  }

  /**
   * @param {string} text
   * @param {boolean} edited It holds work of the user's, which must not be replaced unasked.
   */
  write(text, edited) {
    this.sheet.input.value = text;
    this.#changed(edited, 0);
  }

  async #mayReplace() {
    this.remark.textContent = "";
    return !this.#edited || (await confirmed(t("editor.replace-sure"), t("editor.replace")));
  }

  /**
   * @param {string} name
   * @param {"starter" | "source"} part
   */
  async begin(name, part) {
    try {
      /** @type {GamePage} */
      const game = await get(`games/${encodeURIComponent(name)}?language=${language}`);
      if (!game[part]) this.remark.textContent = t("editor.plugin");
      else if (await this.#mayReplace()) this.write(game[part], false);
    } catch (error) {
      this.remark.textContent = explain(error);
    }
  }

  /** @param {File} file */
  async open(file) {
    const read = file.size <= largestFile && decode(new Uint8Array(await file.arrayBuffer()));
    if (!read) {
      this.remark.textContent = read === false ? t("app.too-large", { kb: largestFile / 1024 }) : t("editor.not-text", { name: file.name });
    } else if (await this.#mayReplace()) {
      this.write(read.text, false);
      this.remark.textContent = t("editor.opened", { name: file.name, encoding: read.encoding });
    }
  }

  /**
   * @param {boolean} edited
   * @param {number} delayMs
   */
  #changed(edited, delayMs) {
    const text = this.sheet.input.value;
    this.#edited = edited;
    remember("draft", { text, edited });
    this.sheet.underline([]);
    this.seating.withhold();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#check(text), delayMs);
  }

  /** @param {string} source */
  async #check(source) {
    /** @type {Check | string} */
    const check = source.trim() ? await persistently(() => post("check", { source })).catch(explain) : t("editor.empty");
    if (source !== this.sheet.input.value) return;
    this.board.classList.toggle("outdated", typeof check === "string" || !check.ok);
    if (typeof check === "string") {
      fill(this.findings, h("li", { class: "faulty" }, check));
      return;
    }
    const diagnostics = check.diagnostics ?? [];
    this.sheet.underline(diagnostics.filter(({ file }) => file === ownFile));
    fill(
      this.findings,
      check.ok && h("li", { class: "sound" }, t("editor.sound")),
      diagnostics.map((each) => this.#finding(each)),
    );
    if (check.info && check.view) fill(this.board, preview(check.info, check.view.pieces));
    if (check.ok && check.info && check.view) this.seating.offer({ source }, check.info, check.view);
  }

  /** @param {Diagnostic} diagnostic */
  #finding(diagnostic) {
    const { file, line, column, message, suggestion, warning } = diagnostic;
    const place =
      file === ownFile
        ? button(t("editor.line", { line }), () => this.sheet.select(diagnostic))
        : h("code", {}, `${file}:${line}:${column}`);
    return h(
      "li",
      { class: warning ? "warning" : "faulty" },
      place,
      h("span", { lang: "en" }, message, suggestion && h("small", {}, suggestion)),
    );
  }
}

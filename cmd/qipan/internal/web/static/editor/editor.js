/** @import { Diagnostic } from "qipan/core" */
/** @import { Outline } from "../../api.js" */
/** @import { Seating } from "../lobby/seating.js" */
/** @import { OwnRuleset } from "./rulesets.js" */
import { ask, confirmed } from "../dialog.js";
import { button, field, fill, h, input } from "../dom.js";
import { Latest, explain, patiently, post } from "../http.js";
import { t } from "../language.js";
import { shareable } from "../sharing.js";
import { differences, sheetButton } from "../sheet.js";
import { buildRule } from "./builder.js";
import { Fairness } from "./fairness.js";
import { onChangeElsewhere, ownRuleset, save, titledText } from "./rulesets.js";
import { linkTo } from "./shared.js";
import { Source } from "./source.js";
import { hasRule, withRule, withTest, withTitle, withoutTest } from "./toml.js";
import { Trial } from "./trial.js";

const typingPauseMs = 350;
/** What diagnostics call the posted text. */
const ownFile = "house.toml";

/** One ruleset being worked on. Its text is the one truth: the menus write into it, and the server says what it holds. */
export class Editor {
  #source = new Source();
  #title = input({ id: "title", maxlength: 60 }, (title) => this.#write(withTitle(this.ruleset.text, title), typingPauseMs));
  #rules = h("ul", { id: "sentences", class: "entries" });
  #tests = h("ul", { id: "tests", class: "entries" });
  #changes = h("div", { class: "stack" });
  #findings = h("ul", { class: "findings", "aria-live": "polite" });
  #add = button(t("editor.add-rule"), () => this.#build(), { id: "add-rule", class: "primary", disabled: true });
  #share = button(t("editor.share"), () => this.#shareIt(), { id: "share", disabled: true });
  #seating;
  #trial;
  #fairness;
  #latest;
  #leaving;
  #saved;
  /** @type {Outline | undefined} What the text held when it last compiled. */
  #outline;

  /**
   * @param {OwnRuleset} ruleset
   * @param {Seating} seating
   * @param {() => void} saved
   * @param {AbortSignal} leaving
   */
  constructor(ruleset, seating, saved, leaving) {
    this.ruleset = ruleset;
    this.#seating = seating;
    this.#saved = saved;
    this.#leaving = leaving;
    this.#latest = new Latest(leaving);
    this.#trial = new Trial((test) => this.#write(withTest(this.ruleset.text, test)), leaving);
    this.#fairness = new Fairness(leaving);
    this.#source.input.addEventListener("input", () => this.#write(this.#source.input.value, typingPauseMs));
    // A ruleset that is played is one of the user's own games, even if nothing was added to its ticks.
    seating.element.addEventListener("submit", () => this.#store());
    const follow = () => this.#show((this.ruleset = ownRuleset(ruleset.id) ?? this.ruleset).text, 0);
    onChangeElsewhere(ruleset.id, follow, leaving);
    const whole = sheetButton(() => post("sheet", { source: titledText(this.ruleset) }));
    const own = h(
      "section",
      { class: "card stack" },
      field(t("editor.title"), this.#title),
      this.#rules,
      this.#add,
      this.#changes,
      h("div", { class: "buttons" }, whole, this.#share),
    );
    const file = h("section", { class: "file stack" }, h("h2", {}, t("editor.source")), this.#source.element);
    this.elements = [
      h("div", { class: "desk" }, own, this.#findings, file),
      h("div", { class: "result" }, this.#trial.element, this.#tests, this.#fairness.element, h("div", { class: "card" }, seating.element)),
    ];
    this.#show(ruleset.text, 0);
  }

  #store() {
    save(this.ruleset);
    this.#saved();
  }

  /** @param {string} text */
  #write(text, delayMs = 0) {
    this.ruleset = { ...this.ruleset, text, changedAt: Date.now() };
    this.#store();
    this.#show(text, delayMs);
  }

  /**
   * @param {string} text
   * @param {number} delayMs
   */
  #show(text, delayMs) {
    const unwanted = this.#latest.next();
    if (this.#source.input.value !== text) this.#source.input.value = text;
    this.#source.underline([]);
    this.#seating.withhold();
    this.#fairness.offer();
    this.#share.disabled = true;
    setTimeout(() => unwanted.aborted || this.#check(text, unwanted), delayMs);
  }

  /**
   * @param {string} source
   * @param {AbortSignal} unwanted
   */
  async #check(source, unwanted) {
    /** @param {unknown} error */
    const complain = (error) => void fill(this.#findings, h("li", { class: "faulty" }, explain(error)));
    /** @type {Outline | undefined} */
    const outline = source.trim()
      ? await patiently(() => post("outline", { source }), unwanted, complain).catch(complain)
      : complain(t("editor.empty"));
    this.#add.disabled = !outline?.sheet;
    for (const part of [this.#trial.element, this.#changes]) part.classList.toggle("outdated", !outline?.sheet);
    if (!outline) return;
    const { check, sheet } = outline;
    this.#source.underline(check.diagnostics.filter(({ file }) => file === ownFile));
    fill(
      this.#findings,
      check.ok && h("li", { class: "sound" }, t("editor.sound")),
      check.diagnostics.map((each) => this.#finding(each)),
    );
    if (sheet) this.#describe(outline, sheet);
    if (!check.ok || !check.info || !check.view) return;
    const game = { rules: { source: titledText(this.ruleset) }, info: check.info, view: check.view };
    this.#share.disabled = false;
    this.#seating.offer({ key: this.ruleset.id, ...game });
    this.#trial.offer(game.rules, game.info);
    this.#fairness.offer({ ...game, parent: sheet?.parent });
  }

  /**
   * @param {Outline} outline
   * @param {NonNullable<Outline["sheet"]>} sheet
   */
  #describe(outline, sheet) {
    const { names, file } = (this.#outline = outline);
    const title = file && !file.title ? "" : sheet.title;
    if (document.activeElement !== this.#title) this.#title.value = title;
    if (this.ruleset.title !== title) {
      this.ruleset = { ...this.ruleset, title };
      if (ownRuleset(this.ruleset.id)?.text === this.ruleset.text) this.#store();
    }
    const own = (names?.rule ?? []).filter(({ name }) => file?.rules?.[name] && hasRule(this.ruleset.text, name));
    /** @type {(words: string, text: () => string, ...more: HTMLElement[]) => HTMLElement} */
    const entry = (words, text, ...more) => {
      const remove = async () => (await confirmed(t("editor.delete-sure", { title: words }), t("editor.delete"))) && this.#write(text());
      return h(
        "li",
        {},
        h("span", {}, words),
        h("div", { class: "buttons small" }, more, button(t("editor.delete"), remove, { class: "delete" })),
      );
    };
    fill(
      this.#rules,
      own.map(({ name, title: words }) =>
        entry(
          words,
          () => withRule(this.ruleset.text, name),
          button(t("editor.change"), () => this.#build(name), { class: "change" }),
        ),
      ),
    );
    fill(
      this.#tests,
      (file?.test ?? []).map(({ name }, n) => entry(t("editor.test", { name: name ?? n + 1 }), () => withoutTest(this.ruleset.text, n))),
    );
    fill(
      this.#changes,
      differences({ ...sheet, differences: sheet.differences.filter((line) => !own.some((rule) => rule.title === line)) }),
    );
  }

  /** @param {string} [name] */
  async #build(name) {
    try {
      const text = this.#outline && (await buildRule(() => this.ruleset.text, this.#outline, name, this.#leaving));
      if (text) this.#write(text);
    } catch (error) {
      fill(this.#findings, h("li", { class: "faulty" }, explain(error)));
    }
  }

  #shareIt() {
    this.#store();
    const link = linkTo(this.#outline?.page ?? "", titledText(this.ruleset));
    void ask(t("editor.share"), () => [h("p", { class: "muted" }, t("editor.share-help")), ...shareable(link, this.ruleset.title)]);
  }

  /** @param {Diagnostic} diagnostic */
  #finding(diagnostic) {
    const { file, line, column, message, suggestion, warning } = diagnostic;
    const place =
      file === ownFile
        ? button(t("editor.line", { line }), () => this.#source.select(diagnostic))
        : h("code", {}, `${file}:${line}:${column}`);
    return h("li", { class: warning ? "warning" : "faulty" }, place, h("span", {}, message, suggestion && h("small", {}, suggestion)));
  }
}

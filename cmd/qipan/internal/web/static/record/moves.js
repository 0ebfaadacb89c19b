/** @import { Frame } from "../../api.js" */
/** @import { Analysis } from "./analysis.js" */
/** @import { Study } from "./study.js" */
import { button, fill, form, h } from "../dom.js";
import { t } from "../language.js";
import { sideNamed } from "../naming.js";
import { pickOut } from "../stepping.js";

const signs = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** The moves of the present line, and a field in which to try another. */
export class Moves {
  #study;
  #analysis;
  #list = h("ol", { class: "move-list" });
  /** @type {unknown[]} What the list was made from. */
  #listed = [];

  /**
   * @param {Study} study
   * @param {Analysis} analysis
   */
  constructor(study, analysis) {
    this.#study = study;
    this.#analysis = analysis;
    const label = t("record.type");
    const input = h("input", { id: "typed-move", placeholder: label, "aria-label": label, autocomplete: "off", autocapitalize: "off", required: true });
    const submit = async () => (await study.play(input.value)) && (input.value = "");
    const entry = form({ class: "entry" }, submit, input, h("button", {}, t("moves.play")));
    this.element = h("section", { class: "moves card" }, h("h2", {}, t("moves.title")), this.#list, entry);
  }

  update() {
    const { frames, at, replay } = this.#study;
    this.element.hidden = !replay;
    const sources = [frames, this.#analysis.version];
    if (sources.some((source, n) => source !== this.#listed[n]))
      fill(
        this.#list,
        frames.slice(1).map((frame, n) => this.#item(frame, n + 1)),
      );
    this.#listed = sources;
    pickOut(this.#list, at - 1);
  }

  /**
   * @param {Frame} frame
   * @param {number} at
   */
  #item(frame, at) {
    const study = this.#study;
    const { ply, move, sentence, marks, comment, alternatives, view, event } = frame;
    const mistake = this.#analysis.of(frame)?.mistake;
    const label = [
      h("small", {}, move && String(ply)),
      h("span", { class: "swatch", "data-color": study.replay && sideNamed(study.replay.info, view.sides[(event?.seat ?? 0) - 1])?.color }),
      h("span", { class: "move" }, move || sentence, marks),
      mistake && h("b", { class: mistake, title: t(`analysis.${mistake}`) }, signs[mistake]),
      alternatives && h("i", { title: t("record.has-variations") }, t("record.sign-variations")),
      comment && h("i", { title: t("record.has-comment") }, t("record.sign-comment")),
    ];
    return h(
      "li",
      { class: study.trying && at > study.line.leave && "tried" },
      button(label, () => study.go(at), { title: sentence, tabindex: -1 }),
    );
  }
}

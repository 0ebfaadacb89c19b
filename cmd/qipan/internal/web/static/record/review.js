/** @import { Judgement } from "../../api.js" */
/** @import { Analysis } from "./analysis.js" */
/** @import { Study } from "./study.js" */
import { button, fill, h, refresh, svg } from "../dom.js";
import { t, tOr } from "../language.js";
import { lastIndexWhere, lastOf } from "../lists.js";
import { sideTitle } from "../naming.js";

const [width, height] = [320, 72];

/** Shows the analysis: what the last move gave away, the best one now, and a chart of the whole line. */
export class Review {
  #study;
  #analysis;
  #analysts = h("select", { id: "analyst", "aria-label": t("analysis.analyst") });
  #offered = "";
  #switch;
  #words = h("div", { id: "judgement" });
  #chart = svg("svg", { id: "chart", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": t("analysis.chart") });

  /**
   * @param {Study} study
   * @param {Analysis} analysis
   */
  constructor(study, analysis) {
    this.#study = study;
    this.#analysis = analysis;
    this.#switch = button(t("analysis.title"), () => analysis.choose(analysis.analyst ? "" : this.#analysts.value), { id: "analyse" });
    this.#analysts.addEventListener("change", () => analysis.choose(this.#analysts.value));
    this.#chart.addEventListener("click", ({ clientX }) => {
      const box = this.#chart.getBoundingClientRect();
      const ply = Math.round(((clientX - box.left) / box.width) * this.#lastPly);
      study.go(lastIndexWhere(study.frames, (frame) => frame.ply <= ply));
    });
    this.element = h(
      "section",
      { class: "review card" },
      h("div", { class: "buttons small" }, this.#switch, this.#analysts),
      this.#words,
      this.#chart,
    );
  }

  get #lastPly() {
    return Math.max(lastOf(this.#study.frames)?.ply ?? 0, 1);
  }

  update() {
    const { analyst, failure, missing, plies } = this.#analysis;
    const names = this.#study.replay?.analysts ?? [];
    this.element.hidden = names.length === 0;
    if (this.#offered !== names.join()) {
      const choices = names.map((name) => h("option", { value: name }, tOr(`bot.${name}`, name)));
      fill(this.#analysts, choices).value = analyst || "normal";
      this.#offered = names.join();
    }
    this.#switch.ariaPressed = String(Boolean(analyst));
    this.element.setAttribute("aria-busy", String(Boolean(missing)));
    refresh(
      this.#words,
      this.#sentences(),
      failure && h("p", { class: "fault" }, failure),
      missing !== undefined &&
        h("p", { class: "muted" }, t("analysis.working", { done: Math.min(plies.size, this.#lastPly), plies: this.#lastPly })),
    );
    this.#chart.toggleAttribute("hidden", !analyst || this.#study.frames.length < 2);
    fill(this.#chart, this.#drawing());
  }

  #sentences() {
    const { frame, replay } = this.#study;
    const [last, next] = [frame && this.#analysis.of(frame), this.#analysis.next];
    /** @param {Judgement} ply */
    const best = (ply) => ply.bestWritten?.[this.#study.replay?.notation ?? ""] ?? ply.best;
    /** @param {Judgement} ply */
    const mover = ({ seat }) => (replay && sideTitle(replay.info, frame.view.sides[seat - 1])) || t("analysis.seat", { seat });
    return [
      last?.mistake &&
        h(
          "p",
          { class: last.mistake },
          t("analysis.gave-away", { move: frame.move ?? "", kind: t(`analysis.${last.mistake}`), best: best(last) }),
        ),
      next?.best && h("p", { id: "best" }, t("analysis.best", { who: mover(next), best: best(next) }), " ", h("b", {}, scoreOf(next))),
    ];
  }

  /** The first seat is ahead above the middle. */
  #drawing() {
    /** @param {number} ply */
    const x = (ply) => 4 + (ply / this.#lastPly) * (width - 8);
    const y = (balance = 0) => height / 2 - balance * (height / 2 - 4);
    const played = [...this.#analysis.plies.values()]
      .filter((ply) => ply.played && ply.balance !== undefined)
      .sort((a, b) => a.ply - b.ply);
    const [first, last, now] = [played[0]?.ply ?? 1, lastOf(played)?.ply ?? 0, x(this.#study.frame?.ply ?? 0)];
    const points = [[x(first - 1), y()], ...played.map(({ ply, balance }) => [x(ply), y(balance)]), [x(last), y()]];
    return [
      svg("polygon", { points: points.join(" ") }),
      svg("line", { x1: 0, x2: width, y1: y(), y2: y() }),
      svg("line", { class: "now", x1: now, x2: now, y1: 0, y2: height }),
      ...played.flatMap(({ ply, balance, mistake }) =>
        mistake ? [svg("circle", { class: mistake, cx: x(ply), cy: y(balance), r: 3 })] : [],
      ),
    ];
  }
}

/** @param {Judgement} ply */
function scoreOf({ score, mate }) {
  if (mate) return t(mate > 0 ? "analysis.wins-in" : "analysis.loses-in", { moves: Math.abs(mate) });
  return score === null ? "" : `${score < 0 ? "−" : "+"}${(Math.abs(score) / 100).toFixed(2)}`;
}

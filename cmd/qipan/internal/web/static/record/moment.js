/** @import { Stage } from "./stage.js" */
/** @import { Study } from "./study.js" */
import { button, h, refresh } from "../dom.js";
import { capital, say, t, tOr } from "../language.js";
import { actionReader } from "../match/actions.js";
import { byColours, sideTitle } from "../naming.js";
import { steppers } from "../stepping.js";

/** What is said of the position on the board, and the ways on from it. */
export class Moment {
  #study;
  #steppers = h("div", { class: "steppers" });
  #notice = h("p", { id: "notice", role: "alert" });
  #story = h("div", { id: "story", role: "status" });
  #ways = h("div", { id: "ways", class: "buttons small" });
  #turn;

  /**
   * @param {Study} study
   * @param {Stage} stage
   */
  constructor(study, stage) {
    this.#study = study;
    this.#turn = button("⇅", () => stage.turn(), { id: "turn", title: t("about.turn"), "aria-label": t("about.turn") });
    this.element = h(
      "section",
      { class: "moment card" },
      h("div", { class: "controls" }, this.#steppers, this.#turn),
      this.#notice,
      this.#ways,
      this.#story,
    );
  }

  update() {
    const study = this.#study;
    const { at, frames, notice } = study;
    const atEnd = at >= frames.length - 1;
    refresh(
      this.#steppers,
      steppers((plies) => study.go(study.at + plies), at === 0, atEnd),
    );
    refresh(this.#notice, notice.text);
    if (!study.replay) return;
    const { sentence, marks, comment, view } = study.frame;
    const { info } = study.replay;
    const scores = view.scores?.map((score, n) => `${sideTitle(info, view.sides[n])} ${t("seat.score", { score })}`);
    refresh(
      this.#story,
      sentence && h("p", { class: "name" }, byColours(info, sentence), marks && ` ${marks}`),
      scores && h("p", { class: "muted" }, scores.join(t("app.list"))),
      view.status && Boolean(info.board.points?.length) && h("p", { class: "muted" }, capital(say(view.status))),
      comment && h("p", { class: "comment" }, comment),
      atEnd && study.ending && h("p", { id: "ending", class: "name" }, byColours(info, study.ending)),
      atEnd && study.replay.more && !study.trying && h("p", { class: "fault" }, t("record.cut")),
      at === 0 && !comment && h("p", { class: "muted" }, t("record.help")),
    );
    refresh(this.#ways, this.#variations(), this.#offBoard(), this.#waysBack());
  }

  /** The file's other moves in place of the one that was just played. */
  #variations() {
    const study = this.#study;
    if (study.trying && study.at > study.line.leave) return [];
    return (study.frame.alternatives ?? []).map((move, index) =>
      button(t("record.variation", { move }), () => study.branch(study.at, index), { id: `variation-${index}` }),
    );
  }

  /** The actions that no tap on the board can give, such as passing. */
  #offBoard() {
    const study = this.#study;
    const actions = study.replay ? study.frame.view.legal.map(actionReader(study.replay.info)) : [];
    return actions
      .filter(({ to }) => !to)
      .map(({ text }) => button(tOr(`action.${text}`, text, { count: study.frame.view.pile ?? 0 }), () => study.play(text)));
  }

  #waysBack() {
    const study = this.#study;
    const toMainLine = () => study.open({ ...study.line, branches: [] }, Math.min(study.at, study.line.branches[0]));
    if (study.trying) return button(t("record.stop-trying"), () => study.giveUpTrying(), { id: "stop-trying", class: "primary" });
    return study.line.branches.length > 0 && button(t("record.main-line"), toMainLine, { id: "main-line", class: "primary" });
  }
}

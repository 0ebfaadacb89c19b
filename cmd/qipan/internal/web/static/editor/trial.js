// The board on which an author tries rules, moving every side, and keeps what was played as a test.
/** @import { Info, View } from "qipan/core" */
/** @import { Judged, Rules } from "../../api.js" */
/** @import { Light } from "../board/board.js" */
/** @import { Table } from "./toml.js" */
import { Playable } from "../board/playable.js";
import { ask } from "../dialog.js";
import { button, field, fill, form, h, refresh } from "../dom.js";
import { Latest, explain, patiently, post } from "../http.js";
import { language, say, t, tOr } from "../language.js";
import { lastOf } from "../lists.js";
import { arrange } from "../lobby/arrange.js";
import { actionReader } from "../match/actions.js";
import { held } from "../match/held.js";
import { Picker, everySide } from "../match/picker.js";
import { byColours, sideTitle } from "../naming.js";

export class Trial {
  #stage = h("div", { class: "showcase" });
  #held = h("section", { class: "held" });
  #status = h("div", { id: "trial-status", role: "status" });
  #buttons = h("div", { class: "buttons small steady" });
  #actions = h("div", { class: "buttons small" });
  element = h(
    "section",
    { class: "trial card stack", hidden: true },
    h("h2", {}, t("trial.title")),
    this.#status,
    this.#stage,
    this.#held,
    this.#buttons,
    this.#actions,
  );
  #latest;
  #keep;
  /** @type {{ rules: Rules, info: Info, board: Playable, picker: Picker } | undefined} */
  #game;
  /** @type {string | undefined} */
  #position;
  /** The actions so far. A set-up counts as "random" for each seat. */
  #moves = /** @type {string[]} */ ([]);
  /** @type {Judged | undefined} With a refusal, the action after the moves is the refused one. */
  #judged;
  #refused = "";
  #notice = "";
  /** @type {(fresh: unknown[]) => void} */
  #tellPicker = () => {};

  /**
   * @param {(test: Table) => void} keep
   * @param {AbortSignal} leaving
   */
  constructor(keep, leaving) {
    this.#keep = keep;
    this.#latest = new Latest(leaving);
  }

  get view() {
    return /** @type {View} */ (this.#judged?.view);
  }

  /**
   * Plays the same moves again under rules that have changed, as far as they still allow.
   * @param {Rules} rules
   * @param {Info} info
   */
  offer(rules, info) {
    const picker = new Picker(this.#mover(info));
    this.#game = { rules, info, picker, board: new Playable(info, 0, picker) };
    void this.#judge(this.#refused ? [...this.#moves, this.#refused] : this.#moves);
  }

  /**
   * @param {Info} info
   * @returns {import("../match/picker.js").Mover}
   */
  #mover(info) {
    return everySide(info, () => this.view, {
      tell: (text) => this.#show(text),
      play: (action) => this.#judge([...this.#moves, action]),
      watch: (listener) => (this.#tellPicker = listener),
    });
  }

  /**
   * @param {string[]} moves
   * @returns {Promise<void>}
   */
  async #judge(moves) {
    const request = { ...this.#game?.rules, position: this.#position, moves, language };
    try {
      /** @type {Judged} */
      const judged = await patiently(
        () => post("judge", request),
        this.#latest.next(),
        (error) => this.#show(explain(error)),
      );
      if (judged.view.phase === "setup" && !moves[judged.plies]) return await this.#judge([...moves, "random"]);
      [this.#judged, this.#moves, this.#refused] = [judged, moves.slice(0, judged.plies), moves[judged.plies] ?? ""];
      this.#tellPicker([judged]);
      return this.#show("");
    } catch (error) {
      if (!this.#position) return this.#show(explain(error));
      this.#position = undefined; // It was made for another board.
      return this.#judge([]);
    }
  }

  /** @param {string} notice */
  #show(notice) {
    const [game, judged] = [this.#game, this.#judged];
    if (!game || !judged) return;
    const { info, board, picker } = game;
    const { view, points = [] } = judged;
    const last = actionReader(info)(lastOf(this.#moves) ?? "");
    /** @type {(light: Light, names: (string | undefined)[]) => [string | undefined, Light][]} */
    const lit = (light, names) => names.map((point) => [point, light]);
    this.#notice = notice;
    this.element.hidden = false;
    if (board.element.parentNode !== this.#stage) fill(this.#stage, board.element);
    board.show({ pieces: view.pieces, lights: [...lit("last", [last.from, last.to]), ...picker.lights(), ...lit("fault", points)] });
    refresh(this.#held, held(info, view, picker));
    refresh(this.#status, this.#statusLines(info, judged));
    refresh(
      this.#actions,
      picker.offBoard.map((text) =>
        button(tOr(`action.${text}`, text, { count: view.pile ?? 0 }), () => this.#judge([...this.#moves, text]), { "data-action": text }),
      ),
    );
    const played = this.#moves.some((move) => move !== "random") || Boolean(this.#refused);
    refresh(
      this.#buttons,
      button(t("trial.back"), () => this.#judge(this.#refused ? this.#moves : this.#moves.slice(0, -1)), {
        id: "trial-back",
        disabled: !played,
      }),
      button(t("trial.restart"), () => this.#begin(played ? this.#position : undefined), {
        id: "trial-restart",
        disabled: !played && !this.#position,
      }),
      button(t("position.arrange"), () => this.#arrange(), { id: "trial-arrange" }),
      button(t("trial.keep"), () => this.#keepAsTest(), { id: "trial-keep", disabled: !played }),
    );
  }

  /**
   * @param {Info} info
   * @param {Judged} judged
   */
  #statusLines(info, { view, message, result }) {
    const [seat] = view.turn;
    const turn = seat && t("status.their-move", { names: sideTitle(info, view.sides[seat - 1]) || t("seat.numbered", { seat }) });
    return [
      h("p", { class: this.#refused && "fault" }, this.#notice || (result === "ongoing" ? turn || "" : byColours(info, message))),
      h(
        "p",
        { class: "muted" },
        byColours(info, say(view.status)) || (this.#moves.length === 0 && t(info.hidden ? "trial.help-hidden" : "trial.help")),
      ),
    ];
  }

  /** @param {string | undefined} position */
  #begin(position) {
    this.#position = position;
    return this.#judge([]);
  }

  async #arrange() {
    const position = this.#game && (await arrange(this.#game, this.view.position).catch((error) => this.#show(explain(error))));
    if (position) await this.#begin(position);
  }

  async #keepAsTest() {
    if (!this.#judged) return;
    const { result, reason, position, message } = this.#judged;
    const expect = this.#refused ? { result, reason } : { position, result: result === "ongoing" ? undefined : result };
    const moves = [...this.#moves, this.#refused].join(" ").trim();
    const name = h("input", { id: "test-name", value: message || t("trial.name"), required: true, maxlength: 200 });
    const named = await ask(t("trial.keep"), (answer) =>
      form(
        {},
        () => answer(name.value),
        h("p", { class: "muted" }, t(this.#refused ? "trial.keep-refusal" : "trial.keep-line")),
        field(t("builder.name"), name),
        h("button", { id: "test-done", class: "primary" }, t("builder.done")),
      ),
    );
    if (named) this.#keep({ name: String(named), position: this.#position, moves, expect });
  }
}

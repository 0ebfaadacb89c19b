/** @import { Event } from "qipan/core" */
/** @import { Table } from "./page.js" */
import { wasReplaced } from "../changes.js";
import { button, fill, form, h, refresh } from "../dom.js";
import { t } from "../language.js";
import { glyphOf, sideNamed } from "../naming.js";
import { pickOut } from "../stepping.js";
import { actionTitle } from "./actions.js";
import { lineOf, setupLength } from "./history.js";

/** The list of moves, the buttons that replay them, and a field in which to type the next. */
export class Moves {
  #table;
  #list = h("ol", { class: "move-list" });
  #steppers = h("div", { class: "steppers" });
  #entry;
  /** @type {Event[]} */
  #listed = [];

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    const input = h("input", {
      id: "typed-move",
      placeholder: t("moves.type"),
      "aria-label": t("moves.type"),
      autocomplete: "off",
      autocapitalize: "off",
      required: true,
    });
    const submit = async () => (await (table.setup.active ? table.setup : table.session).play(input.value)) && (input.value = "");
    this.#entry = form({ class: "entry" }, submit, input, h("button", {}, t("moves.play")));
    this.element = h(
      "section",
      { class: "moves card" },
      h("header", {}, h("h2", {}, t("moves.title")), this.#steppers),
      this.#list,
      this.#entry,
    );
  }

  update() {
    const { session, replay } = this.#table;
    const line = lineOf(replay.events);
    const played = line.slice(setupLength(session.info, line));
    const kept = this.#listed.every((event, n) => event === played[n]) ? this.#listed.length : 0;
    if (kept === 0) fill(this.#list);
    this.#list.append(...played.slice(kept).map((event, n) => this.#item(event, kept + n + 1)));
    this.#listed = played;
    pickOut(
      this.#list,
      played.findIndex(({ ply }) => ply === replay.view.ply),
    );
    refresh(this.#steppers, replay.buttons());
    this.#entry.hidden = !session.playing && !this.#table.setup.active;
  }

  /**
   * @param {Event} event
   * @param {number} number
   */
  #item(event, number) {
    const { session, replay } = this.#table;
    const { info, view } = session;
    const { move, sentence: story } = replay.telling(event);
    const shown = event.type === "flip" || event.type === "take" ? event.piece : undefined;
    const fight = event.fight && !(wasReplaced(event) && event.fight === "nobody") && t(`sign.${event.fight}`);
    const label = [
      h("small", {}, String(number)),
      h("span", { class: "swatch", "data-color": sideNamed(info, view.sides[(event.seat ?? 0) - 1])?.color }),
      actionTitle(move ?? ""),
      h(
        "b",
        { "data-color": sideNamed(info, (shown ?? event.target)?.side)?.color },
        fight,
        (shown || event.fight === "defender") && glyphOf(info, shown ?? event.target ?? {}),
      ),
    ];
    return h(
      "li",
      {},
      button(label, () => replay.go(event.ply), { title: story, "aria-label": `${number}. ${story}`, tabindex: -1 }),
    );
  }
}

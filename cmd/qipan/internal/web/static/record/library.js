/** @import { Heading, RecordList, Summary } from "../../api.js" */
/** @import { Study } from "./study.js" */
import { button, fill, form, h } from "../dom.js";
import { t } from "../language.js";
import { pickOut } from "../stepping.js";
import { mainLine } from "./study.js";

/** @param {Heading} heading */
export const playersOf = ({ players }) => players?.map((name) => name || "?").join(" – ") ?? "";

/** @param {Heading} heading */
export const occasionOf = ({ event, round, date }) => [event, round && t("record.round", { round }), date].filter(Boolean).join(" · ");

/** The games of a file that has several: a list that can be searched, and buttons that step through it. */
export class Library {
  #study;
  #found;
  #search = "";
  /** The game last asked for. One that cannot be shown is not the study's, but must still be stepped past. */
  #asked = 0;
  #list = h("ol", { class: "record-list" });
  #count = h("h2", { role: "status" });
  #more = button(t("record.more"), () => this.#fetch(this.#search, this.#found.games), { id: "more-games" });

  /**
   * @param {Study} study
   * @param {RecordList} found
   */
  constructor(study, found) {
    this.#study = study;
    this.#found = found;
    const input = h("input", {
      id: "search",
      type: "search",
      maxlength: 200,
      placeholder: t("record.search-help"),
      "aria-label": t("record.search"),
    });
    const search = form({ class: "entry" }, () => this.#fetch(input.value, []), input, h("button", { id: "find" }, t("record.search")));
    const steps = h(
      "div",
      { class: "buttons small" },
      button(t("record.previous"), () => this.#step(-1), { id: "previous-game" }),
      button(t("record.next"), () => this.#step(1), { id: "next-game" }),
    );
    this.element = h(
      "section",
      { class: "library card", hidden: found.total < 2 },
      h("header", {}, this.#count, steps),
      search,
      this.#list,
      this.#more,
    );
    this.#show();
  }

  update() {
    pickOut(
      this.#list,
      this.#found.games.findIndex(({ game }) => game === this.#study.line.game),
    );
  }

  /**
   * @param {string} search
   * @param {Summary[]} known
   */
  async #fetch(search, known) {
    try {
      /** @type {RecordList} */
      const found = await this.#study.file.ask("records", { search, skip: known.length });
      [this.#search, this.#found] = [search, { ...found, games: [...known, ...found.games] }];
      this.#show();
    } catch (error) {
      this.#study.complain(error);
    }
  }

  /** @param {number} way */
  async #step(way) {
    const present = this.#asked || this.#study.line.game;
    const beyond = () => (way > 0 ? this.#found.games : this.#found.games.slice().reverse()).find(({ game }) => (game - present) * way > 0);
    if (way > 0 && !beyond() && !this.#more.hidden) await this.#fetch(this.#search, this.#found.games);
    const next = beyond();
    if (next) await this.#open(next.game);
    else this.#study.tell(t("record.no-more"));
  }

  /** @param {number} game */
  #open(game) {
    this.#asked = game;
    return this.#study.open(mainLine(game));
  }

  #show() {
    const { games, found, total } = this.#found;
    fill(this.#count, t("record.found", { found, total }));
    fill(
      this.#list,
      games.map((summary) => this.#item(summary)),
    );
    this.#more.hidden = games.length >= found;
    this.update();
  }

  /** @param {Summary} summary */
  #item(summary) {
    const { game, title, plies, result, damaged } = summary;
    const details = [
      playersOf(summary) && title !== summary.event && title,
      occasionOf(summary),
      t("record.plies", { plies }),
      damaged && t("record.damaged"),
    ];
    const label = [
      h("small", {}, String(game)),
      h(
        "span",
        { class: "who" },
        h("span", {}, playersOf(summary) || title || t("record.game", { game })),
        h("small", {}, details.filter(Boolean).join(" · ")),
      ),
      result && h("small", {}, result),
    ];
    const open = async () => {
      await this.#open(game);
      scrollTo(0, 0);
    };
    return h("li", {}, button(label, open, { "data-game": game }));
  }
}

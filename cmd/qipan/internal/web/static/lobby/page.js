// The first page: pick a game, tick house rules, and seat the players.
/** @import { Catalogue, Check, GamePage } from "../../api.js" */
import { preview } from "../board/board.js";
import { fill, h } from "../dom.js";
import { explain, get, persistently, post } from "../http.js";
import { language, say, t } from "../language.js";
import { addressOf, heldSeats } from "../seats.js";
import { recall, remember } from "../storage.js";
import { Seating } from "./seating.js";
import { byFamily, shelf } from "./shelf.js";

const recentShown = 5;

/** @type {import("../main.js").Page} */
export async function lobbyPage(params) {
  /** @type {Catalogue} */
  const { games, bots } = await persistently(() => get("games"));
  const wanted = params.get("game") ?? recall("game", "");
  const { name } = games.find((game) => game.name === wanted) ?? byFamily(games)[0].games[0];
  const choice = new Choice(new Seating(bots, t("lobby.start")), games);
  await choice.pick(name);
  return h(
    "main",
    { class: "lobby" },
    shelf(games, name, (picked) => choice.pick(picked)),
    choice.showcase,
    h("div", { class: "options" }, h("section", { class: "card" }, choice.seating.element), choice.houseRules, recentMatches()),
  );
}

/** The game that is picked, with its house rules. */
class Choice {
  showcase = h("section", { class: "showcase" });
  houseRules = h("section", { class: "card house-rules" });
  #fault = h("p", { class: "fault", role: "alert" });
  /** Counts requests, so that a slow answer cannot replace a later one. */
  #asked = 0;
  #games;

  /**
   * @param {Seating} seating
   * @param {Catalogue["games"]} games
   */
  constructor(seating, games) {
    this.#games = games;
    this.seating = seating;
  }

  /** @param {string} name */
  async pick(name) {
    /** @type {GamePage | undefined} */
    const game = await this.#latest(() => get(`games/${encodeURIComponent(name)}`));
    if (!game) return;
    remember("game", name);
    const boxes = (game.mixins ?? []).map((mixin) => ({
      mixin,
      box: h("input", { type: "checkbox", value: mixin.name, checked: mixin.on }),
    }));
    /** @param {boolean} on */
    const switched = (on) => boxes.filter(({ mixin, box }) => box.checked === on && mixin.on !== on).map(({ mixin }) => mixin.name);
    const labels = boxes.map(({ mixin, box }) =>
      h("label", {}, box, h("span", {}, say(mixin.title) || mixin.name, h("small", {}, say(mixin.summary)))),
    );
    const list = h("div", { class: "switches" }, labels);
    list.addEventListener("change", () => this.#change({ ruleset: name, with: switched(true), without: switched(false) }, game));
    const edit = game.source ? h("a", { href: `#${new URLSearchParams({ editor: name })}` }, t("lobby.edit")) : undefined;
    fill(this.houseRules, h("header", {}, h("h2", {}, t("lobby.house-rules")), edit), this.#fault, list);
    this.houseRules.hidden = !edit && boxes.length === 0;
    this.#show({ ruleset: name }, game, game);
  }

  /**
   * @param {import("../../api.js").Rules} rules
   * @param {GamePage} game
   */
  async #change(rules, game) {
    /** @type {Check | undefined} */
    const check = await this.#latest(() => post("check", rules));
    if (check?.info && check.view) this.#show(rules, game, { info: check.info, view: check.view });
    else if (check) this.#fault.textContent = t("lobby.clash", { why: check.diagnostics[0]?.message });
  }

  /** @param {() => Promise<any>} request */
  async #latest(request) {
    const asked = ++this.#asked;
    this.seating.withhold();
    this.#fault.textContent = "";
    try {
      const answer = await persistently(request);
      return asked === this.#asked ? answer : undefined;
    } catch (error) {
      if (asked === this.#asked) fill(this.showcase, h("p", { class: "fault", role: "alert" }, explain(error)));
      return undefined;
    }
  }

  /**
   * @param {import("../../api.js").Rules} rules
   * @param {GamePage} game
   * @param {Pick<GamePage, "info" | "view">} changed
   */
  #show(rules, game, { info, view }) {
    fill(this.showcase, h("h1", {}, say(game.info.title)), h("p", { class: "muted" }, say(game.info.summary)), preview(info, view.pieces));
    const changed = Boolean(rules.with?.length || rules.without?.length); // An engine knows no house rules.
    this.seating.offer(rules, info, view, changed ? [] : this.#games.find(({ name }) => name === rules.ruleset)?.engines);
  }
}

function recentMatches() {
  const when = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  const items = heldSeats()
    .slice(0, recentShown)
    .map((held) =>
      h("li", {}, h("a", { href: addressOf(held) }, say(held.title)), h("small", { class: "muted" }, when.format(held.joinedAt))),
    );
  return items.length > 0 && h("section", { class: "card recent" }, h("h2", {}, t("lobby.recent")), h("ul", {}, items));
}

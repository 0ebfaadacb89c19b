/** @import { Info, View } from "qipan/core" */
/** @import { Catalogue, Check, GamePage, Outline, Rules } from "../../api.js" */
/** @import { Seating } from "./seating.js" */
import { preview } from "../board/board.js";
import { fill, h } from "../dom.js";
import { ownRuleset, titledText } from "../editor/rulesets.js";
import { Latest, explain, get, patiently, post } from "../http.js";
import { say, t } from "../language.js";
import { lastOf } from "../lists.js";
import { differences, sheetButton } from "../sheet.js";
import { recall, remember } from "../storage.js";
import { Switches, mixinTitle } from "./switches.js";

const ownPrefix = "own:";

/**
 * What the list of games calls one of the user's own rulesets.
 * @param {string} id
 */
export const ownName = (id) => ownPrefix + id;

/** The game that is picked, with its house rules. */
export class Choice {
  #heading = h("header");
  #board = h("div");
  showcase = h("section", { class: "showcase" }, this.#heading, this.#board);
  houseRules = h("section", { class: "card house-rules" });
  #edit = h("a", { id: "edit" });
  #changes = h("div");
  #games;
  #latest;
  #name = "";
  /** @type {GamePage | undefined} */
  #game;
  /** @type {Switches | undefined} */
  #switches;
  /** The mixins that are the other way than the game has them, in the order in which they were ticked. */
  #switched = /** @type {string[]} */ ([]);

  /**
   * @param {Seating} seating
   * @param {Catalogue["games"]} games
   * @param {AbortSignal} leaving
   */
  constructor(seating, games, leaving) {
    this.#games = games;
    this.#latest = new Latest(leaving);
    this.seating = seating;
    seating.start.onView = (/** @type {Info} */ info, /** @type {View} */ view) => fill(this.#board, preview(info, view));
  }

  get #own() {
    return this.#name.startsWith(ownPrefix) ? ownRuleset(this.#name.slice(ownPrefix.length)) : undefined;
  }

  /** @param {string} name */
  async pick(name) {
    this.#name = name;
    remember("game", name);
    this.#game = this.#switches = undefined;
    this.houseRules.hidden = true;
    if (!this.#own) this.#game = await this.#ask(() => get(`games/${encodeURIComponent(name)}`));
    const mixins = this.#game?.mixins ?? [];
    this.#switched = recall(`ticks.${name}`, /** @type {string[]} */ ([])).filter((ticked) =>
      mixins.some((mixin) => mixin.name === ticked),
    );
    this.#switches = new Switches(mixins, this.#switched, (mixin) => this.#toggle(mixin));
    this.#edit.textContent = t(this.#own ? "lobby.edit-own" : "lobby.edit");
    const whole = sheetButton(() => post("sheet", this.#rules()));
    fill(this.houseRules, h("header", {}, h("h2", {}, t("lobby.house-rules")), this.#edit), this.#switches.element, this.#changes, whole);
    this.houseRules.hidden = !this.#own && !this.#game?.source;
    if (this.#own || this.#game) await this.#check();
  }

  /** @param {string} mixin */
  #toggle(mixin) {
    this.#switched = this.#switched.includes(mixin) ? this.#switched.filter((each) => each !== mixin) : [...this.#switched, mixin];
    remember(`ticks.${this.#name}`, this.#switched);
    void this.#check();
  }

  /** @param {string[]} names */
  #mixins(names) {
    return names.flatMap((name) => this.#game?.mixins.filter((mixin) => mixin.name === name) ?? []);
  }

  /** @returns {Rules} */
  #rules(switched = this.#switched) {
    /** @param {boolean} on */
    const named = (on) => this.#mixins(switched).flatMap((mixin) => (mixin.on === on ? [mixin.name] : []));
    return this.#own ? { source: titledText(this.#own) } : { ruleset: this.#name, with: named(false), without: named(true) };
  }

  async #check() {
    const [own, game, rules] = [this.#own, this.#game, this.#rules()];
    const carried = { editor: this.#name, with: String(rules.with), without: String(rules.without) };
    this.#edit.href = `#${new URLSearchParams(own ? { editor: "", own: own.id } : carried)}`;
    this.#switches?.blame();
    if (game && this.#switched.length === 0) {
      this.#latest.next();
      fill(this.#changes);
      return this.#show(say(game.info.title), say(game.info.summary), game);
    }
    /** @type {Partial<Outline>} */
    const { check, sheet } = (await this.#ask(() => post("outline", rules))) ?? {};
    fill(this.#changes, sheet && differences(sheet));
    if (check?.info && check.view && sheet) return this.#show(sheet.title, sheet.summary, { info: check.info, view: check.view });
    if (check && own) this.seating.withhold(t("lobby.own-faulty"));
    else if (check) await this.#blame();
    return undefined;
  }

  /** Finds the ticks that do not go together, by trying them in pairs, the latest first. */
  async #blame() {
    const ticks = this.#mixins(this.#switched).reverse();
    const pairs = ticks.flatMap((mixin, n) => [[mixin], ...ticks.slice(n + 1).map((other) => [mixin, other])]);
    let [blamed, why] = [lastOf(this.#switched), t("lobby.clash-all", { first: mixinTitle(ticks[0]) })];
    for (const pair of pairs) {
      /** @type {Check | undefined} */
      const check = await this.#ask(() => post("check", this.#rules(pair.map(({ name }) => name))));
      if (check?.ok) continue;
      const [first, second] = pair.map(mixinTitle);
      [blamed, why] = [pair[0].name, second ? t("lobby.clash", { first, second }) : t("lobby.clash-alone", { first })];
      break;
    }
    this.#switches?.blame(blamed, why);
    this.seating.withhold(why);
  }

  /**
   * The answer comes when the network allows, and never once something else has been asked.
   * @param {() => Promise<any>} request
   */
  #ask(request) {
    /** @param {unknown} error */
    const complain = (error) => this.seating.withhold(explain(error));
    this.seating.withhold();
    return patiently(request, this.#latest.next(), complain).catch(complain);
  }

  /**
   * @param {string} title
   * @param {string | undefined} summary
   * @param {Pick<GamePage, "info" | "view">} game
   */
  #show(title, summary, { info, view }) {
    const ticks = this.#mixins(this.#switched);
    const ticked = ticks.map((mixin) => (mixin.on ? t("lobby.without", { rule: mixinTitle(mixin) }) : mixinTitle(mixin)));
    fill(this.#heading, h("h1", {}, title), h("p", { class: "muted" }, summary || ticked.join(t("app.list"))));
    this.seating.offer({
      key: this.#name,
      rules: this.#rules(),
      info,
      view,
      engines: ticks.length > 0 ? [] : this.#games.find(({ name }) => name === this.#name)?.engines, // An engine knows no house rules.
      startRules: ticks.filter(({ topic, on }) => topic === "start" && !on).map(mixinTitle),
    });
  }
}

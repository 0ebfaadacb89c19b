// Asks the server to have bots play a ruleset, and says what came of it.
/** @import { Info, View } from "qipan/core" */
/** @import { Balance, Rules } from "../../api.js" */
import { button, fill, h } from "../dom.js";
import { Latest, explain, patiently, post } from "../http.js";
import { say, t } from "../language.js";
import { sideNamed, sideTitle } from "../naming.js";

/** Fewer decided games than this say nothing. */
const fewestDecided = 20;
/** How many standard deviations from an even share of the wins count as a lead: 95% confidence. */
const telling = 1.96;

/** The server plays for a few seconds at a time, and a press asks it again until there are enough games. */
const roundsAPress = 3;
const enoughGames = 200;

export class Fairness {
  #result = h("div", { id: "fairness", class: "stack", role: "status" });
  #button = button(t("fair.ask"), () => this.#ask(), { id: "ask-fair", disabled: true });
  element = h("section", { class: "card stack" }, this.#button, this.#result);
  #latest;
  /** @type {{ rules: Rules, info: Info, view: View, parent?: string } | undefined} */
  #game;
  /** @type {{ rules: Balance, parent?: Balance }[]} */
  #rounds = [];

  /** @param {AbortSignal} leaving */
  constructor(leaving) {
    this.#latest = new Latest(leaving);
  }

  /** @param {{ rules: Rules, info: Info, view: View, parent?: string }} [game] Without one the rules are faulty. */
  offer(game) {
    this.#latest.next();
    [this.#game, this.#rounds] = [game, []];
    this.#button.disabled = !game;
    this.#button.textContent = t("fair.ask");
    fill(this.#result);
  }

  async #ask() {
    const game = this.#game;
    if (!game) return;
    /** @param {unknown} error */
    const complain = (error) => fill(this.#result, h("p", { class: "fault" }, explain(error)));
    this.#button.disabled = true;
    this.#button.textContent = t("fair.playing");
    try {
      for (let round = 0, games = 0; round < roundsAPress && games < enoughGames; round++) {
        const played = await patiently(() => post("balance", { ...game.rules, seed: this.#rounds.length }), this.#latest.next(), complain);
        games += played.rules.games;
        this.#rounds.push(played);
        this.#show(game);
      }
    } catch (error) {
      complain(error);
    }
    this.#button.disabled = false;
    this.#button.textContent = t("fair.more");
  }

  /** @param {{ info: Info, view: View, parent?: string }} game */
  #show({ info, view, parent }) {
    // Partners win together, so a team is one entry.
    const teams = view.sides.map((side, n) => sideNamed(info, side)?.team ?? -n - 1);
    const seats = teams.flatMap((team, n) => (teams.indexOf(team) === n ? [n] : []));
    /** @param {number} n */
    const titleOf = (n) => sideTitle(info, view.sides[n]) || t("fair.seat", { seat: n + 1 });
    const names = seats.map((n) => teams.flatMap((team, ally) => (team === teams[n] ? [titleOf(ally)] : [])).join(t("app.list")));
    /** @param {(Balance | undefined)[]} rounds */
    const total = (rounds) => {
      /** @param {(balance: Balance) => number} count */
      const sum = (count) => rounds.reduce((all, balance) => all + (balance ? count(balance) : 0), 0);
      return {
        games: sum(({ games }) => games),
        draws: sum(({ draws }) => draws),
        wins: seats.map((n) => sum(({ wins }) => wins[n] ?? 0)),
      };
    };
    const [own, usual] = [total(this.#rounds.map(({ rules }) => rules)), total(this.#rounds.map((round) => round.parent))];
    /** @type {(title: string, counts: typeof own) => HTMLElement} */
    const row = (title, { games, wins, draws }) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, title),
        [...wins, draws].map((count) => h("td", {}, percent(count, games))),
      );
    const heads = ["", ...names.map((name) => t("games.winner", { names: name })), t("games.drawn")].map((head) =>
      h("th", { scope: "col" }, head),
    );
    fill(
      this.#result,
      h("p", { class: "name" }, verdict(own.wins, names)),
      h(
        "div",
        { class: "table" },
        h("table", {}, h("tr", {}, heads), row(t("fair.these"), own), parent && usual.games > 0 && row(parent, usual)),
      ),
      endings(
        this.#rounds.map(({ rules }) => rules),
        own.games,
      ),
      h("p", { class: "muted" }, t("fair.method", { games: own.games })),
    );
  }
}

/** @type {(count: number, games: number) => string} */
const percent = (count, games) => `${Math.round((100 * count) / Math.max(games, 1))}%`;

/**
 * Lists how the games ended, the commonest first.
 * @param {Balance[]} rounds
 * @param {number} games
 */
function endings(rounds, games) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const ending of rounds.flatMap((round) => round.namedEndings)) {
    counts.set(say(ending.title), (counts.get(say(ending.title)) ?? 0) + ending.games);
  }
  const rows = [...counts]
    .sort(([, a], [, b]) => b - a)
    .map(([title, count]) => h("tr", {}, h("th", { scope: "row" }, title), h("td", {}, percent(count, games))));
  return h("div", { class: "table" }, h("table", {}, h("caption", {}, t("fair.endings")), rows));
}

/**
 * @param {number[]} wins
 * @param {string[]} names
 */
function verdict(wins, names) {
  const [decided, most, even] = [wins.reduce((sum, count) => sum + count), Math.max(...wins), 1 / wins.length];
  if (decided < fewestDecided) return t("fair.too-few");
  const lead = (most - decided * even) / Math.sqrt(decided * even * (1 - even));
  return lead > telling ? t("fair.favours", { name: names[wins.indexOf(most)] }) : t("fair.even");
}

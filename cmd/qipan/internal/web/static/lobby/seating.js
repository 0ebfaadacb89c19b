/** @import { Info, View } from "qipan/core" */
/** @import { Rules } from "../../api.js" */
import { field, fill, form, h, input, select } from "../dom.js";
import { explain, get, isPassing, patiently } from "../http.js";
import { t } from "../language.js";
import { botTitle, sideTitle } from "../naming.js";
import { recall, remember } from "../storage.js";
import { clockTitle, clocks } from "./clock.js";
import { createMatch } from "./create.js";
import { Start } from "./start.js";

/**
 * Rules that are sound, and can be played.
 * @typedef {object} Offer
 * @property {string} key Names the game whose position is kept.
 * @property {Rules} rules
 * @property {Info} info
 * @property {View} view
 * @property {string[]} [engines] The operator's that play them.
 * @property {string[]} [startRules] The titles of the ticked rules that a given position would undo.
 */

/**
 * A field for a name, which is kept as it is typed.
 * @param {string} key
 */
export function nameInput(key = "name") {
  return input({ id: key, value: recall(key, ""), maxlength: 40, autocomplete: "nickname" }, (name) => remember(key, name));
}

/** The form that says who sits where and on what clock, and starts the match. What is chosen in it is kept. */
export class Seating {
  #bots;
  #leaving;
  #seats = h("div", { class: "fields" });
  #names = h("div", { class: "fields" });
  /** Who takes each seat: "me", "here" for another person at this device, "human" for a friend, a bot or an engine. */
  #players = recall("players", ["me"]);
  #clock = select(
    { id: "clock" },
    [...clocks].map(([text, clock]) => [text, clockTitle(clock)]),
    recall("clock", ""),
    (clock) => remember("clock", clock),
  );
  #fault = h("p", { id: "seating-fault", class: "fault", role: "alert" });
  #button;
  /** @type {Offer | undefined} */
  #offer;
  #starting = false;

  /**
   * @param {string[]} bots
   * @param {string} label What the button says.
   * @param {AbortSignal} leaving
   */
  constructor(bots, label, leaving) {
    this.#bots = bots;
    this.#leaving = leaving;
    this.#button = h("button", { id: "start", class: "primary large", disabled: true }, label);
    this.start = new Start(() => this.#enable(), leaving);
    this.element = form(
      { class: "seating" },
      () => this.#submit(),
      this.#seats,
      this.#names,
      this.start.element,
      this.#button,
      this.#fault,
    );
  }

  #enable() {
    this.#button.disabled = !this.#offer || !this.start.sound || this.#starting;
  }

  /** Keeps the match from starting while its rules are faulty or still being checked. */
  withhold(why = "") {
    this.#offer = undefined;
    this.#fault.textContent = why;
    this.#enable();
  }

  /** @param {Offer} offer */
  offer(offer) {
    const { info, view, engines = [] } = offer;
    const known = ["me", "here", "human", ...this.#bots, ...engines];
    this.#offer = offer;
    this.#fault.textContent = "";
    this.#players = info.sides
      .map((_, n) => this.#players[n] ?? "human")
      .map((player) => (known.includes(player) ? player : this.#bots[this.#bots.length - 1]));
    if (!this.#players.includes("me")) this.#players[0] = "me";
    const titles = view.sides.map((side, n) => sideTitle(info, side) || t("seat.numbered", { seat: n + 1 }));
    const programs = [...this.#bots, ...engines].map((bot) => [bot, botTitle(bot)]);
    this.#showSeats(titles, [["me", t("lobby.me")], ["human", t("lobby.friend")], ["here", t("lobby.here")], ...programs]);
    this.start.offer(offer);
  }

  /**
   * @param {string[]} titles
   * @param {string[][]} choices
   */
  #showSeats(titles, choices) {
    /** @param {number} n */
    const control = (n) =>
      select({ id: `seat-${n + 1}` }, choices, this.#players[n], (player) => {
        this.#seat(n, player);
        this.#showSeats(titles, choices);
      });
    fill(
      this.#seats,
      titles.map((title, n) => field(title, control(n))),
    );
    const companions = titles.map(
      (title, n) => this.#players[n] === "here" && field(t("lobby.name-of", { title }), nameInput(`name-${n + 1}`)),
    );
    fill(this.#names, field(t("lobby.name"), nameInput()), companions, field(t("lobby.clock"), this.#clock));
  }

  /**
   * The player always has one seat, so taking another swaps with whoever had it, and leaving it takes the next.
   * @param {number} index
   * @param {string} player
   */
  #seat(index, player) {
    const players = this.#players;
    if (player === "me") players[players.indexOf("me")] = players[index];
    else if (players[index] === "me") players[(index + 1) % players.length] = "me";
    players[index] = player;
    remember("players", players);
  }

  async #submit() {
    if (!this.#offer || this.#button.disabled) return;
    /** @param {string} player */
    const isHere = (player) => player === "me" || player === "here";
    const names = new Map(
      this.#players.flatMap((player, n) =>
        isHere(player) ? [[n + 1, recall(player === "me" ? "name" : `name-${n + 1}`, "").trim()]] : [],
      ),
    );
    const players = this.#players.map((player) => (isHere(player) ? "human" : player));
    this.#starting = true;
    this.#fault.textContent = "";
    this.#enable();
    try {
      await createMatch({ ...this.#offer.rules, players, clock: this.#clock.value || undefined, position: this.start.position }, names);
      this.start.useUp();
    } catch (error) {
      const why = (this.#fault.textContent = explain(error));
      const withdraw = () => this.#fault.textContent === why && fill(this.#fault);
      if (isPassing(error) && error.failure.status === 0) patiently(() => get("games"), this.#leaving).then(withdraw, withdraw);
      this.#starting = false;
      this.#enable();
    }
  }
}

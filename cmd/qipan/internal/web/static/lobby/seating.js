/** @import { Info, View } from "qipan/core" */
/** @import { Rules } from "../../api.js" */
import { field, fill, form, h, select } from "../dom.js";
import { explain } from "../http.js";
import { t } from "../language.js";
import { botTitle, sideTitle } from "../naming.js";
import { recall, remember } from "../storage.js";
import { createMatch } from "./create.js";

const clocks = /** @type {const} */ (["", "3m+2s", "10m+5s", "30m+10s", "move=30s", "10m,byoyomi=3x30s"]);

export function nameInput() {
  return h("input", { id: "name", value: recall("name", ""), maxlength: 40, autocomplete: "nickname" });
}

/** The form that says who sits where and on what clock, and starts the match. */
export class Seating {
  #bots;
  /** The operator's engines that play the rules on offer. */
  #engines = /** @type {string[]} */ ([]);
  #seats = h("div", { class: "fields" });
  /** Who takes each seat: "me", "human", a bot or an engine. */
  #players = ["me"];
  #name = nameInput();
  #clock = select(
    { id: "clock" },
    clocks.map((clock) => [clock, t(`clock.${clock}`)]),
    recall("clock", ""),
  );
  #position = h("input", { id: "position", spellcheck: "false", autocapitalize: "off", autocomplete: "off" });
  #fault = h("p", { class: "fault", role: "alert" });
  #start;
  /** @type {Rules | undefined} */
  #rules;

  /**
   * @param {string[]} bots
   * @param {string} label What the button says.
   */
  constructor(bots, label) {
    this.#bots = bots;
    this.#start = h("button", { id: "start", class: "primary large", disabled: true }, label);
    this.element = form(
      { class: "seating" },
      () => this.#submit(),
      this.#seats,
      h("div", { class: "fields" }, field(t("lobby.name"), this.#name), field(t("lobby.clock"), this.#clock)),
      h("details", {}, h("summary", {}, t("lobby.from-position")), field(t("lobby.position"), this.#position)),
      this.#fault,
      this.#start,
    );
  }

  /** Keeps the match from starting while its rules are faulty or still being checked. */
  withhold() {
    this.#rules = undefined;
    this.#start.disabled = true;
  }

  /**
   * @param {Rules} rules
   * @param {Info} info
   * @param {View} view
   * @param {string[]} engines
   */
  offer(rules, info, view, engines = []) {
    const withdrawn = this.#engines.filter((engine) => !engines.includes(engine));
    this.#players = this.#players.map((player) => (withdrawn.includes(player) ? this.#bots[this.#bots.length - 1] : player));
    this.#engines = engines;
    this.#rules = rules;
    this.#start.disabled = false;
    this.#fault.textContent = "";
    this.#players = info.sides.map((_, n) => this.#players[n] ?? "human");
    if (!this.#players.includes("me")) this.#players[0] = "me";
    this.#showSeats(view.sides.map((side, n) => sideTitle(info, side) || t("seat.numbered", { seat: n + 1 })));
  }

  /** @param {string[]} titles */
  #showSeats(titles) {
    const bots = [...this.#bots, ...this.#engines].map((bot) => [bot, botTitle(bot)]);
    const choices = [["me", t("lobby.me")], ["human", t("lobby.friend")], ...bots];
    const seats = titles.map((title, n) => {
      const control = select({ id: `seat-${n + 1}` }, choices, this.#players[n]);
      control.addEventListener("change", () => {
        this.#seat(n, control.value);
        this.#showSeats(titles);
      });
      return field(title, control);
    });
    fill(this.#seats, seats);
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
  }

  async #submit() {
    if (!this.#rules) return;
    remember("name", this.#name.value.trim());
    remember("clock", this.#clock.value);
    const players = this.#players.map((player) => (player === "me" ? "human" : player));
    const request = { ...this.#rules, players, clock: this.#clock.value || undefined, position: this.#position.value.trim() || undefined };
    this.#start.disabled = true;
    try {
      await createMatch(request, this.#players.indexOf("me") + 1);
    } catch (error) {
      this.#fault.textContent = explain(error);
      this.#start.disabled = false;
    }
  }
}

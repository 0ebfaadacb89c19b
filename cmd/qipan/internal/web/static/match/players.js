/** @import { Seat } from "qipan/core" */
/** @import { Player } from "../../api.js" */
/** @import { Session } from "./session.js" */
import { h, refresh } from "../dom.js";
import { t } from "../language.js";
import { sideNamed, sideTitle } from "../naming.js";

const hurryMs = 20_000;
const dayMs = 24 * 3600_000;

/** The players' plates with their clocks: the viewer's near the bottom of the board, and the others' at the top. */
export class Players {
  far = h("ul", { class: "plates far" });
  near = h("ul", { class: "plates near" });
  #session;

  /**
   * @param {Session} session
   * @param {AbortSignal} leaving
   */
  constructor(session, leaving) {
    this.#session = session;
    const ticking = setInterval(() => session.view.clocks && this.update(), 200);
    leaving.addEventListener("abort", () => clearInterval(ticking));
  }

  update() {
    const { players } = this.#session.state;
    const own = this.#session.nearSeat - 1;
    const [near, ...far] = [...players.slice(own), ...players.slice(0, own)].map((player) => this.#plate(player));
    refresh(this.near, near);
    refresh(this.far, far.reverse()); // Play goes round to the right, so the last seat is on the left.
  }

  /** @param {Player} player */
  #plate({ seat, joined }) {
    const session = this.#session;
    const { view, info } = session;
    const { players } = session.state;
    const side = sideNamed(info, view.sides[seat - 1]);
    const out = view.out?.includes(seat);
    const facts = [
      sideTitle(info, side?.name) || (players[seat - 1].name && t("seat.numbered", { seat })),
      seat === session.seat
        ? !session.held?.shared && t("seat.you")
        : side && side.team === sideNamed(info, session.side)?.team && t("seat.ally"),
      !joined && t("seat.open"),
      out && t("seat.out"),
      view.outcome.winners?.includes(seat) && t("seat.won"),
      view.scores && t("seat.score", { score: view.scores[seat - 1] }),
    ];
    return h(
      "li",
      { class: "plate", "data-color": side?.color, "data-out": out, "aria-current": view.turn.includes(seat) && "true" },
      h("span", { class: "swatch" }),
      h("span", { class: "who" }, h("bdi", { class: "name" }, session.nameOf(seat)), h("small", {}, facts.filter(Boolean).join(" · "))),
      this.#clock(seat),
    );
  }

  /** @param {Seat} seat */
  #clock(seat) {
    const { view, state, readAt } = this.#session;
    const clock = view.clocks?.[seat - 1];
    if (!clock) return undefined;
    // The clock of a seat that has lost on time stands ready for a turn that never comes.
    const fell = this.#session.events.some((event) => event.type === "timeout" && event.seat === seat);
    if (fell) return h("span", { class: "clock hurry", role: "timer" }, digits(0));
    const spent = clock.running && state.status === "playing" ? performance.now() - readAt : 0;
    const [main, left] = [clock.mainMs - spent, Math.max(clock.leftMs - spent, 0)];
    const { byoyomiMs, perMoveMs } = state.clock ?? {};
    let face = [digits(main > 0 ? main : left), perMoveMs && main > left && digits(left)];
    if (byoyomiMs && main > 0) face[1] ||= `+${clock.periods ?? 0}×${byoyomiMs / 1000}`;
    else if (byoyomiMs && left > 0) face = [digits(left % byoyomiMs || byoyomiMs), `×${Math.ceil(left / byoyomiMs)}`];
    const classes = clock.running && left < hurryMs ? "clock hurry" : "clock";
    return h("span", { class: classes, role: "timer" }, face[0] || "", face[1] ? h("small", {}, face[1]) : "");
  }
}

/** @param {number} ms */
function digits(ms) {
  if (ms > 366 * dayMs) return "–";
  const seconds = Math.ceil(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours > 0 ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, n) => String(part).padStart(n > 0 ? 2 : 1, "0")).join(":");
}

/** @import { Rematch as Offered } from "../../api.js" */
/** @import { Session } from "./session.js" */
import { button, h } from "../dom.js";
import { isHidden, pause, persistently } from "../http.js";
import { t } from "../language.js";
import { addressOf, heldSeats, takeSeat } from "../seats.js";

/** The page asks soon after the end whether a rematch is on offer, and ever more seldom. */
const firstWaitMs = 1000;
const longestWaitMs = 10_000;

/** The next game between the same players, which any of them can offer and the others see on their own pages. */
export class Rematch {
  #session;
  /** @type {Offered} */
  #offered = {};
  #watching = false;
  #joining = false;
  #dismissed = false;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.watch(() => {
      const { status, players } = session.state;
      const others = players.filter(({ bot, seat }) => !bot && !this.#seats.some((held) => held.seat === seat));
      if (status === "over" && session.held && others.length > 0 && !this.#watching) void this.#watch();
    });
  }

  get #seats() {
    const { device, held } = this.#session;
    return device.seats.length > 0 ? device.seats : held ? [held] : [];
  }

  async #watch() {
    const session = this.#session;
    this.#watching = true;
    for (let waitMs = firstWaitMs; !session.leaving.aborted; waitMs = Math.min(1.05 * waitMs, longestWaitMs)) {
      if (!isHidden()) this.#offered = await session.get("rematch").catch(() => this.#offered);
      if (this.#askers.length > 0) return session.changed();
      await pause(waitMs);
    }
    return undefined;
  }

  get #askers() {
    return this.#offered.players?.filter(({ bot, joined }) => joined && !bot).map(({ seat }) => seat) ?? [];
  }

  /** The words and the button for a player who has yet to answer. */
  offer() {
    const session = this.#session;
    if (this.#dismissed || this.#askers.length === 0 || this.#askers.includes(session.seat)) return [];
    const names = this.#askers.map((seat) => session.nameOf(seat)).join(t("app.list"));
    const dismiss = () => {
      this.#dismissed = true;
      session.changed();
    };
    return [
      h("p", {}, t("offer.rematch", { names })),
      button(t("offer.accept"), () => this.join(), { id: "rematch", class: "primary" }),
      button(t("offer.not-now"), dismiss, { id: "no-rematch" }),
    ];
  }

  /** Offers it if nobody has, and takes the same seats in it. */
  async join() {
    const session = this.#session;
    if (this.#joining) return;
    this.#joining = true;
    try {
      const { id } = await session.post("rematch");
      // For a player who has closed the page, the link leads back to the old match, where the offer waits.
      const invitations = session.state.players.map(({ seat }) => ({ seat, invite: "", link: `${session.state.watch}&seat=${seat}` }));
      const taken = [];
      for (const { seat, token, shared } of this.#seats) {
        const held = heldSeats().find((each) => each.id === id && each.seat === seat);
        taken.push(
          held ?? (await persistently(() => takeSeat(id, token, session.state.players[seat - 1].name ?? "", { shared, invitations }))),
        );
      }
      location.hash = addressOf(taken[0]);
    } catch (error) {
      session.complain(error);
    }
    this.#joining = false;
  }
}

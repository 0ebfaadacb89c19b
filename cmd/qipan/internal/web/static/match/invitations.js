/** @import { Session } from "./session.js" */
import { h, refresh } from "../dom.js";
import { t } from "../language.js";
import { sideTitle } from "../naming.js";
import { shareable } from "../sharing.js";

/** The links and QR codes for the seats that are still open. Only the player who made the match has them. */
export class Invitations {
  element = h("section", { class: "invitations card" });
  #session;
  #cards;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const open = session.held?.invitations?.filter(({ seat }) => !session.state.players[seat - 1].joined) ?? [];
    this.#cards = open.map(({ seat, link }) => {
      const title = [t("seat.numbered", { seat }), sideTitle(session.info, session.view.sides[seat - 1])].filter(Boolean).join(" · ");
      return { seat, link, element: h("div", { class: "invitation", "data-seat": seat }, h("h3", {}, title), shareable(link, title)) };
    });
    const onlyHere = open.some(({ link }) => /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(link).hostname));
    refresh(
      this.element,
      h("h2", {}, t("invite.title")),
      h("p", { class: "muted" }, t(open.some(({ invite }) => invite) ? "invite.help" : "invite.rematch")),
      h(
        "div",
        { class: "cards" },
        this.#cards.map(({ element }) => element),
      ),
      onlyHere && h("p", { class: "muted" }, t("invite.only-here"), " ", h("code", {}, "qipan serve --listen :8080")),
    );
  }

  update() {
    for (const { seat, element } of this.#cards) element.hidden = this.#session.state.players[seat - 1].joined;
    this.element.hidden = this.#session.gone || this.#cards.every(({ element }) => element.hidden);
  }
}

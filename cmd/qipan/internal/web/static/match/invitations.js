/** @import { Session } from "./session.js" */
import { button, h, refresh } from "../dom.js";
import { post } from "../http.js";
import { t } from "../language.js";
import { sideTitle } from "../naming.js";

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
      h("p", { class: "muted" }, t("invite.help")),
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
    this.element.hidden = this.#cards.every(({ element }) => element.hidden);
  }
}

/**
 * A link as a QR code, as text, and on a button that copies it.
 * @param {string} link
 * @param {string} title
 */
export function shareable(link, title) {
  const code = h("img", { class: "qr", alt: t("invite.qr", { title }) });
  post("qr", { text: link }).then(
    ({ image }) => (code.src = image),
    () => code.remove(),
  );
  const text = h("input", { readonly: true, value: link, "aria-label": t("invite.link", { title }) });
  const copy = button(t("invite.copy"), async () => {
    text.select();
    // A page that is served without TLS, as on a home network, has no clipboard but the old command.
    const copied = await (navigator.clipboard?.writeText(link) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand("copy"),
    );
    if (copied) copy.textContent = t("invite.copied");
  });
  return [code, h("div", { class: "entry" }, text, copy)];
}

/** @import { Event } from "qipan/core" */
/** @import { Table } from "./page.js" */
import { pieceIcon } from "../board/piece.js";
import { confirmed } from "../dialog.js";
import { button, h, refresh } from "../dom.js";
import { capital, say, t, tOr } from "../language.js";
import { createMatch } from "../lobby/create.js";
import { addressOf, heldSeats } from "../seats.js";
import { isAction, lastRound, lineOf, setupLength } from "./history.js";
import { narrate } from "./narration.js";

/** Says what is going on, and offers what the player can do about it. */
export class Prompt {
  #table;
  #headline = h("h2", { id: "headline", "aria-live": "polite" });
  #detail = h("div", { id: "detail", role: "status" });
  #notice = h("p", { id: "notice", role: "alert" });
  #offer = h("div", { class: "offer", role: "status" });
  #buttons = h("div", { class: "buttons" });
  element = h("section", { class: "prompt card" }, this.#headline, this.#notice, this.#offer, this.#detail, this.#buttons);

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  update() {
    const { session, setup } = this.#table;
    const headline = this.#headlineText();
    refresh(
      this.#headline,
      headline,
      (setup.active ? [] : (session.view.hand ?? [])).map((piece) => pieceIcon(session.info, piece)),
    );
    refresh(
      this.#detail,
      this.#detailLines().map((sentence) => h("p", {}, sentence)),
    );
    refresh(this.#notice, session.notice.text || (!this.#table.replay.inThePast && capital(say(session.view.warning?.message))));
    this.#notice.className = session.notice.fault || !session.notice.text ? "fault" : "";
    refresh(this.#offer, this.#offerRow());
    refresh(this.#buttons, setup.active ? setup.buttons() : this.#actions());
    this.element.classList.toggle("yours", session.toAct);
    document.title = `${session.toAct ? "● " : ""}${headline} – ${say(session.info.title)}`;
  }

  #headlineText() {
    const { session, replay } = this.#table;
    const { view, state } = session;
    if (state.status === "over") return capital(say(view.outcome.message));
    if (!session.connected) return t("status.reconnecting");
    if (state.status === "waiting") return t("status.waiting");
    if (replay.inThePast) return t("status.past");
    const names = view.turn.map((seat) => session.nameOf(seat)).join(t("app.list"));
    if (view.phase === "setup") return session.toAct ? t("status.set-up") : t("status.setting-up", { names });
    if (!session.toAct) return t("status.their-move", { names });
    if (view.chain) return t(view.legal.includes("pass") ? "status.chain" : "status.go-on");
    return t(view.hand?.length ? "status.place" : view.check ? "status.check" : "status.your-move");
  }

  /** The last round in words. The viewer's own plain move needs no telling. */
  #detailLines() {
    const { session, replay, setup } = this.#table;
    if (setup.active) return [t("setup.help")];
    const line = lineOf(session.events);
    const placed = setupLength(session.info, line);
    const round = replay.inThePast ? line.slice(0, replay.view.ply).slice(-1) : lastRound(session.events, session.seat);
    /** @param {Event} event */
    const plain = ({ seat, type, fight, message }) => seat === session.seat && type === "move" && !fight && !message;
    const told = round.filter((event) => !(isAction(event) && event.ply <= placed) && (event === round.at(-1) || !plain(event)));
    return [...told.map((event) => narrate(session, event)), capital(say(replay.view.status)), ...this.#threats()].filter(Boolean);
  }

  /** What each move of a repetition that has ended the game threatens. A later lap adds nothing. */
  #threats() {
    const { verdict } = this.#table.replay.view.outcome;
    return new Set(verdict?.threats?.map(({ message }, i) => `${verdict.cycle[i]} ${say(message)}`));
  }

  #offerRow() {
    const { session } = this.#table;
    const { offer } = session.view;
    if (!offer || !session.playing) return [];
    if (offer.seat === session.seat) {
      return [h("p", {}, t("offer.pending")), button(t("offer.withdraw"), () => session.offer("decline"), { id: "withdraw" })];
    }
    if (!offer.waiting.includes(session.seat)) return [h("p", {}, t("offer.pending"))];
    return [
      h("p", {}, t(`event.${offer.type}`, { name: session.nameOf(offer.seat) })),
      button(t("offer.accept"), () => session.offer("accept"), { id: "accept", class: "primary" }),
      button(t("offer.decline"), () => session.offer("decline"), { id: "decline" }),
    ];
  }

  #actions() {
    const { session, picker, replay } = this.#table;
    if (session.state.status === "over") return this.#afterwards();
    if (replay.inThePast) return [button(t("replay.last"), () => replay.go(Infinity), { id: "present", class: "primary" })];
    if (session.seat === 0) {
      const own = heldSeats().filter(({ id }) => id === session.state.id);
      return own.map((held) => h("a", { class: "button", href: addressOf(held) }, t("seat.return", { name: session.nameOf(held.seat) })));
    }
    if (!session.playing) return [];
    const resign = async () => (await confirmed(t("play.resign-sure"), t("play.resign"))) && session.request("resign");
    const moved =
      session.view.phase === "play" &&
      lineOf(session.events).some(({ seat, type }) => seat === session.seat && (type !== "place" || !session.info.hidden));
    return [
      ...picker.offBoard.map((text) =>
        button(this.#labelOf(text), () => session.play(text), { id: `action-${text}`, class: "primary", "data-action": text }),
      ),
      button(t("play.hint"), () => picker.askForHint(session), { id: "hint", disabled: !session.toAct }),
      button(t("play.takeback"), () => session.offer("takeback"), { id: "takeback", disabled: !moved }),
      button(t("play.draw"), () => session.offer("draw"), { id: "draw" }),
      button(t("play.resign"), resign, { id: "resign" }),
    ];
  }

  /** @param {string} action */
  #labelOf(action) {
    const { view } = this.#table.session;
    return action === "pass" && view.chain ? t("play.stop") : tOr(`action.${action}`, action, { count: view.pile ?? 0 });
  }

  #afterwards() {
    const { session, replay } = this.#table;
    const { held, info } = session;
    const again = () => held?.request && createMatch(held.request, held.seat).catch((error) => session.complain(error));
    return [
      held?.request
        ? button(t("play.again"), again, { id: "again", class: "primary" })
        : h("a", { class: "button primary", href: "#" }, t("app.new-game")),
      info.hidden &&
        !info.showAllAtEnd &&
        button(t("replay.open"), () => replay.toggleOpen(), { id: "open", "aria-pressed": String(replay.open) }),
    ];
  }
}

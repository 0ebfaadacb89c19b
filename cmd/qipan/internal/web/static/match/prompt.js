/** @import { Event } from "qipan/core" */
/** @import { Table } from "./page.js" */
import { pieceIcon } from "../board/piece.js";
import { confirmed } from "../dialog.js";
import { button, h, refresh } from "../dom.js";
import { say, t, tOr } from "../language.js";
import { lastOf } from "../lists.js";
import { byColours } from "../naming.js";
import { addressOf, giveUpSeats, heldSeats } from "../seats.js";
import { nextAtDevice } from "./device.js";
import { isAction, lastRound, lineOf, setupLength } from "./history.js";

/** So many actions such as passing fit beside the headline. */
const mostBeside = 2;

/**
 * Says what is going on, and offers what the player can do about it. Its rows keep their heights and its buttons their places,
 * and whatever comes and goes lies over the page or below all else, so that nothing moves under a finger.
 */
export class Prompt {
  #table;
  #headline = h("h2", { id: "headline", "aria-live": "polite" });
  #beside = h("div", { class: "beside" });
  #detail = h("div", { id: "detail", role: "status" });
  #notice = h("p", { id: "notice", role: "alert" });
  #offer = h("div", { class: "offer", role: "status" });
  #buttons = h("div", { class: "buttons steady" });
  element = h("section", { class: "prompt card" }, h("header", {}, this.#headline, this.#beside), this.#buttons, this.#detail);
  /** The actions of a game that has many, and no point to tap for them. */
  more = h("div", { class: "buttons more" });
  news = h("div", { class: "news" }, this.#offer, this.#notice);

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.#notice.addEventListener("click", () => table.session.tell(""));
  }

  update() {
    const { session, setup } = this.#table;
    const headline = this.#headlineText();
    refresh(
      this.#headline,
      headline,
      (session.view.phase === "play" && session.playing ? (session.view.hand ?? []) : []).map((piece) => pieceIcon(session.info, piece)),
    );
    refresh(
      this.#detail,
      this.#detailLines().map((sentence) => h("p", {}, sentence)),
    );
    refresh(this.#notice, session.notice.text || (!this.#table.replay.inThePast && this.#say(session.view.warning?.message)));
    this.#notice.className = session.notice.fault || !session.notice.text ? "fault" : "";
    refresh(this.#offer, this.#offerRow());
    const actions = this.#offBoard();
    refresh(this.#beside, this.#wayOn() || (actions.length <= mostBeside && actions));
    refresh(this.more, actions.length > mostBeside && actions);
    refresh(this.#buttons, setup.active ? setup.buttons() : this.#actions());
    this.element.classList.toggle("yours", session.toAct);
    document.title = `${session.toAct ? "● " : ""}${headline} – ${say(session.info.title)}`;
  }

  /** @param {import("qipan/core").Text | undefined} text */
  #say(text) {
    return byColours(this.#table.session.info, say(text));
  }

  #headlineText() {
    const { session, replay } = this.#table;
    const { view, state } = session;
    if (state.status === "over") return this.#say(view.outcome.message);
    if (session.gone) return t("status.gone");
    if (!session.connected) return t("status.reconnecting");
    if (state.status === "waiting") return t("status.waiting");
    if (replay.inThePast) return t("status.past");
    const names = view.turn.map((seat) => session.nameOf(seat)).join(t("app.list"));
    if (view.phase === "setup") return session.toAct ? t("status.set-up") : t("status.setting-up", { names });
    if (!session.toAct || (session.held?.shared && !view.chain && !view.hand && !view.check)) return t("status.their-move", { names });
    if (view.chain) return t(view.legal.includes("pass") ? "status.chain" : "status.go-on");
    return t(view.hand?.length ? "status.place" : view.check ? "status.check" : "status.your-move");
  }

  /** The last round in words. The viewer's own plain move needs no telling. */
  #detailLines() {
    const { session, replay, setup } = this.#table;
    if (setup.active) return [t("setup.help")];
    const line = lineOf(replay.events);
    const placed = setupLength(session.info, line);
    const round = replay.inThePast ? line.slice(0, replay.view.ply).slice(-1) : lastRound(replay.events, session.seat);
    /** @param {Event} event */
    const plain = ({ seat, type, fight, message }) => seat === session.seat && type === "move" && !fight && !message;
    const told = round.filter((event) => !(isAction(event) && event.ply <= placed) && (event === lastOf(round) || !plain(event)));
    return [...told.map((event) => replay.telling(event).sentence), this.#say(replay.view.status), ...this.#threats()].filter(Boolean);
  }

  /** What each move of a repetition that has ended the game threatens. A later lap adds nothing. */
  #threats() {
    const { replay } = this.#table;
    const { threats = [] } = replay.view.outcome.verdict ?? {};
    const cycle = lineOf(replay.events).slice(-threats.length);
    return new Set(threats.map(({ message }, i) => `${replay.telling(cycle[i]).move} ${say(message)}`));
  }

  #offerRow() {
    const { session } = this.#table;
    const { offer } = session.view;
    if (session.state.status === "over") return this.#table.rematch.offer();
    if (!offer || !session.playing) return [];
    if (offer.seat === session.seat) {
      return [
        h("p", {}, t("offer.pending")),
        button(t("offer.withdraw"), () => session.offer("decline"), { id: "withdraw", "data-once": true }),
      ];
    }
    if (!offer.waiting.includes(session.seat)) return [h("p", {}, t("offer.pending"))];
    return [
      h("p", {}, t(`offer.${offer.type}`, { name: session.nameOf(offer.seat) })),
      button(t("offer.accept"), () => session.offer("accept"), { id: "accept", "data-once": true, class: "primary" }),
      button(t("offer.decline"), () => session.offer("decline"), { id: "decline", "data-once": true }),
    ];
  }

  /** The button that leads back to the present, or on to the next person at this device. */
  #wayOn() {
    const { session, replay } = this.#table;
    if (session.state.status === "over" || session.gone) return false;
    if (session.state.status === "waiting" && session.held) return button(t("play.cancel"), () => this.#cancel(), { id: "cancel-match" });
    if (replay.inThePast) return button(t("replay.last"), () => replay.go(Infinity), { id: "present", class: "primary" });
    const next = session.secretive && nextAtDevice(session);
    return (
      next &&
      button(t("device.hand-to", { name: session.nameOf(next.seat) }), () => session.device.handTo(next), {
        id: "hand-over",
        class: "primary",
      })
    );
  }

  async #cancel() {
    const { session } = this.#table;
    if (!(await confirmed(t("play.cancel-sure"), t("play.cancel")))) return;
    try {
      await session.post("cancel");
      giveUpSeats(session.state.id);
      location.hash = "";
    } catch (error) {
      session.complain(error);
    }
  }

  #offBoard() {
    const { session, picker, replay } = this.#table;
    /** @param {string} text */
    const attributes = (text) => ({ id: `action-${text}`, class: "primary", "data-action": text, "data-once": true });
    return replay.inThePast ? [] : picker.offBoard.map((text) => button(this.#labelOf(text), () => session.play(text), attributes(text)));
  }

  #actions() {
    const { session, picker, replay } = this.#table;
    if (session.state.status === "over") return this.#afterwards();
    if (session.seat === 0) {
      const own = heldSeats().filter(({ id }) => id === session.state.id);
      return own.map((held) => h("a", { class: "button", href: addressOf(held) }, t("seat.return", { name: session.nameOf(held.seat) })));
    }
    if (session.state.status === "waiting") return [];
    const resign = async () => (await confirmed(t("play.resign-sure"), t("play.resign"))) && session.request("resign");
    const idle = !session.playing || replay.inThePast;
    /** @type {(id: string, disabled: boolean) => import("../dom.js").Attributes} */
    const once = (id, disabled) => ({ id, disabled: idle || disabled, "data-once": true });
    const asker = this.#lastToMove();
    const takeBack = () =>
      asker === session.held
        ? session.offer("takeback")
        : session.post("offers", { type: "takeback", events: session.view.events }, asker).catch((error) => session.complain(error));
    return [
      button(t("play.hint"), () => picker.askForHint(session), once("hint", !session.toAct)),
      button(t("play.takeback"), takeBack, once("takeback", !asker || Boolean(session.view.offer))),
      button(t("play.draw"), () => session.offer("draw"), once("draw", Boolean(session.view.offer))),
      button(t("play.resign"), resign, once("resign", false)),
    ];
  }

  /** Whose move Take back is about: the player's own, or on a shared screen the last that anyone there made. */
  #lastToMove() {
    const { info, view, events, held, device, secretive } = this.#table.session;
    const here = device.seats.length > 0 && !secretive ? device.seats.map((each) => (each.seat === held?.seat ? held : each)) : [held];
    const line = lineOf(events);
    const played = view.phase === "play" ? line.slice(setupLength(info, line)) : [];
    return lastOf(played.flatMap(({ seat }) => here.filter((each) => each?.seat === seat)));
  }

  /** @param {string} action */
  #labelOf(action) {
    const { view } = this.#table.session;
    return action === "pass" && view.chain ? t("play.stop") : tOr(`action.${action}`, action, { count: view.pile ?? 0 });
  }

  #afterwards() {
    const { session, replay, rematch } = this.#table;
    return [
      session.held && button(t("play.again"), () => rematch.join(), { id: "again", class: "primary", "data-once": true }),
      h("a", { class: "button", href: "#" }, t("app.new-game")),
      session.info.hidden && button(t("replay.open"), () => replay.toggleOpen(), { id: "open", "aria-pressed": String(replay.open) }),
    ];
  }
}

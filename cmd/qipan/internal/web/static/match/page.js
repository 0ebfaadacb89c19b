// The page on which a match is played or watched.
/** @import { Event } from "qipan/core" */
/** @import { HeldSeat } from "../seats.js" */
import { fill, h, refresh } from "../dom.js";
import { Latest, get, patiently, persistently } from "../http.js";
import { say, t } from "../language.js";
import { addressOf, freshened, heldSeats, routeOf } from "../seats.js";
import { stepByKey } from "../stepping.js";
import { onChange } from "../storage.js";
import { about } from "./about.js";
import { curtain, nextAtDevice } from "./device.js";
import { held } from "./held.js";
import { Invitations } from "./invitations.js";
import { Marks } from "./marks.js";
import { Moves } from "./moves.js";
import { Picker } from "./picker.js";
import { Players } from "./players.js";
import { Prompt } from "./prompt.js";
import { Rematch } from "./rematch.js";
import { Replay } from "./replay.js";
import { Session } from "./session.js";
import { Setup } from "./setup.js";
import { Stage } from "./stage.js";
import { tallies } from "./tallies.js";

/**
 * What the parts of the page share.
 * @typedef {{ session: Session, marks: Marks, picker: Picker, setup: Setup, replay: Replay, rematch: Rematch }} Table
 */

/** A move is seen to land before the screen goes to the next person at it. */
const handOverMs = 220;

/** @type {import("../main.js").Page} */
export async function matchPage(params, leaving) {
  const id = params.get("match") ?? "";
  const own = heldSeats().filter((each) => each.id === id);
  const first = own.find(({ seat }) => String(seat) === params.get("seat"));
  const [page, sitting] = [h("div"), new Latest(leaving)];
  /** @type {import("./session.js").Device} */
  const device = {
    seats: first?.shared ? own.filter(({ shared }) => shared).sort((a, b) => a.seat - b.seat) : [],
    turns: 0,
    async handTo(next) {
      const signal = sitting.next();
      history.replaceState(null, "", addressOf(next));
      sit(await patiently(() => get(routeOf(id), next.token), signal), next, signal);
    },
  };
  /** @type {(state: ConstructorParameters<typeof Session>[0], seat: HeldSeat | undefined, signal: AbortSignal) => void} */
  const sit = (state, seat, signal) => {
    const session = new Session(state, seat, device, signal);
    const show = () => {
      fill(page, open(session));
      session.tell(params.has("seat") && !seat ? t("seat.not-held") : "");
    };
    if (seat?.shared && session.secretive && state.status !== "over") fill(page, curtain(session.nameOf(seat.seat), show));
    else show();
  };
  sit(await persistently(() => get(routeOf(id), first?.token)), first, sitting.next());
  return page;
}

/** @param {Session} session */
function open(session) {
  const { leaving, held: seat } = session;
  const marks = new Marks(session);
  const [picker, setup, replay, rematch] = [new Picker(session, marks), new Setup(session), new Replay(session), new Rematch(session)];
  const page = layOut({ session, marks, picker, setup, replay, rematch }, leaving);
  stepByKey((plies) => replay.step(plies), leaving);
  onChange("seats", () => seat && freshened(seat) && session.changed(), leaving);
  let timer = 0;
  session.watch(() => {
    clearTimeout(timer);
    const next = !session.secretive && nextAtDevice(session);
    if (next) timer = setTimeout(() => leaving.aborted || session.device.handTo(next), handOverMs);
  });
  session.follow();
  return page;
}

/**
 * @param {Table} table
 * @param {AbortSignal} leaving
 */
function layOut(table, leaving) {
  const { session, picker, replay } = table;
  const [stage, prompt, moves] = [new Stage(table), new Prompt(table), new Moves(table)];
  const [players, invitations] = [new Players(session, leaving), new Invitations(session)];
  const taken = h("section", { class: "tallies card" });
  const inHand = h("section", { class: "held" });
  const title = h("h1", {}, say(session.info.title));
  const side = h(
    "div",
    { class: "side" },
    title,
    invitations.element,
    players.far,
    inHand,
    players.near,
    prompt.element,
    prompt.more,
    moves.element,
    taken,
    about(session, stage),
  );
  const page = h("main", { class: "match", "data-boardless": !session.info.board.points?.length }, stage.element, side, prompt.news);
  session.watch((/** @type {Event[]} */ fresh) => {
    if (leaving.aborted) return;
    stage.update(fresh);
    for (const part of [players, prompt, moves, invitations]) part.update();
    // A game whose positions have brackets for the hands keeps a row for them, as does any once it has had a hand.
    if (session.view.held || /^\S+\[[^\]\d]*\] /.test(session.view.position)) inHand.dataset.used = "";
    refresh(inHand, held(session.info, replay.view, replay.inThePast ? undefined : picker, "used" in inHand.dataset));
    refresh(taken, tallies(session.info, replay.view));
    page.dataset.status = session.state.status;
    page.dataset.ply = String(replay.view.ply);
    page.setAttribute("aria-busy", String(session.pending > 0));
  });
  return page;
}

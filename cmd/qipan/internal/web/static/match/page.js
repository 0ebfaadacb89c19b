// The page on which a match is played or watched.
/** @import { Event } from "qipan/core" */
import { h, refresh } from "../dom.js";
import { get, persistently } from "../http.js";
import { say, t } from "../language.js";
import { heldSeats, routeOf } from "../seats.js";
import { stepByKey } from "../stepping.js";
import { about } from "./about.js";
import { held } from "./held.js";
import { Invitations } from "./invitations.js";
import { Marks } from "./marks.js";
import { Moves } from "./moves.js";
import { Picker } from "./picker.js";
import { Players } from "./players.js";
import { Prompt } from "./prompt.js";
import { Replay } from "./replay.js";
import { Session } from "./session.js";
import { Setup } from "./setup.js";
import { Stage } from "./stage.js";
import { tallies } from "./tallies.js";

/**
 * What the parts of the page share.
 * @typedef {{ session: Session, marks: Marks, picker: Picker, setup: Setup, replay: Replay }} Table
 */

/** @type {import("../main.js").Page} */
export async function matchPage(params, leaving) {
  const id = params.get("match") ?? "";
  const seat = heldSeats().find((each) => each.id === id && String(each.seat) === params.get("seat"));
  const session = new Session(await persistently(() => get(routeOf(id), seat?.token)), seat);
  const marks = new Marks(session);
  const table = { session, marks, picker: new Picker(session, marks), setup: new Setup(session), replay: new Replay(session) };
  const page = layOut(table, leaving);
  stepByKey((plies) => table.replay.step(plies), leaving);
  session.tell(params.has("seat") && !seat ? t("seat.not-held") : "");
  session.follow(leaving);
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
    taken,
    moves.element,
    about(session, stage),
  );
  const page = h("main", { class: "match" }, stage.element, side);
  session.watch((/** @type {Event[]} */ fresh) => {
    if (leaving.aborted) return;
    stage.update(fresh);
    for (const part of [players, prompt, moves, invitations]) part.update();
    refresh(inHand, held(session.info, replay.view, replay.inThePast ? undefined : picker));
    refresh(taken, tallies(session.info, replay.view));
    page.dataset.status = session.state.status;
    page.dataset.ply = String(replay.view.ply);
    page.setAttribute("aria-busy", String(session.pending > 0));
  });
  return page;
}

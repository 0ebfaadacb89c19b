// Tells events in words, for the list of moves and for screen readers.
/** @import { Event } from "qipan/core" */
/** @import { Session } from "./session.js" */
import { wasReplaced, wasSwap } from "../changes.js";
import { capital, say, t, tOr } from "../language.js";
import { pieceTitle } from "../naming.js";

/**
 * @param {Session} session
 * @param {Event} event
 */
export function narrate(session, event) {
  const { info } = session;
  const blanks = {
    name: session.nameOf(event.seat),
    piece: pieceTitle(info, event.piece ?? {}),
    target: pieceTitle(info, event.target ?? {}),
    from: event.from ?? "",
    to: event.to ?? "",
  };
  // The message tells what came of a swap, and of a move that a rule took the place of.
  const usual = event.fight ? `fight.${event.fight}` : `event.${event.type}`;
  const sentences = [
    tOr(event.from && (wasReplaced(event) || wasSwap(event)) ? "event.unusual" : usual, "", blanks),
    capital(say(event.message)),
    ...(event.shown ?? []).map((piece) => t("event.shown", { piece: pieceTitle(info, piece), to: piece.point ?? "" })),
    ...(event.out ?? []).map((seat) => t("event.out", { name: session.nameOf(seat) })),
    event.check && t("event.check"),
  ];
  const story = sentences.filter(Boolean).join(" ");
  // A plugin's own kind of event may not say whose it is.
  return sentences[0] ? story : t("event.other", { name: blanks.name, what: story || (event.action ?? event.type) });
}

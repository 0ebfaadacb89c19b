/** @import { Seat } from "qipan/core" */
/** @import { Created, MatchRequest } from "../../api.js" */
import { post } from "../http.js";
import { addressOf, takeSeat } from "../seats.js";
import { recall } from "../storage.js";

/**
 * Makes a match, takes one of its seats and goes there.
 * @param {MatchRequest} request
 * @param {Seat} seat
 */
export async function createMatch(request, seat) {
  /** @type {Created} */
  const { id, invitations } = await post("matches", request);
  const own = invitations.find((invitation) => invitation.seat === seat) ?? invitations[0];
  const others = invitations.filter((invitation) => invitation !== own);
  location.hash = addressOf(await takeSeat(id, own.invite, recall("name", ""), { invitations: others, request }));
}

/** @import { Seat } from "qipan/core" */
/** @import { Created, MatchRequest } from "../../api.js" */
import { persistently, post } from "../http.js";
import { addressOf, takeSeat } from "../seats.js";

/**
 * Makes a match, takes the seats of the people at this device and goes there.
 * @param {MatchRequest} request
 * @param {Map<Seat, string>} names
 */
export async function createMatch(request, names) {
  /** @type {Created} */
  const { id, invitations } = await post("matches", request);
  const more = { invitations: invitations.filter(({ seat }) => !names.has(seat)), shared: names.size > 1 };
  const taken = [];
  for (const { seat, invite } of invitations.filter((invitation) => names.has(invitation.seat))) {
    taken.push(await persistently(() => takeSeat(id, invite, names.get(seat) ?? "", more)));
  }
  location.hash = addressOf(taken[0]);
}

// The seats that this browser holds, so that a reload or a new tab finds its way back to them.
/** @import { Seat, Text } from "qipan/core" */
/** @import { Invitation, MatchRequest, State } from "../api.js" */
import { post } from "./http.js";
import { recall, remember } from "./storage.js";

/**
 * @typedef {object} HeldSeat
 * @property {string} id
 * @property {Seat} seat
 * @property {string} token
 * @property {string} invite
 * @property {Text} title
 * @property {number} joinedAt
 * @property {Invitation[]} [invitations] The other seats', for the player who made the match.
 * @property {MatchRequest} [request] What it was made from.
 * @property {Record<string, string>} [marks]
 * @property {string} [draft] The layout that is being arranged.
 */

const mostKept = 50;

/** @returns {HeldSeat[]} The newest first. */
export function heldSeats() {
  return recall("seats", []);
}

/**
 * @param {HeldSeat} held
 * @param {Partial<HeldSeat>} changes
 */
export function keep(held, changes) {
  Object.assign(held, changes);
  const others = heldSeats().filter(({ id, seat }) => id !== held.id || seat !== held.seat);
  remember("seats", [held, ...others].slice(0, mostKept));
}

/** @param {{ id: string, seat: Seat }} held */
export function addressOf({ id, seat }) {
  return `#${new URLSearchParams({ match: id, seat: String(seat) })}`;
}

/** @param {string} id */
export function routeOf(id) {
  return `matches/${encodeURIComponent(id)}`;
}

/**
 * @param {string} id
 * @param {string} invite
 * @param {string} name
 * @param {Partial<HeldSeat>} [more]
 */
export async function takeSeat(id, invite, name, more = {}) {
  remember("name", name);
  /** @type {{ seat: Seat, token: string, state: State }} */
  const { seat, token, state } = await post(`${routeOf(id)}/join`, { invite, name, retryKey: retryKey() });
  const held = { id, seat, token, invite, title: state.info?.title ?? {}, joinedAt: Date.now() };
  keep(held, more);
  return held;
}

/** The secret with which this browser may use an invitation again if the answer is lost. */
function retryKey() {
  const fresh = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0"));
  const key = recall("retry-key", fresh.join(""));
  remember("retry-key", key);
  return key;
}

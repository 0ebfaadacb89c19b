// The seats that this browser holds, so that a reload or a new tab finds its way back to them.
/** @import { Seat, Text } from "qipan/core" */
/** @import { Invitation, Player, State } from "../api.js" */
import { post } from "./http.js";
import { randomKey, recall, remember } from "./storage.js";

/**
 * @typedef {object} HeldSeat
 * @property {string} id
 * @property {Seat} seat
 * @property {string} token
 * @property {string} invite
 * @property {Text} title
 * @property {number} joinedAt
 * @property {Invitation[]} [invitations] The other seats', for the player who made the match.
 * @property {boolean} [shared] It is one of several that people take turns at on this device.
 * @property {Standing} [standing]
 * @property {Record<string, string>} [marks]
 * @property {string} [draft] The layout that is being arranged.
 */

/**
 * How a match stood when this browser last saw it.
 * @typedef {{ status: State["status"], players: Player[], turn: Seat[], winners: Seat[] }} Standing
 */

/** @returns {HeldSeat[]} The newest first. */
export function heldSeats() {
  return recall("seats", []);
}

/** @type {(a: { id: string, seat: Seat }, b: { id: string, seat: Seat }) => boolean} */
const same = (a, b) => a.id === b.id && a.seat === b.seat;

/**
 * Takes in what other tabs have stored about a seat.
 * @param {HeldSeat} held
 */
export function freshened(held) {
  return Object.assign(
    held,
    heldSeats().find((each) => same(each, held)),
  );
}

/**
 * @param {HeldSeat} held
 * @param {Partial<HeldSeat>} changes
 */
export function keep(held, changes) {
  Object.assign(freshened(held), changes);
  const others = heldSeats().filter((each) => !same(each, held));
  remember(
    "seats",
    [held, ...others].sort((a, b) => b.joinedAt - a.joinedAt),
  );
}

/** @param {string} id */
export function giveUpSeats(id) {
  remember(
    "seats",
    heldSeats().filter((held) => held.id !== id),
  );
}

/**
 * @param {HeldSeat} held
 * @param {State} state
 */
export function noteStanding(held, { status, players, view }) {
  const standing = { status, players, turn: view.turn, winners: view.outcome.winners ?? [] };
  if (JSON.stringify(standing) === JSON.stringify(held.standing)) return;
  keep(held, status === "waiting" ? { standing } : { standing, invitations: undefined });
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
  /** @type {{ seat: Seat, token: string, state: State }} */
  const { seat, token, state } = await post(`${routeOf(id)}/join`, { invite, name, retryKey: retryKey() });
  const held = { id, seat, token, invite, title: state.info?.title ?? {}, joinedAt: Date.now() };
  keep(held, { ...held, ...more });
  noteStanding(held, state);
  return held;
}

/** The secret with which this browser may use an invitation again if the answer is lost. */
export function retryKey() {
  const key = recall("retry-key", randomKey());
  remember("retry-key", key);
  return key;
}

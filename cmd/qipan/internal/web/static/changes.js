// Reads what an action did besides its own move.
/** @import { Event } from "qipan/core" */

/**
 * Whether a rule took the place of the move's usual changes.
 * @param {Event} event
 */
export const wasReplaced = ({ changes = [] }) => changes.some(({ type }) => type === "instead");

/**
 * Whether the move went onto a friend, and changed places with it.
 * @param {Event} event
 */
export const wasSwap = ({ changes = [], from, to }) =>
  changes.some((change) => change.type === "swap" && !change.rule && change.piece?.point === from && change.to === to);

/**
 * Whether the piece that moved now stands where it was aimed.
 * @param {Event} event
 */
export function arrived(event) {
  const { from, to, fight = "defender", changes = [] } = event;
  if (!wasReplaced(event)) return fight === "defender";
  return changes.some((change) => change.piece?.point === from && change.to === to);
}

/**
 * The points of an action, and those that its changes touched.
 * A mark that wears off and an army that leaves the game are no part of the move.
 * @param {Event | undefined} event
 */
export function touched(event) {
  if (!event) return [];
  const changes = (event.changes ?? []).filter(({ type, rule }) => rule || !(type === "count" || (type === "remove" && event.out)));
  return [...new Set([event.from, event.to, ...changes.flatMap(({ piece, to }) => [piece?.point, to])])];
}

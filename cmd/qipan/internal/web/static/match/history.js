// Reads a match's events as a line of play.
/** @import { Event, Info, Seat } from "qipan/core" */
import { wasReplaced, wasSwap } from "../changes.js";

const rulings = ["resign", "timeout", "skip", "forfeit", "adjudicate", "offer-draw", "offer-takeback", "accept", "decline", "undo"];
const longestRound = 6;

/** @param {Event} event */
export const isAction = ({ type }) => !rulings.includes(type);

/**
 * The actions that stand after all take-backs. The one at index n led to ply n + 1.
 * @param {Event[]} events
 */
export function lineOf(events) {
  /** @type {Event[]} */
  const line = [];
  for (const event of events) {
    if (isAction(event)) line.push(event);
    else line.length = Math.min(line.length, event.ply);
  }
  return line;
}

/**
 * How many of the line's actions are the placements of a set-up.
 * @param {Info} info
 * @param {Event[]} line
 */
export function setupLength(info, line) {
  const firstOther = line.findIndex(({ type }) => type !== "place");
  if (!info.hidden) return 0; // A set-up is secret, so these placements are play.
  return firstOther < 0 ? line.length : firstOther;
}

/**
 * What a player coming back to the board has missed: the events since their own last action, that one included.
 * It never goes back more than a round.
 * @param {Event[]} events
 * @param {Seat} viewer
 */
export function lastRound(events, viewer) {
  /** @type {Event[]} */
  const round = [];
  for (const event of events.slice(-longestRound).reverse()) {
    const later = round[0];
    const newTurn = later && later.seat !== event.seat;
    if (later && !(isAction(event) && isAction(later))) break;
    if (newTurn && (later.seat === viewer || round.some(({ seat }) => seat === event.seat))) break;
    round.unshift(event);
  }
  return round;
}

/**
 * Pieces have no ids, which could give secrets away. This names the piece on a point by where it began.
 * @param {Event[]} line
 * @returns {(point: string) => string}
 */
export function originsAfter(line) {
  /** @type {Map<string, string>} */
  const origins = new Map();
  /** @param {string} point */
  const originOf = (point) => origins.get(point) ?? point;
  for (const event of line) {
    const { type, from, to, fight = "defender", number, changes = [] } = event;
    if (to && type === "place") origins.set(to, `${to}@${number}`);
    if (to && from && fight === "defender" && !wasReplaced(event) && !wasSwap(event)) origins.set(to, originOf(from));
    for (const change of changes) {
      const point = change.piece?.point;
      if (point && change.type === "add") origins.set(point, `${point}@${number}`);
      if (!point || !change.to) continue;
      const [moved, other] = [originOf(point), originOf(change.to)];
      origins.set(change.to, moved);
      if (change.type === "swap") origins.set(point, other);
    }
  }
  return originOf;
}

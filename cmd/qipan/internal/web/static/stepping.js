// The controls for stepping through a list of moves.
import { button } from "./dom.js";
import { t } from "./language.js";

/**
 * @param {(plies: number) => unknown} step
 * @param {boolean} atStart
 * @param {boolean} atEnd
 */
export function steppers(step, atStart, atEnd) {
  /** @type {(name: "first" | "back" | "forward" | "last", sign: string, plies: number) => HTMLElement} */
  const stepper = (name, sign, plies) =>
    button(sign, () => step(plies), {
      id: `replay-${name}`,
      title: t(`replay.${name}`),
      "aria-label": t(`replay.${name}`),
      "aria-disabled": String(plies < 0 ? atStart : atEnd),
    });
  return [stepper("first", "«", -Infinity), stepper("back", "‹", -1), stepper("forward", "›", 1), stepper("last", "»", Infinity)];
}

/**
 * The arrow keys step, unless they are at work on the board or in a field.
 * @param {(plies: number) => unknown} step
 * @param {AbortSignal} leaving
 */
export function stepByKey(step, leaving) {
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const plies = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const taken = event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
    if (plies && !taken && !event.defaultPrevented && !event.altKey && !event.metaKey) step(plies);
  };
  addEventListener("keydown", press, { signal: leaving });
}

/**
 * Picks out one item of a list, and scrolls the list, but not the page, to it.
 * @param {HTMLElement} list
 * @param {number} index
 */
export function pickOut(list, index) {
  const [was, now] = [list.querySelector("[aria-current]"), list.children[index]];
  if (was === now) return;
  was?.removeAttribute("aria-current");
  now?.setAttribute("aria-current", "step");
  requestAnimationFrame(() => list.scrollTo(0, now instanceof HTMLElement ? now.offsetTop - list.clientHeight / 2 : 0));
}

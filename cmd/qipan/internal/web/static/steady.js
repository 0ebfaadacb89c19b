// Keeps a double tap from doing two things.

const doubleMs = 400;
const nearPixels = 24;

/**
 * Drops the second tap of a pair if it lands on something that has only just come under the finger, or again on a
 * button that is marked data-once. Keys are left alone.
 */
export function ignoreSecondTaps() {
  /** @type {{ at: number, x: number, y: number, control: string } | undefined} */
  let first;
  /** @param {MouseEvent} event */
  const judge = (event) => {
    if (!event.isTrusted || event.detail === 0 || !(event.target instanceof Element)) return;
    const pressed = event.target.closest("button, a, .board");
    const tap = { at: event.timeStamp, x: event.clientX, y: event.clientY, control: nameOf(pressed) };
    const second = first && tap.at - first.at < doubleMs && Math.hypot(tap.x - first.x, tap.y - first.y) < nearPixels;
    if (second && (first?.control !== tap.control || pressed?.hasAttribute("data-once"))) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      first = tap;
    }
  };
  addEventListener("click", judge, { capture: true });
  for (const type of ["keydown", "input"]) addEventListener(type, () => (first = undefined), { capture: true });
}

/**
 * A control is drawn anew at times, so it is known by its name.
 * @param {Element | null} control
 */
const nameOf = (control) =>
  control?.matches(".board") ? "board" : control ? control.id || `${control.tagName} ${control.textContent}` : "";

// Several people at one device.
/** @import { HeldSeat } from "../seats.js" */
/** @import { Session } from "./session.js" */
import { button, h } from "../dom.js";
import { t } from "../language.js";

/**
 * The seat at this device that should have the screen, if it is not the one that has it.
 * @param {Session} session
 */
export function nextAtDevice({ state, view, seat, device }) {
  const here = device.seats.map((held) => held.seat);
  const asked = view.offer?.waiting.filter((each) => here.includes(each)) ?? [];
  const wanted = asked.length > 0 ? asked : view.turn;
  if (state.status !== "playing" || wanted.includes(seat)) return undefined;
  return device.seats.find((held) => wanted.includes(held.seat));
}

/**
 * Covers a seat's secrets until its player has the device.
 * @param {string} name
 * @param {() => unknown} lift
 */
export function curtain(name, lift) {
  return h(
    "main",
    { class: "card narrow curtain" },
    h("h1", {}, t("device.turn", { name })),
    h("p", { class: "muted" }, t("device.look-away")),
    button(t("device.show", { name }), lift, { id: "lift", class: "primary large" }),
  );
}

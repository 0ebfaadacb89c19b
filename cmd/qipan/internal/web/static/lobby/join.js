// The page that an invitation opens. The seat is taken only on a press, so a chat program's preview cannot use it up.
/** @import { Info, Seat } from "qipan/core" */
/** @import { Sheet, State } from "../../api.js" */
import { preview } from "../board/board.js";
import { field, form, h } from "../dom.js";
import { explain, get, persistently, post } from "../http.js";
import { t } from "../language.js";
import { dealWarning } from "../match/deal.js";
import { sideTitle } from "../naming.js";
import { addressOf, heldSeats, retryKey, routeOf, takeSeat } from "../seats.js";
import { coloured, differences, sheetButton } from "../sheet.js";
import { clockTitle } from "./clock.js";
import { nameInput } from "./seating.js";

/** @type {import("../main.js").Page} */
export async function joinPage(params) {
  const [id, invite] = [params.get("match") ?? "", params.get("invite") ?? ""];
  const held = heldSeats().find((each) => each.id === id && each.invite === invite);
  if (held) {
    location.replace(addressOf(held));
    return h("main");
  }
  const route = routeOf(id);
  /** @type {[State & { info: Info }, Sheet, { seat: Seat, taken: boolean }]} */
  const [state, written, { seat, taken }] = await Promise.all([
    persistently(() => get(route)),
    persistently(() => get(`${route}/sheet`)),
    persistently(() => post(`${route}/invitation`, { invite, retryKey: retryKey() })),
  ]);
  const { info, view, players } = state;
  const sheet = coloured(info, written);
  const hosts = players.filter(({ bot, name }) => name && !bot).map(({ name }) => name);
  const greeting = hosts.length > 0 ? t("join.with", { names: hosts.join(t("app.list")) }) : t("join.invited");
  const watch = h("a", { id: "just-watch", class: "button", href: `#${new URLSearchParams({ match: id })}` }, t("join.watch"));
  const terms = [
    t("join.seat", { side: sideTitle(info, view.sides[seat - 1]) || t("seat.numbered", { seat }) }),
    t("join.clock", { clock: clockTitle(state.clock) }),
    state.givenPosition && t("join.position"),
  ];
  return h(
    "main",
    { class: "card narrow join" },
    h("h1", {}, sheet.title),
    h("p", { id: "greeting" }, taken ? t("join.used", { name: players[seat - 1].name || t("seat.numbered", { seat }) }) : greeting),
    dealWarning(state, info),
    sheet.summary && h("p", { class: "muted" }, sheet.summary),
    (state.houseRules || !sheet.summary) && differences(sheet),
    !taken &&
      h(
        "ul",
        { class: "terms" },
        terms.map((term) => term && h("li", {}, term)),
      ),
    preview(info, view),
    sheetButton(() => Promise.resolve(sheet)),
    taken ? watch : seatForm(id, invite, watch),
  );
}

/**
 * @param {string} id
 * @param {string} invite
 * @param {HTMLElement} watch
 */
function seatForm(id, invite, watch) {
  const [name, fault] = [nameInput(), h("p", { class: "fault", role: "alert" })];
  const submit = h("button", { id: "join", class: "primary" }, t("join.take"));
  const join = async () => {
    submit.disabled = true;
    try {
      location.replace(addressOf(await persistently(() => takeSeat(id, invite, name.value.trim()))));
    } catch (error) {
      fault.textContent = explain(error);
      submit.disabled = false;
    }
  };
  return form({}, join, field(t("lobby.name"), name), fault, h("div", { class: "buttons" }, submit, watch));
}

// The page that an invitation opens. The seat is taken only on a press, so a chat program's preview cannot use it up.
/** @import { Info } from "qipan/core" */
/** @import { State } from "../../api.js" */
import { preview } from "../board/board.js";
import { field, form, h } from "../dom.js";
import { explain, get, persistently } from "../http.js";
import { say, t } from "../language.js";
import { addressOf, heldSeats, routeOf, takeSeat } from "../seats.js";
import { nameInput } from "./seating.js";

/** @type {import("../main.js").Page} */
export async function joinPage(params) {
  const [id, invite] = [params.get("match") ?? "", params.get("invite") ?? ""];
  const held = heldSeats().find((each) => each.id === id && each.invite === invite);
  if (held) {
    location.replace(addressOf(held));
    return h("main");
  }
  /** @type {State & { info: Info }} */
  const { info, view, players, houseRules } = await persistently(() => get(routeOf(id)));
  const hosts = players.filter(({ bot, name }) => name && !bot).map(({ name }) => name);
  const [name, fault] = [nameInput(), h("p", { class: "fault", role: "alert" })];
  const submit = h("button", { id: "join", class: "primary" }, t("join.take"));
  const join = async () => {
    submit.disabled = true;
    try {
      location.replace(addressOf(await takeSeat(id, invite, name.value.trim())));
    } catch (error) {
      fault.textContent = explain(error);
      submit.disabled = false;
    }
  };
  return h(
    "main",
    { class: "card narrow join" },
    h("h1", {}, say(info.title)),
    h("p", {}, hosts.length > 0 ? t("join.with", { names: hosts.join(t("app.list")) }) : t("join.invited")),
    h("p", { class: "muted" }, say(info.summary), " ", houseRules && t("about.house-rules")),
    preview(info, view.pieces),
    form(
      {},
      join,
      field(t("lobby.name"), name),
      fault,
      h("div", { class: "buttons" }, submit, h("a", { class: "button", href: `#${new URLSearchParams({ match: id })}` }, t("join.watch"))),
    ),
  );
}

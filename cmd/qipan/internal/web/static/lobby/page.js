// The first page: your games, and then a game to pick, house rules to tick and players to seat.
/** @import { Catalogue } from "../../api.js" */
import { h } from "../dom.js";
import { ownRulesets } from "../editor/rulesets.js";
import { get, persistently } from "../http.js";
import { t } from "../language.js";
import { recall } from "../storage.js";
import { Choice, ownName } from "./choice.js";
import { yourGames } from "./matches.js";
import { Seating } from "./seating.js";
import { byFamily, shelf } from "./shelf.js";

/** @type {import("../main.js").Page} */
export async function lobbyPage(params, leaving) {
  /** @type {Catalogue} */
  const { games: shipped, bots } = await persistently(() => get("games"));
  const own = ownRulesets().map(({ id, title }) => ({ name: ownName(id), family: "own", title: { en: title || t("editor.untitled") } }));
  const games = [...own, ...shipped];
  const wanted = params.get("game") ?? recall("game", "");
  const { name } = games.find((game) => game.name === wanted) ?? byFamily(shipped)[0].games[0];
  const choice = new Choice(new Seating(bots, t("lobby.start"), leaving), shipped, leaving);
  await choice.pick(name);
  /** @param {string} picked */
  const pick = (picked) => {
    history.replaceState(null, "", `#${new URLSearchParams({ game: picked })}`);
    void choice.pick(picked);
  };
  return h(
    "main",
    { class: "lobby" },
    yourGames(leaving),
    shelf(games, name, pick),
    choice.showcase,
    h("div", { class: "options" }, choice.houseRules, h("section", { class: "card" }, choice.seating.element)),
  );
}

// The list of games, by family.
/** @import { Catalogue } from "../../api.js" */
import { h } from "../dom.js";
import { say, t, tOr } from "../language.js";

const families = ["own", "xiangqi", "banqi", "junqi"];

/**
 * Groups the games under a heading each. A game that others extend has the shortest name, and so comes first.
 * @param {Catalogue["games"]} games
 */
export function byFamily(games) {
  /** @param {string} [family] */
  const shelfOf = (family = "") => families.find((name) => family.startsWith(name)) ?? "";
  return [...families, ""]
    .map((name) => ({
      title: tOr(`family.${name}`, t("family.other")),
      games: games
        .filter(({ family }) => shelfOf(family) === name)
        .sort((a, b) => Number(b.name.startsWith(name)) - Number(a.name.startsWith(name))),
    }))
    .filter((group) => group.games.length > 0);
}

/**
 * A list to pick from on a wide screen, and a menu on a narrow one.
 * @param {Catalogue["games"]} games
 * @param {string} chosen
 * @param {(name: string) => void} choose
 */
export function shelf(games, chosen, choose) {
  /** @param {Catalogue["games"][number]} game */
  const item = ({ name, title }) =>
    h("label", {}, h("input", { type: "radio", name: "game", value: name, checked: name === chosen }), h("span", {}, say(title)));
  const list = h(
    "div",
    { class: "game-list" },
    byFamily(games).map((group) => h("fieldset", {}, h("legend", {}, group.title), group.games.map(item))),
  );
  const menu = gameMenu("game", games, chosen);
  const element = h("section", { class: "shelf", "aria-label": t("lobby.game") }, list, menu);
  element.addEventListener("change", ({ target }) => {
    const { value } = /** @type {HTMLInputElement} */ (target);
    menu.value = value;
    for (const radio of list.querySelectorAll("input")) radio.checked = radio.value === value;
    choose(value);
  });
  return element;
}

/**
 * @param {string} id
 * @param {Catalogue["games"]} games
 * @param {string} chosen
 */
export function gameMenu(id, games, chosen) {
  /** @param {Catalogue["games"][number]} game */
  const option = ({ name, title }) => h("option", { value: name, selected: name === chosen }, say(title));
  return h(
    "select",
    { id, "aria-label": t("lobby.game") },
    byFamily(games).map((group) => h("optgroup", { label: group.title }, group.games.map(option))),
  );
}

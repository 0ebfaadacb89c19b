/** @import { Mixin } from "../../api.js" */
import { h, input, select } from "../dom.js";
import { say, t } from "../language.js";

const topics = /** @type {const} */ (["moves", "combat", "turn", "secrets", "start", "setup", "end", "other"]);

/** @param {Mixin} mixin */
export const mixinTitle = ({ title, name }) => say(title) || name;

/** A game's ready-made house rules, to tick. They are grouped by what they change, and can be searched in any language. */
export class Switches {
  #items;
  #groups;
  #fault = h("p", { id: "clash", class: "fault", role: "alert" });
  #nothing = h("p", { class: "muted", hidden: true }, t("lobby.nothing-found"));
  #words = /** @type {string[]} */ ([]);
  #topic = "";

  /**
   * @param {Mixin[]} mixins
   * @param {string[]} switched Those that are the other way than the game has them.
   * @param {(name: string) => unknown} toggle
   */
  constructor(mixins, switched, toggle) {
    this.#items = mixins.map((mixin) => {
      const box = h("input", { type: "checkbox", value: mixin.name, checked: mixin.on !== switched.includes(mixin.name) });
      box.addEventListener("change", () => toggle(mixin.name));
      const words = [mixin.name, mixin.aliases ?? [], Object.values(mixin.title ?? {}), Object.values(mixin.summary ?? {})];
      const label = h("label", {}, box, h("span", {}, mixinTitle(mixin), h("small", {}, say(mixin.summary))));
      return { mixin, box, label, text: plain(words.flat().join("\n")) };
    });
    this.#groups = topics
      .map((topic) => ({ topic, items: this.#items.filter(({ mixin }) => mixin.topic === topic) }))
      .filter(({ items }) => items.length > 0)
      .map((group) => ({
        ...group,
        element: h(
          "fieldset",
          {},
          h("legend", {}, t(`topic.${group.topic}`)),
          group.items.map(({ label }) => label),
        ),
      }));
    const search = input({ id: "rule-search", type: "search", placeholder: t("lobby.search"), "aria-label": t("lobby.search") }, (text) => {
      this.#words = plain(text).split(/\s+/);
      this.#filter();
    });
    const choices = [["", t("topic.all")], ["on", t("topic.on")], ...this.#groups.map(({ topic }) => [topic, t(`topic.${topic}`)])];
    const menu = select({ id: "rule-topic", "aria-label": t("topic.all") }, choices, "", (topic) => {
      this.#topic = topic;
      this.#filter();
    });
    const list = h(
      "div",
      { class: "switches" },
      this.#groups.map(({ element }) => element),
      this.#nothing,
    );
    this.element = h("div", { hidden: mixins.length === 0 }, h("div", { class: "entry" }, search, menu), list);
  }

  #filter() {
    for (const { mixin, box, label, text } of this.#items) {
      const inTopic = this.#topic === "on" ? box.checked : ["", mixin.topic].includes(this.#topic);
      label.hidden = !inTopic || !this.#words.every((word) => text.includes(word));
    }
    for (const { element, items } of this.#groups) element.hidden = items.every(({ label }) => label.hidden);
    this.#nothing.hidden = this.#groups.some(({ element }) => !element.hidden);
  }

  /**
   * Says under a tick what is wrong with it. Without a name, nothing is.
   * @param {string} [name]
   * @param {string} [why]
   */
  blame(name, why = "") {
    this.#fault.remove();
    this.#fault.textContent = why;
    this.#items.find(({ mixin }) => mixin.name === name)?.label.after(this.#fault);
    if (name) this.#fault.scrollIntoView({ block: "nearest" });
  }
}

/** @param {string} text */
const plain = (text) => text.normalize("NFKC").toLowerCase();

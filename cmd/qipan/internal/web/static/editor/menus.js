// Draws a sentence as menus. It knows no word of the language: the server says what each part can hold.
/** @import { MenuKey, Menus, Names } from "../../api.js" */
/** @import { Child } from "../dom.js" */
/** @import { Table, Value } from "./toml.js" */
import { button, fill, h, input, select } from "../dom.js";
import { language, say, t, tOr } from "../language.js";
import { blank, isOffered } from "./sentence.js";

/** A sentence's menus. The id of each control is its path in the sentence, such as "rule-forbid-0-piece-kind-0". */
export class SentenceMenus {
  element = h("div", { class: "menus" });
  #menus;
  #names;
  #rule;
  #changed;

  /**
   * @param {Menus} menus
   * @param {Names} names
   * @param {Table} rule It is changed in place.
   * @param {() => void} changed
   */
  constructor(menus, names, rule, changed) {
    this.#menus = menus;
    this.#names = names;
    this.#rule = rule;
    this.#changed = changed;
    this.#draw();
  }

  #draw() {
    fill(this.element, this.#part("Rule", this.#rule, "rule"));
  }

  /** @param {() => unknown} change */
  #edit(change) {
    change();
    this.#draw();
    this.#changed();
  }

  /**
   * @param {string} part
   * @param {Table} table
   * @param {string} id
   * @returns {HTMLElement}
   */
  #part(part, table, id) {
    const keys = this.#menus[part];
    const verb = keys.find((key) => key.verb && key.key in table);
    /** @param {MenuKey} key */
    const shown = (key) => !key.verb && (key.key in table || isOffered(part, key.key) || isNeeded(part, key, table));
    const rows = [
      ...keys.filter((key) => shown(key) && !(key.key in table)),
      ...Object.keys(table).flatMap((name) => keys.filter((key) => key.key === name && shown(key))),
    ];
    const hasVerbs = keys.some((key) => key.verb);
    const more = keys.filter((key) => !key.verb && !shown(key) && suits(key, table) && !(part === "Rule" && key.key === "title"));
    /** @param {string} name */
    const add = (name) => this.#edit(() => more.forEach((key) => key.key === name && (table[name] = blank(this.#menus, key))));
    const ordered = rows.sort(
      (a, b) =>
        Number(isOffered(part, b.key)) - Number(isOffered(part, a.key)) || (isOffered(part, a.key) ? keys.indexOf(a) - keys.indexOf(b) : 0),
    );
    return h(
      "div",
      { class: "part" },
      hasVerbs && this.#verbs(keys, verb, table, id),
      verb && verb.takes !== "switch" && this.#value(verb, table, `${id}-${verb.key}`),
      ordered.map((key) => !(part === "Rule" && key.key === "title") && this.#row(part, key, table, `${id}-${key.key}`)),
      (verb || !hasVerbs) &&
        more.length > 0 &&
        select(
          { id: `${id}-more`, class: "more", "aria-label": moreLabel(part, table) },
          [["", moreLabel(part, table)], ...more.map(({ key, label }) => [key, label])],
          "",
          add,
        ),
    );
  }

  /**
   * Another verb keeps what was said under the last, where it takes the same.
   * @param {MenuKey[]} keys
   * @param {MenuKey | undefined} verb
   * @param {Table} table
   * @param {string} id
   */
  #verbs(keys, verb, table, id) {
    /** @param {string} name */
    const choose = (name) => {
      const [next, said] = [keys.find(({ key }) => key === name), verb && table[verb.key]];
      if (verb) delete table[verb.key];
      if (next)
        table[name] =
          said && this.#menus[next.takes] && next.takes === verb?.takes && next.list === verb.list ? said : blank(this.#menus, next);
      for (const key of keys.filter((each) => !suits(each, table))) delete table[key.key];
    };
    const choices = [["", t("builder.choose")], ...keys.filter((key) => key.verb).map(({ key, label }) => [key, label])];
    return select({ id: `${id}-verb`, class: "verb", "aria-label": t("builder.choose") }, choices, verb?.key ?? "", (name) =>
      this.#edit(() => choose(name)),
    );
  }

  /**
   * @param {string} part
   * @param {MenuKey} key
   * @param {Table} table
   * @param {string} id
   */
  #row(part, key, table, id) {
    const fixed = isOffered(part, key.key) || isNeeded(part, key, table);
    const remove = button("×", () => this.#edit(() => delete table[key.key]), {
      id: `${id}-remove`,
      class: "remove",
      "aria-label": t("builder.remove", { what: key.label }),
    });
    return h(
      "div",
      { class: this.#menus[key.takes] ? "row nested" : "row", role: "group", "aria-label": key.label },
      h("span", {}, key.label),
      this.#value(key, table, id),
      !fixed && remove,
    );
  }

  /**
   * @param {MenuKey} key
   * @param {Table} table
   * @param {string} id
   * @returns {HTMLElement}
   */
  #value(key, table, id) {
    const isPart = Boolean(this.#menus[key.takes]);
    if (table[key.key] === undefined || (table[key.key] === false && key.takes !== "yes-no")) table[key.key] = blank(this.#menus, key);
    const value = /** @type {Value} */ (table[key.key]);
    if (!Array.isArray(value)) {
      return h(
        "div",
        { class: "value" },
        isPart ? this.#part(key.takes, /** @type {Table} */ (value), id) : this.#control(key, value, id, (next) => (table[key.key] = next)),
      );
    }
    /** @type {(item: Value, n: number) => Child} */
    const item = (each, n) => {
      if (!isPart)
        return this.#control(
          key,
          each,
          `${id}-${n}`,
          (next) => value.splice(n, 1, ...(next === "" && key.takes === "word" ? [] : [next])),
          n > 0,
        );
      const remove = button(t("builder.remove-item"), () => this.#edit(() => value.splice(n, 1)), { class: "link" });
      return h("div", { class: "item" }, this.#part(key.takes, /** @type {Table} */ (each), `${id}-${n}`), value.length > 1 && remove);
    };
    const another = t(
      key.takes === "Effect" ? "builder.then" : key.takes === "Condition" && key.key !== "any" ? "builder.and" : "builder.or",
    );
    const items = isPart || (key.takes !== "word" && value.length > 0) ? value : [...value, ""];
    return h(
      "div",
      { class: "value" },
      items.flatMap(item),
      isPart && button(another, () => this.#edit(() => value.push({})), { id: `${id}-another`, class: "link" }),
    );
  }

  /**
   * @param {MenuKey} key
   * @param {Value} value
   * @param {string} id
   * @param {(value: Value) => unknown} set
   */
  #control(key, value, id, set, further = false) {
    const attributes = { id, "aria-label": key.label };
    /** @type {(next: Value) => void} */
    const typed = (next) => {
      set(next);
      this.#changed();
    };
    switch (key.takes) {
      case "switch":
        return h("span", {}, t("builder.yes"));
      case "yes-no":
        return select(
          attributes,
          [
            ["yes", t("builder.yes")],
            ["", t("builder.no")],
          ],
          value ? "yes" : "",
          (answer) => typed(Boolean(answer)),
        );
      case "number": {
        const [min, max] = key.range ?? [];
        return input({ ...attributes, type: "number", inputmode: "numeric", min, max, value: String(value) }, (text) =>
          typed(text === "" ? "" : Number(text)),
        );
      }
      case "word":
        return this.#menu(key, String(value), attributes, (word) => this.#edit(() => set(word)), further);
      default: {
        const text = typeof value === "object" ? say(/** @type {import("qipan/core").Text} */ (value)) : String(value);
        return input({ ...attributes, value: text, placeholder: t("builder.type") }, (next) =>
          typed(typeof value === "object" ? { ...value, [language]: next } : next.trim()),
        );
      }
    }
  }

  /**
   * @param {MenuKey} key
   * @param {string} chosen
   * @param {import("../dom.js").Attributes} attributes
   * @param {(word: string) => void} choose
   * @param {boolean} further One is chosen already, and this adds another.
   */
  #menu(key, chosen, attributes, choose, further) {
    const names = (key.names ?? []).flatMap((list) => this.#names[list] ?? []).map(({ name, title }) => [name, title]);
    const words = (key.words ?? []).map(({ word, label }) => [word, label]);
    const choices = key.names?.[0] === "side" ? [...words, ...names] : [...names, ...words];
    // A file may say what no menu offers, such as a list of points.
    if (chosen && !choices.some(([word]) => word === chosen)) choices.push([chosen, chosen]);
    return select(
      { ...attributes, class: !chosen && "unset" },
      [["", t(further && !chosen ? "builder.or" : isOpen(key) ? "builder.any" : "builder.choose")], ...choices],
      chosen,
      choose,
    );
  }
}

/**
 * Whether a key means anything beside those that are there.
 * @param {MenuKey} key
 * @param {Table} table
 */
const suits = (key, table) => !key.with || key.with.some((other) => other in table);

/**
 * Whether a menu may be left blank, and then fits anything.
 * @param {MenuKey} key
 */
const isOpen = ({ key, list }) => list && ["Action", "Pieces"].some((part) => isOffered(part, key));

/** The keys without which a verb says nothing. */
const needed = { after: ["do"], instead: ["do"], limit: ["times", "per"], add: ["at"], move: ["to"] };

/**
 * @param {string} part
 * @param {MenuKey} key
 * @param {Table} table
 */
const isNeeded = (part, { key }, table) =>
  ["Rule", "Effect"].includes(part) && Object.entries(needed).some(([verb, keys]) => verb in table && keys.includes(key));

/**
 * @param {string} part
 * @param {Table} table
 */
function moreLabel(part, table) {
  return part === "Condition" && Object.keys(table).length === 0 ? t("builder.choose") : tOr(`builder.more.${part}`, t("builder.more"));
}

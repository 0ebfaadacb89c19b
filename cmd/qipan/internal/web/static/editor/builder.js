// The dialog in which one sentence is built from menus, and read back in words.
/** @import { Menus, Outline } from "../../api.js" */
/** @import { Table } from "./toml.js" */
import { ask } from "../dialog.js";
import { button, field, fill, h, input } from "../dom.js";
import { Latest, explain, get, patiently, persistently, post } from "../http.js";
import { language, say, t } from "../language.js";
import { forget, recall, remember } from "../storage.js";
import { SentenceMenus } from "./menus.js";
import { expanded, shortened } from "./sentence.js";
import { withRule } from "./toml.js";

const choosingPauseMs = 300;

/**
 * Builds a new sentence, or changes the one of a name. One that is left unfinished is there again the next time.
 * @param {() => string} source The ruleset's text as it now stands.
 * @param {Outline} outline
 * @param {string | undefined} given
 * @param {AbortSignal} leaving
 * @returns {Promise<string | undefined>} The text with the sentence in it.
 */
export async function buildRule(source, outline, given, leaving) {
  /** @type {{ parts: Menus }} */
  const { parts: menus } = await persistently(() => get("menus"));
  const taken = outline.names?.rule?.map((rule) => rule.name) ?? [];
  let number = Object.keys(outline.file?.rules ?? {}).length + 1;
  while (taken.includes(`rule-${number}`)) number++;
  const name = given ?? `rule-${number}`;
  const unfinished = `sentence.${outline.file?.extends}`;
  /** @type {Table} */
  const rule = given
    ? expanded(menus, "Rule", outline.file?.rules?.[given] ?? {})
    : recall(unfinished, { title: t("builder.title", { number }) });
  const text = () => withRule(source(), name, /** @type {Table} */ (shortened(menus, "Rule", rule)));

  const reading = h("div", { id: "reading", role: "status" });
  const latest = new Latest(leaving);
  /** @type {(words: string, sound?: boolean, why?: string) => void} */
  const read = (words, sound = false, why) => {
    done.disabled = !sound;
    fill(reading, h("p", { class: sound ? "sound" : "muted" }, words), why && h("small", { class: "muted" }, why));
  };
  /** @param {AbortSignal} unwanted */
  const check = async (unwanted) => {
    /** @param {unknown} error */
    const complain = (error) => read(explain(error));
    /** @type {Outline | void} */
    const found = await patiently(() => post("outline", { source: text() }), unwanted, complain).catch(complain);
    const words = found && found.names?.rule?.find((each) => each.name === name)?.title;
    const fault = found && found.check.diagnostics.find(({ warning }) => !warning);
    if (words) read(words, true);
    else if (fault) read(t("builder.unsound"), false, [fault.message, fault.suggestion].filter(Boolean).join(" — "));
  };
  const changed = () => {
    const unwanted = latest.next();
    if (!given) remember(unfinished, rule);
    done.disabled = true;
    if (!menus.Rule.some(({ key, verb }) => verb && key in rule)) read(t("builder.begin"));
    else if (hasGap(menus, rule)) read(t("builder.unfinished"));
    else setTimeout(() => unwanted.aborted || check(unwanted), choosingPauseMs);
  };

  /** @type {(text: string) => void} */
  let answer = () => {};
  const done = button(t("builder.done"), () => answer(text()), { id: "rule-done", class: "primary" });
  const titles = typeof rule.title === "object" ? /** @type {import("qipan/core").Text} */ (rule.title) : undefined;
  const title = input({ id: "rule-title", value: titles ? say(titles) : String(rule.title ?? ""), maxlength: 40 }, (typed) => {
    rule.title = titles ? { ...titles, [language]: typed } : typed.trim();
    changed();
  });
  const built = await ask(t("builder.heading"), (close) => {
    answer = close;
    const sentence = new SentenceMenus(menus, outline.names ?? {}, rule, changed);
    changed();
    return [field(t("builder.name"), title), sentence.element, h("footer", {}, reading, done)];
  });
  latest.next();
  if (built && !given) forget(unfinished);
  return built;
}

/**
 * Whether a menu that must be answered has not been: a condition or an effect that says nothing yet, or a verb's word.
 * @param {Menus} menus
 * @param {Table} table
 * @returns {boolean}
 */
function hasGap(menus, table, part = "Rule") {
  const keys = menus[part].filter(({ key }) => key in table);
  if (
    part === "Condition"
      ? keys.length === 0
      : menus[part].some(({ verb }) => verb) && !keys.some(({ verb, key }) => verb && table[key] !== "")
  )
    return true;
  /** @param {import("./toml.js").Value | undefined} value */
  const tables = (value) => /** @type {Table[]} */ ((Array.isArray(value) ? value : [value]).filter((each) => typeof each === "object"));
  return keys.some(({ key, takes }) => menus[takes] && tables(table[key]).some((each) => hasGap(menus, each, takes)));
}

// The user's own rulesets. Each is stored under a key of its own, so that tabs which hold different ones cannot spoil each other's.
import { t } from "../language.js";
import { forget, keysLike, onChange, randomKey, recall, remember } from "../storage.js";
import { withTitle } from "./toml.js";

/** @typedef {{ id: string, text: string, title: string, changedAt: number }} OwnRuleset */

const prefix = "ruleset.";

/** @returns {OwnRuleset[]} The one that was changed last comes first. */
export function ownRulesets() {
  const earlier = recall("draft", { text: "" }); // The first release kept only this one.
  if (earlier.text) save(newRuleset(earlier.text));
  forget("draft");
  return keysLike(prefix)
    .flatMap((key) => ownRuleset(key.slice(prefix.length)) ?? [])
    .sort((a, b) => b.changedAt - a.changedAt);
}

/**
 * @param {string} id
 * @returns {OwnRuleset | undefined}
 */
export const ownRuleset = (id) => recall(prefix + id, /** @type {OwnRuleset | undefined} */ (undefined));

/**
 * One that is not stored until it is saved.
 * @param {string} text
 * @returns {OwnRuleset}
 */
export const newRuleset = (text, title = "") => ({ id: randomKey().slice(0, 12), text, title, changedAt: Date.now() });

/** @param {OwnRuleset} ruleset */
export function save(ruleset) {
  remember(prefix + ruleset.id, ruleset);
  return ruleset;
}

/**
 * Stores a text, unless it is there already.
 * @param {string} text
 */
export const adopt = (text, title = "") => ownRulesets().find((own) => own.text === text) ?? save(newRuleset(text, title));

/**
 * The text to play or to share. One without a title would go by the name of a file that nobody has seen.
 * @param {OwnRuleset} ruleset
 */
export const titledText = ({ text, title }) => (title ? text : withTitle(text, t("editor.untitled")));

/** @param {string} id */
export const discard = (id) => forget(prefix + id);

/**
 * @param {string} id
 * @param {() => void} changed
 * @param {AbortSignal} leaving
 */
export const onChangeElsewhere = (id, changed, leaving) => onChange(prefix + id, changed, leaving);

/** @param {string} id */
export const editorAddress = (id) => `#${new URLSearchParams({ editor: "", own: id })}`;

/** @import { Info } from "qipan/core" */
/** @import { State } from "../../api.js" */
import { h } from "../dom.js";
import { t } from "../language.js";

/**
 * Warns that whoever made the match may know what is hidden.
 * @param {State} state
 * @param {Info} info
 */
export function dealWarning({ knownDeal, givenPosition }, { hidden }) {
  return (knownDeal || (givenPosition && hidden)) && h("p", { id: "known-deal", class: "fault" }, t("about.given-position"));
}

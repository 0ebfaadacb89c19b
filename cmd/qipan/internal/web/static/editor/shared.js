// A ruleset in a link, and the page that such a link opens. The link holds the whole text, so the server keeps nothing.
/** @import { Outline } from "../../api.js" */
import { preview } from "../board/board.js";
import { button, h } from "../dom.js";
import { persistently, post } from "../http.js";
import { t } from "../language.js";
import { ownName } from "../lobby/choice.js";
import { differences, sheetButton } from "../sheet.js";
import { adopt, editorAddress } from "./rulesets.js";

/** A link holds this, the text's length in bytes of UTF-8, and those bytes in base 64 for URLs, with full stops between. */
const version = "1";

/**
 * @param {string} page
 * @param {string} text
 */
export function linkTo(page, text) {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join("");
  // Its length goes first, since a chat program may cut a long link short, and what is left could still be a ruleset.
  return `${page}#rules=${version}.${bytes.length}.${btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** @param {string} packed */
function unpack(packed) {
  const [format, length, encoded = ""] = packed.split(".");
  try {
    const bytes = Uint8Array.from(atob(encoded.replaceAll("-", "+").replaceAll("_", "/")), (character) => character.charCodeAt(0));
    if (format === version && bytes.length === Number(length)) return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // It is damaged in another way, with the same cure.
  }
  throw new Error(t("shared.damaged"));
}

/** @type {import("../main.js").Page} */
export async function sharedPage(params) {
  const source = unpack(params.get("rules") ?? "");
  /** @type {Outline} */
  const { check, sheet } = await persistently(() => post("outline", { source }));
  const kept = () => adopt(source, sheet?.title).id;
  const play = () => (location.hash = `#${new URLSearchParams({ game: ownName(kept()) })}`);
  return h(
    "main",
    { class: "card narrow join" },
    h("h1", {}, sheet?.title ?? t("editor.untitled")),
    h("p", { class: check.ok ? "muted" : "fault" }, check.ok ? sheet?.summary || t("shared.greeting") : t("lobby.own-faulty")),
    sheet && differences(sheet),
    h(
      "div",
      { class: "buttons" },
      check.ok && button(t("editor.play"), play, { id: "play-shared", class: "primary" }),
      button(t("lobby.edit-own"), () => (location.hash = editorAddress(kept())), { id: "edit-shared" }),
    ),
    check.info && check.view && preview(check.info, check.view),
    sheet && sheetButton(() => Promise.resolve(sheet)),
  );
}

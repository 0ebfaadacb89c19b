// The page on which house rules are built from menus, or written.
/** @import { Catalogue, GamePage } from "../../api.js" */
/** @import { OwnRuleset } from "./rulesets.js" */
import { confirmed } from "../dialog.js";
import { button, fill, h, select } from "../dom.js";
import { download, fileButton } from "../files.js";
import { Latest, explain, get, persistently } from "../http.js";
import { say, t } from "../language.js";
import { Seating } from "../lobby/seating.js";
import { gameMenu } from "../lobby/shelf.js";
import { recall } from "../storage.js";
import { Editor } from "./editor.js";
import { Opener } from "./opener.js";
import { adopt, discard, editorAddress, newRuleset, ownRuleset, ownRulesets } from "./rulesets.js";
import { tableText } from "./toml.js";

/** @type {import("../main.js").Page} */
export async function editorPage(params, leaving) {
  /** @type {Catalogue} */
  const { games, bots } = await persistently(() => get("games"));
  const asked = params.get("editor");
  const base = gameMenu("base", games, asked || recall("game", "banqi"));
  const [body, library, remark] = [
    h("div", { class: "workbench" }),
    h("div", { class: "entry" }),
    h("p", { id: "remark", class: "muted", role: "status" }),
  ];
  const editing = new Latest(leaving);
  /** @type {Editor} */
  let editor;

  const list = () => {
    const own = ownRulesets().map(({ id, title }) => [id, title || t("editor.untitled")]);
    const { id } = editor.ruleset;
    if (ownRuleset(id)) history.replaceState(null, "", editorAddress(id));
    const choices = ownRuleset(id) ? own : [[id, t("editor.unsaved")], ...own];
    const menu = select({ id: "own", "aria-label": t("family.own") }, choices, id, (chosen) => open(ownRuleset(chosen) ?? editor.ruleset));
    fill(library, menu, button(t("editor.delete"), remove, { id: "delete", disabled: !ownRuleset(id) }));
    library.hidden = own.length === 0;
  };
  /** @param {OwnRuleset} ruleset */
  const open = (ruleset) => {
    const signal = editing.next();
    editor = new Editor(ruleset, new Seating(bots, t("editor.play"), signal), list, signal);
    fill(body, editor.elements);
    fill(remark);
    list();
  };
  const remove = async () => {
    if (!(await confirmed(t("editor.delete-sure", { title: editor.ruleset.title }), t("editor.delete")))) return;
    discard(editor.ruleset.id);
    open(ownRulesets()[0] ?? (await fresh("extend")) ?? newRuleset(""));
  };
  /**
   * A ruleset that extends the game in the menu, or is a copy of its file.
   * @param {"extend" | "copy"} how
   * @param {Record<string, string[] | undefined>} [ticks]
   */
  const fresh = async (how, ticks) => {
    /** @type {GamePage} */
    const { info, source } = await persistently(() => get(`games/${encodeURIComponent(base.value)}`));
    const title = t("editor.our", { game: say(info.title) });
    if (!source) return undefined;
    return newRuleset(how === "copy" ? source.replace(/^summary\b.*\n/gm, "") : tableText({ title, extends: base.value, ...ticks }));
  };
  /** @param {"extend" | "copy"} how */
  const begin = (how) =>
    fresh(how).then(
      (made) => {
        if (!made) return fill(remark, t("editor.plugin"));
        history.replaceState(null, "", `#${new URLSearchParams({ editor: base.value })}`);
        return open(made);
      },
      (error) => fill(remark, explain(error)),
    );
  /** @type {OwnRuleset | undefined} The file as it was last read, which gives way to another reading while it is unchanged. */
  let read;
  const opener = new Opener(remark, (text, again) => {
    if (again && read && ownRuleset(read.id)?.text === read.text) discard(read.id);
    const known = ownRulesets().length;
    open(adopt(text));
    read = ownRulesets().length > known ? editor.ruleset : undefined;
  });

  /** @param {string} key */
  const ticked = (key) => (params.get(key) ? params.get(key)?.split(",") : undefined);
  const wanted = ownRuleset(params.get("own") ?? "") ?? (asked ? undefined : ownRulesets()[0]);
  open(wanted ?? (await fresh("extend", { with: ticked("with"), without: ticked("without") })) ?? newRuleset(""));
  const tools = h(
    "div",
    { class: "buttons small" },
    base,
    button(t("editor.extend"), () => begin("extend"), { id: "extend" }),
    button(t("editor.copy"), () => begin("copy"), { id: "copy" }),
    fileButton(t("editor.open"), (file) => opener.open(file)),
    button(t("editor.save"), () => download("house.toml", editor.ruleset.text), { id: "save" }),
  );
  return h("main", { class: "editor" }, h("header", { class: "stack" }, h("h1", {}, t("app.editor")), library, tools, remark), body);
}

// The match's title, what its players should know about it, and the tools that do not change it.
/** @import { Stage } from "./stage.js" */
/** @import { Session } from "./session.js" */
import { ask } from "../dialog.js";
import { button, fill, h } from "../dom.js";
import { download } from "../files.js";
import { patiently, send } from "../http.js";
import { language, t } from "../language.js";
import { shareable } from "../sharing.js";
import { coloured, differences, wholeSheet } from "../sheet.js";
import { recall, remember } from "../storage.js";
import { dealWarning } from "./deal.js";

/**
 * @param {Session} session
 * @param {Stage} stage
 */
export function about(session, stage) {
  const { info, state } = session;
  /** @param {() => Promise<unknown>} task */
  const attempt = (task) => () => task().catch((error) => session.complain(error));
  const watchers = () =>
    ask(t("about.watch"), () => [h("p", { class: "muted" }, t("about.watch-help")), ...shareable(state.watch, t("about.watch"))]);
  const hasBoard = Boolean(info.board.points?.length);
  return h(
    "section",
    { class: "about" },
    h(
      "div",
      { class: "buttons small" },
      hasBoard && button(t("about.turn"), () => stage.turn(), { id: "turn" }),
      hasBoard && toggle(t("about.zoom"), "zoom", false, () => stage.zoom()),
      hasBoard && language === "en" && pieceNames(stage),
      button(
        t("about.rules"),
        attempt(() => showRules(session)),
        { id: "rules" },
      ),
      button(t("about.watch"), watchers, { id: "watch" }),
      button(
        t("about.download"),
        attempt(() => downloadRecord(session)),
        { id: "download" },
      ),
    ),
    state.houseRules && houseRules(session),
    dealWarning(state, info),
  );
}

/**
 * @param {string} label
 * @param {string} id
 * @param {boolean} pressed
 * @param {(pressed: boolean) => void} change
 */
function toggle(label, id, pressed, change) {
  const press = () => {
    pressed = !pressed;
    element.setAttribute("aria-pressed", String(pressed));
    change(pressed);
  };
  const element = button(label, press, { id, "aria-pressed": String(pressed) });
  return element;
}

/** @param {Stage} stage */
function pieceNames(stage) {
  return toggle(t("about.piece-names"), "piece-names", recall("piece-names", false), (on) => {
    remember("piece-names", on);
    stage.redraw();
  });
}

/** @param {Session} session */
function houseRules(session) {
  const element = h("div", {}, h("p", { class: "muted" }, t("about.house-rules")));
  patiently(() => session.get("sheet"), session.leaving).then(
    (sheet) => sheet.differences.length > 0 && fill(element, differences(coloured(session.info, sheet))),
    () => {}, // The Rules button says why.
  );
  return element;
}

/** @param {Session} session */
async function showRules(session) {
  const { info, state } = session;
  const [sheet, { source }] = await Promise.all([session.get("sheet"), session.get("rules")]);
  await ask(sheet.title, () => [
    wholeSheet(coloured(info, sheet)),
    h("p", { class: "muted" }, t("about.keys")),
    source && h("details", {}, h("summary", {}, t("editor.source")), h("pre", { tabindex: 0 }, source)),
    info.hidden && state.commitment && h("p", { class: "muted" }, t("about.commitment"), " ", h("code", {}, state.commitment)),
  ]);
}

/** @param {Session} session */
async function downloadRecord({ route, held, info }) {
  const response = await send(`${route}/record`, held?.token);
  const name = /filename="?([^";]+)/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  download(name ?? `${info.name}.json`, await response.blob());
}

// The match's title, what its players should know about it, and the tools that do not change it.
/** @import { Stage } from "./stage.js" */
/** @import { Session } from "./session.js" */
import { ask } from "../dialog.js";
import { button, h } from "../dom.js";
import { download } from "../files.js";
import { send } from "../http.js";
import { language, say, t } from "../language.js";
import { recall, remember } from "../storage.js";
import { shareable } from "./invitations.js";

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
    state.houseRules && h("p", { class: "muted" }, t("about.house-rules")),
    state.givenPosition && info.hidden && h("p", { class: "fault" }, t("about.given-position")),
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
async function showRules(session) {
  const { info, state } = session;
  const { source } = await session.get("rules");
  await ask(say(info.title), () => [
    h("p", {}, say(info.summary)),
    h("p", { class: "muted" }, t("about.keys")),
    source && h("pre", { tabindex: 0 }, source),
    info.hidden && state.commitment && h("p", { class: "muted" }, t("about.commitment"), " ", h("code", {}, state.commitment)),
  ]);
}

/** @param {Session} session */
async function downloadRecord({ route, held, info }) {
  const response = await send(`${route}/record`, held?.token);
  const name = /filename="?([^";]+)/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  download(name ?? `${info.name}.json`, await response.blob());
}

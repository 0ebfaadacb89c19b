// Shows the page that the address names. Everything after "#" stays in the browser, so invitations reach no log.
import { button, h, select } from "./dom.js";
import { editorPage } from "./editor/page.js";
import { sharedPage } from "./editor/shared.js";
import { explain, isPassing, pause } from "./http.js";
import { language, languageNames, setLanguage, t } from "./language.js";
import { joinPage } from "./lobby/join.js";
import { lobbyPage } from "./lobby/page.js";
import { matchPage } from "./match/page.js";
import { recordPage } from "./record/page.js";
import { ignoreSecondTaps } from "./steady.js";

/** @typedef {(params: URLSearchParams, leaving: AbortSignal) => Promise<HTMLElement>} Page */

/** A page that could not reach the server tries again this often. */
const retryMs = 2000;

let visit = new AbortController();

async function show() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const params = new URLSearchParams(location.hash.slice(1));
  document.documentElement.lang = language;
  document.title = t("app.name");
  document.body.replaceChildren(masthead());
  let page = document.body.appendChild(h("main"));
  for (let lost = true; lost && !signal.aborted;) {
    lost = false;
    const next = await pageFor(params)(params, signal).catch((error) => {
      lost = isPassing(error);
      return failurePage(error);
    });
    if (!signal.aborted) page.replaceWith((page = next));
    if (lost) await pause(retryMs);
  }
}

/**
 * @param {URLSearchParams} params
 * @returns {Page}
 */
function pageFor(params) {
  if (params.has("match")) return params.has("invite") ? joinPage : matchPage;
  if (params.has("rules")) return sharedPage;
  if (params.has("record")) return recordPage;
  return params.has("editor") ? editorPage : lobbyPage;
}

function masthead() {
  const languages = select({ id: "language", "aria-label": t("app.language") }, Object.entries(languageNames), language);
  languages.addEventListener("change", () => {
    setLanguage(languages.value);
    void show();
    document.getElementById("language")?.focus();
  });
  return h(
    "header",
    { class: "masthead" },
    h("a", { class: "brand", href: "#" }, h("img", { src: "static/icon.svg", alt: "" }), t("app.name")),
    h(
      "nav",
      {},
      h("a", { href: "#" }, t("app.new-game")),
      h("a", { href: "#record" }, t("app.records")),
      h("a", { href: "#editor" }, t("app.editor")),
    ),
    languages,
  );
}

/** @param {unknown} error */
function failurePage(error) {
  return h(
    "main",
    { class: "card narrow" },
    h("h1", {}, t("app.failed")),
    h("p", { role: "alert" }, explain(error)),
    h("div", { class: "buttons" }, button(t("app.retry"), show), h("a", { class: "button", href: "#" }, t("app.new-game"))),
  );
}

ignoreSecondTaps();
addEventListener("hashchange", show);
void show();

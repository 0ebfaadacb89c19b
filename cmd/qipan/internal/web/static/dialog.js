/** @import { Child } from "./dom.js" */
import { button, h } from "./dom.js";
import { t } from "./language.js";

/**
 * Opens a modal question. It gives what the content answers, or undefined if it is dismissed.
 * @template T
 * @param {string} title
 * @param {(answer: (value: T) => void) => Child} content
 * @returns {Promise<T | undefined>}
 */
export function ask(title, content) {
  return new Promise((resolve) => {
    /** @param {T} [value] */
    const answer = (value) => {
      if (native) dialog.close();
      dialog.remove();
      removeEventListener("hashchange", dismiss);
      resolve(value);
    };
    const dismiss = () => answer();
    const dialog = h(
      "dialog",
      { class: "card", role: "dialog", "aria-label": title, closedby: "any" },
      h("header", {}, h("h2", { tabindex: -1, autofocus: true }, title), button(t("app.cancel"), dismiss, { class: "cancel" })),
      content(answer),
    );
    // Safari before 15.4 has no dialogs, and gets a card that lies over the page.
    const native = typeof dialog.showModal === "function";
    dialog.addEventListener("close", dismiss);
    addEventListener("hashchange", dismiss);
    document.body.append(dialog);
    if (native) dialog.showModal();
    else for (const name of ["open", "data-plain"]) dialog.setAttribute(name, "");
  });
}

/**
 * @param {string} question
 * @param {string} yes
 */
export function confirmed(question, yes) {
  return ask(question, (answer) => button(yes, () => answer(true), { id: "confirm", class: "primary" }));
}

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
      dialog.close();
      dialog.remove();
      resolve(value);
    };
    const dialog = h(
      "dialog",
      { class: "card", "aria-label": title, closedby: "any" },
      h("h2", {}, title),
      content(answer),
      button(t("app.cancel"), answer, { class: "cancel" }),
    );
    dialog.addEventListener("close", () => answer());
    document.body.append(dialog);
    dialog.showModal();
  });
}

/**
 * @param {string} question
 * @param {string} yes
 */
export function confirmed(question, yes) {
  return ask(question, (answer) => button(yes, () => answer(true), { id: "confirm", class: "primary" }));
}

import { button, h } from "./dom.js";
import { post } from "./http.js";
import { t } from "./language.js";

/**
 * A link as a QR code, as text, and on a button that copies it.
 * @param {string} link
 * @param {string} title
 */
export function shareable(link, title) {
  const code = h("img", { class: "qr", alt: t("invite.qr", { title }) });
  post("qr", { text: link }).then(
    ({ image }) => (code.src = image),
    () => code.remove(),
  );
  const text = h("input", { readonly: true, value: link, "aria-label": t("invite.link", { title }) });
  const copy = button(t("invite.copy"), async () => {
    text.select();
    // A page that is served without TLS, as on a home network, has no clipboard but the old command.
    const copied = await (navigator.clipboard?.writeText(link) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand("copy"),
    );
    if (copied) copy.textContent = t("invite.copied");
  });
  return [code, h("div", { class: "entry" }, text, copy)];
}

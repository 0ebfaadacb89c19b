// Files from and to the user's disk.
import { button, h } from "./dom.js";
import { t } from "./language.js";

/**
 * @param {string} name
 * @param {Blob | string} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} label
 * @param {(file: File) => unknown} open
 */
export function fileButton(label, open) {
  const input = h("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    if (input.files?.[0]) open(input.files[0]);
    input.value = ""; // The same file may be chosen again.
  });
  return [button(label, () => input.click()), input];
}

/**
 * @param {Blob} content
 * @param {number} largest In bytes.
 * @returns {Promise<string>}
 */
export async function base64(content, largest) {
  if (content.size > largest) throw new Error(t("app.too-large", { kb: largest / 1024 }));
  return btoa(Array.from(new Uint8Array(await content.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
}

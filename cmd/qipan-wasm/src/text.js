/**
 * Returns the one of the three languages that a tag such as `zh-TW` asks for. A script stands before a region, and so outranks it.
 * @param {string} tag
 */
function languageOf(tag) {
  const [base, ...rest] = tag.toLowerCase().split(/[.@]/)[0].split(/[-_]/);
  if (!/^(zh|zho|chi|cmn|yue|hak|nan)$/.test(base)) return "en";
  for (const part of rest) {
    if (/^(hans|chs|cn|sg|my)$/.test(part)) return "zh-Hans";
    if (/^(hant|cht|tw|hk|mo)$/.test(part)) return "zh-Hant";
  }
  return /^(yue|hak|nan)$/.test(base) || rest.includes("yue") ? "zh-Hant" : "zh-Hans";
}

/** @type {typeof import("../types/index.js").textIn} */
export function textIn(text, language) {
  const chinese = text?.["zh-Hans"] || text?.["zh-Hant"];
  const meant = languageOf(language ?? "en");
  return text?.[/** @type {typeof meant} */ (language)] || text?.[meant] || (meant !== "en" && chinese) || text?.en || chinese || "";
}

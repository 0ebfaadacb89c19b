import re
from collections.abc import Mapping

_CHINESE = ["zh-Hans", "zh-Hant"]


def _language_of(tag: str) -> str:
    """Returns the one of the three languages that a tag such as "zh-TW" asks for."""
    base, *rest = re.split("[-_]", re.split("[.@]", tag.lower())[0])
    if base not in ("zh", "zho", "chi", "cmn", "yue", "hak", "nan"):
        return "en"
    for part in rest:  # A script stands before a region, and so outranks it.
        if part in ("hans", "chs", "cn", "sg", "my"):
            return "zh-Hans"
        if part in ("hant", "cht", "tw", "hk", "mo"):
            return "zh-Hant"
    return "zh-Hant" if base in ("yue", "hak", "nan") or "yue" in rest else "zh-Hans"


def text_in(text: Mapping[str, str] | None, language: str) -> str:
    """Returns a phrase in the language of a tag, such as "en" or "zh-TW", or else in the nearest language that it has."""
    meant = _language_of(language)
    order = [language, meant, *_CHINESE, "en"]
    return next((text[tag] for tag in order if text and text.get(tag)), "")

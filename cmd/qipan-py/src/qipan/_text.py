from collections.abc import Mapping


def text_in(text: Mapping[str, str] | None, language: str) -> str:
    """Returns a phrase in "en", "zh-Hans" or "zh-Hant", or else in the nearest language that it has."""
    chinese = ["zh-Hans", "zh-Hant"]
    order = [language, *chinese, "en"] if language.startswith("zh") else [language, "en", *chinese]
    return next((text[tag] for tag in order if text and text.get(tag)), "")

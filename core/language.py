"""Which of the bot's languages a text is in."""

import re

LANGUAGES = ("en", "ru")
DEFAULT_LANGUAGE = "en"

_CYRILLIC_WORD = re.compile("[а-яА-ЯёЁ]+")
_LATIN_WORD = re.compile("[a-zA-Z]+")
_ENGLISH_ENOUGH = re.compile(r"(?<!\S)(?!(?i:ok|xd)\b)[a-zA-Z]{2,}(?![\w@:]|\.\w)")


def language_of(text: str) -> str:
    """`ru` or `en` by script, or nothing for a text such as "ok", "42", a link or an emoji."""
    if not text.isascii() and (cyrillic := len(_CYRILLIC_WORD.findall(text))):
        # Russians name products in Latin letters far more than the English quote Cyrillic.
        return "ru" if cyrillic * 3 >= len(_LATIN_WORD.findall(text)) else "en"
    return "en" if _ENGLISH_ENOUGH.search(text) else ""

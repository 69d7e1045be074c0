"""Text as words: what counts as one, and when two are the same."""

import re
import unicodedata
from itertools import groupby

IDEOGRAPH = "\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003134f"
_LETTERS = rf"[^\W_{IDEOGRAPH}]++"

# These hold punctuation and are still one word. Every repeat is bounded or cannot
# backtrack, so that a scan stays linear.
_UNBROKEN = (
    r"(?<![a-zA-Z0-9])(?:"
    r"https?://\S*[\w/]"
    r"|[a-zA-Z0-9_.+-]{0,63}[a-zA-Z0-9]@\w++(?:[.-]\w++)*+"
    r"|\d++(?:[.,:]\d++)++"
    r"|[a-zA-Z0-9]++(?:\.[a-z0-9]++|_++[a-zA-Z0-9]++)++(?:/\S*[\w/])?"
    r"|[a-zA-Z](?:\+\+|#)"
    r")"
    r"|\w{1,63}+\.рф\b"
)
WORD = re.compile(rf"{_LETTERS}(?![.,:@_+-][\w/+]|#)|{_UNBROKEN}|{_LETTERS}|[{IDEOGRAPH}]")
_JOINER = re.compile(r"[.,:@_+#](?:[\w/+-]|(?<=\w#))")
_SIGNS_TO_SPACES = bytes(code if chr(code).isalnum() else ord(" ") for code in range(256))


def fold(text: str) -> str:
    """Lower the case and read ё as е. Each character stays at its index."""
    if text.isascii():
        return text.lower()
    return text.replace("İ", "i").lower().replace("ё", "е").replace("’", "'")


def compose(text: str) -> str:
    """Join letters with their marks, so that й is one character, and drop stress marks."""
    return text if text.isascii() else unicodedata.normalize("NFC", text).replace("\u0301", "")


def words(text: str) -> list[str]:
    """The folded words of a text, without punctuation. A Chinese character is a word."""
    return split_words(fold(compose(text)))


def split_words(folded: str) -> list[str]:
    # Most English has no sign inside a word, and then a table is three times as quick.
    if folded.isascii() and not _JOINER.search(folded):
        return folded.encode().translate(_SIGNS_TO_SPACES).decode().split()
    return WORD.findall(folded)


def signs(text: str) -> list[str]:
    """What a text with no words is made of: its emoji and punctuation, each run counted once."""
    visible = (
        sign for sign in text if sign in "^`" or unicodedata.category(sign) not in _INVISIBLE
    )
    return [sign for sign, _ in groupby(visible)]


# Spaces, joiners, variation selectors and skin tones.
_INVISIBLE = frozenset({"Zs", "Cc", "Cf", "Mn", "Sk"})

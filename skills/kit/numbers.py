"""Numbers as people type and read them."""

import re
from decimal import Decimal
from functools import cache

from babel.numbers import get_decimal_symbol, get_group_symbol

from core.words import fold
from skills.kit.vocabulary import table

NUMBER = (
    r"(?:[1-9]\d{0,2}(?:"
    r"(?:\s\d{3})+(?:[.,]\d+)?"
    r"|(?:,\d{3})+\.\d+|(?:,\d{3}){2,}"
    r"|(?:\.\d{3})+,\d+|(?:\.\d{3}){2,}"
    r")(?!\d)|\d+(?:[.,]\d+)?|\.\d+)"
)
_ENGLISH_THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}")


def read_number(text: str, language: str) -> Decimal:
    """The value of a match of `NUMBER`. Only the likes of "1,500" depend on the language."""
    text = "".join(text.split())
    *whole, last = re.split("[.,]", text)
    grouped = len(whole) > 1 and len(set(re.findall("[.,]", text))) == 1
    if not whole or grouped or (language == "en" and _ENGLISH_THOUSANDS.fullmatch(text)):
        return Decimal("".join([*whole, last]))
    return Decimal(f"{''.join(whole)}.{last}")


def in_digits(text: str, language: str) -> str:
    """With "twenty-five" and "1,5 млн" as numbers. Words that make no number stay."""
    values = table("numbers", "words")
    for found in reversed(list(_spelled().finditer(fold(text)))):
        parts = [Decimal(values[word]) for word in re.findall(r"\w+", found["words"])]
        if found["digits"]:
            parts.insert(0, read_number(found["digits"], language))
        elif parts[0] >= 1000:
            parts.insert(0, Decimal(1))
        if (number := _put_together(parts)) is not None:
            text = f"{text[: found.start()]}{number.normalize():f}{text[found.end() :]}"
    return text


@cache
def _spelled() -> re.Pattern[str]:
    word = rf"(?:{'|'.join(table('numbers', 'words'))})\b"
    return re.compile(rf"(?:(?P<digits>{NUMBER}) ?|\ba |\b)(?P<words>{word}(?:[ -]{word})*)")


def _put_together(parts: list[Decimal]) -> Decimal | None:
    total, group = Decimal(0), parts[0]
    for part in parts[1:]:
        if part >= 1000 and group:
            total, group = total + group * part, Decimal(0)
        elif part == 100 and 0 < group < 100:
            group *= part
        elif part >= 1000 or group % 10 ** len(str(part)):
            return None
        else:
            group += part
    return total + group


def write_number(number: Decimal, language: str) -> str:
    """Every digit of the number, with the language's separators."""
    symbols = {",": get_group_symbol(language), ".": get_decimal_symbol(language)}
    return f"{number:,f}".translate(str.maketrans(symbols))

"""Numbers as people type and read them."""

import re
from decimal import Decimal

from babel.numbers import get_decimal_symbol, get_group_symbol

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


def write_number(number: Decimal, language: str) -> str:
    """Every digit of the number, with the language's separators."""
    symbols = {",": get_group_symbol(language), ".": get_decimal_symbol(language)}
    return f"{number:,f}".translate(str.maketrans(symbols))

"""From "100 долларов в рублях" or "£20 in yen" to an amount and two currency codes."""

import re
from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from babel import Locale
from babel.numbers import get_territory_currencies

from core.errors import UserError
from core.language import LANGUAGES
from core.lemmas import lemma
from core.words import fold
from skills.kit.numbers import NUMBER, in_digits, read_number
from skills.kit.vocabulary import essence, table

LONGEST_PHRASE = 4
MAX_AMOUNT = 10**18

_TOKEN = re.compile(rf"{NUMBER}|[^\W\d_]+|[^\w\s.,:;?!/>→=—–'\"«»()-]")


class Exchange(NamedTuple):
    amount: Decimal
    base: str
    quote: str


class _Term(NamedTuple):
    kind: str
    value: str


def read_exchange(text: str, language: str, previous: str = "") -> Exchange:
    """`previous` is the last question, which "and in euros?" leans on. Loads dictionaries."""
    terms = list(_terms(in_digits(essence(text), language)))
    kinds = [term.kind for term in terms]
    codes = [term.value for term in terms if term.kind in ("currency", "sign")]
    numbers = [read_number(term.value, language) for term in terms if term.kind == "number"]
    if not 1 <= len(codes) <= 2 or len(numbers) > 1:
        raise UserError("rate-unclear")
    amount = numbers[0] if numbers else Decimal(1)
    for term in terms:
        if term.kind == "multiplier":
            amount = (amount * int(term.value)).normalize()
    if amount >= MAX_AMOUNT:
        raise UserError("rate-unclear")
    if len(codes) == 2:
        return Exchange(amount, *(codes[::-1] if _wanted_comes_first(kinds) else codes))
    if previous and not numbers and kinds[-2:] == ["into", "currency"]:
        return read_exchange(previous, "ru")._replace(quote=codes[0])
    usual = ("RUB", "USD") if language == "ru" else ("USD", "EUR")
    return Exchange(amount, codes[0], usual[codes[0] == usual[0]])


def _wanted_comes_first(kinds: list[str]) -> bool:
    """As in "how many euros is $5", "в рублях 5 евро" and "euros for 5 dollars"."""
    first, second = (at for at, kind in enumerate(kinds) if kind in ("currency", "sign"))
    if "number" in kinds[:first] or kinds[first : first + 2] == ["sign", "number"]:
        return False
    asked_for = first > 0 and kinds[first - 1] in ("how-many", "into")
    amount_is_the_seconds = "number" in kinds[first + 2 : second]
    return asked_for or amount_is_the_seconds or kinds[second : second + 2] == ["sign", "number"]


def _terms(text: str) -> Iterator[_Term]:
    tokens = _TOKEN.findall(fold(text))
    while tokens:
        term, length = _first_term(tokens)
        yield term
        del tokens[:length]


def _first_term(tokens: list[str]) -> tuple[_Term, int]:
    if re.fullmatch(NUMBER, tokens[0]):
        return _Term("number", tokens[0]), 1
    if tokens[0].upper() in _codes():
        return _Term("currency", tokens[0].upper()), 1
    for length in range(min(LONGEST_PHRASE, len(tokens)), 0, -1):
        if term := _phrases().get(tuple(map(lemma, tokens[:length]))):
            return term, length
    # To skip a word would be to answer "100 Mexican dollars" in American ones.
    raise UserError("rate-unknown-word", word=tokens[0][:30])


@cache
def _codes() -> frozenset[str]:
    today = date.today()
    return frozenset(
        code
        for territory in Locale("en").territories
        for code in get_territory_currencies(str(territory), today)
    ) | {"XDR"}


@cache
def _phrases() -> dict[tuple[str, ...], _Term]:
    terms = {
        name: _Term("currency", code)
        for language in LANGUAGES
        for code, name in Locale(language).currencies.items()
        if code in _codes()
    }
    for name, code in table("currencies", "names").items():
        terms[name] = _Term("currency" if name[0].isalpha() else "sign", code)
    for name, factor in table("currencies", "multipliers").items():
        terms[name] = _Term("multiplier", factor)
    for name, kind in table("currencies", "grammar").items():
        terms[name] = _Term(kind, name)
    return {tuple(map(lemma, _TOKEN.findall(fold(name)))): term for name, term in terms.items()}

"""The sets that patterns name and the maps that templates name, with those that need no file."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from core.lemmas import function_words, lemma
from core.words import fold
from engines.aiml.sentences import Normaliser

Map = Callable[[str], str | None]

_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")
_INTEGER = re.compile(r"-?\d{1,100}")
_WORDS_IN_A_NAME = 3
_NEGATIONS = ("not", "не")


class WordSet(NamedTuple):
    has: Callable[[str], object]
    """Takes folded words joined by spaces."""
    longest: Callable[[str], int]
    """The most words in a member that begins with this word."""


def word_set(members: Iterable[str], normaliser: Normaliser) -> WordSet:
    keys = frozenset(map(normaliser.key, members))
    by_length = sorted((key.split(" ") for key in keys), key=len)
    return WordSet(keys.__contains__, Counter({key[0]: len(key) for key in by_length}).__getitem__)


def word_map(pairs: Mapping[str, str], normaliser: Normaliser) -> Map:
    """A key is found as it is written or, failing that, by its words, as a set would find it."""
    as_written = {fold(key): value for key, value in pairs.items()}
    by_words = {normaliser.key(key): value for key, value in pairs.items()}
    return lambda key: as_written.get(fold(key), by_words.get(normaliser.key(key)))


def _adding(step: int) -> Map:
    return lambda key: str(int(key) + step) if _INTEGER.fullmatch(key) else None


def _singular(noun: str) -> str:
    base = lemma(fold(noun))
    return noun if base == fold(noun) else base


def _plural(noun: str) -> str:
    if not noun.isascii():
        from core.inflection import inflect

        return inflect(noun, "plur")
    from inflection import pluralize

    return pluralize(noun)


def _may_be_a_name(key: str) -> bool:
    """Takes "Will Smith", but not "Ann and I" or "not important"."""
    first, *rest = key.split(" ")
    return function_words().isdisjoint(map(lemma, rest)) and not (rest and first in _NEGATIONS)


BUILTIN_SETS = {
    "number": WordSet(_NUMBER.fullmatch, lambda word: word[0].isdigit()),
    "person-name": WordSet(_may_be_a_name, lambda word: _WORDS_IN_A_NAME),
}
BUILTIN_MAPS: dict[str, Map] = {
    "successor": _adding(1),
    "predecessor": _adding(-1),
    "singular": _singular,
    "plural": _plural,
}

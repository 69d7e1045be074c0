"""What a question asks about, once its entities are taken out."""

import re
import tomllib
from collections.abc import Iterable, Sequence
from functools import cache

from msgspec import Struct

import data
from core.lemmas import function_words
from engines.facts.linking import read

GAP = "*"
"""Stands where an entity was."""

_LONGEST_PHRASE = 6
_JOINED = re.compile(r"(?<=[a-zа-я])(?=[A-ZА-Я])|_")
_DERIVED = re.compile(r"(?<=[a-z]{4})(?:ation|ion|ing|er|or|ed|e)$")


class Asked(Struct, frozen=True):
    concepts: frozenset[str]
    """The groups of its cues, and the stems of the other words that carry meaning."""
    hinted: frozenset[str]
    """The groups that its longest hint may stand for."""
    sought: frozenset[str]
    """The concepts that follow "which", as in "which item"."""
    marks: frozenset[str]
    """The names of the word lists that it draws on, such as `pronouns`."""


class _Phrases(Struct, frozen=True):
    cues: dict[str, str] = {}
    hints: dict[str, set[str]] = {}
    lists: dict[str, set[str]] = {}


def understand(lemmas: Sequence[str]) -> Asked:
    phrases = _phrases()
    spans = [
        (start, start + size, " ".join(lemmas[start : start + size]))
        for size in range(_LONGEST_PHRASE, 0, -1)
        for start in range(len(lemmas) - size + 1)
    ]
    meanings: dict[int, str] = {}
    for start, stop, phrase in spans:
        if phrase in phrases.cues and meanings.keys().isdisjoint(range(start, stop)):
            meanings.update(dict.fromkeys(range(start, stop), phrases.cues[phrase]))
    empty = {
        place
        for start, stop, phrase in spans
        if phrase in phrases.hints or phrase in phrases.lists or phrase in function_words()
        for place in range(start, stop)
    }
    for place, word in enumerate(lemmas):
        if place not in empty and word != GAP:
            meanings.setdefault(place, _DERIVED.sub("", word))
    chosen = (stop for _, stop, phrase in spans if "choosers" in phrases.lists.get(phrase, ()))
    return Asked(
        frozenset(meanings.values()),
        frozenset(next((phrases.hints[each] for *_, each in spans if each in phrases.hints), ())),
        frozenset(meanings[place] for place in chosen if place in meanings),
        frozenset(name for *_, phrase in spans for name in phrases.lists.get(phrase, ())),
    )


def concepts_of(relation: str) -> frozenset[str]:
    """`hasPrice`, `price_of` and "цена" all come to the same."""
    named = understand(read(_JOINED.sub(" ", relation)))
    return named.concepts or named.hinted


@cache
def _phrases() -> _Phrases:
    table = tomllib.loads((data.ROOT / "graph" / "cues.toml").read_text("utf-8"))
    phrases = _Phrases()
    for name, group in table.pop("groups").items():
        phrases.cues.update(dict.fromkeys(_listed(group["cues"]), name.upper()))
        for hint in _listed(group.get("hints", "")):
            phrases.hints.setdefault(hint, set()).add(name.upper())
    for name, listed in table.items():
        for phrase in _listed(listed):
            phrases.lists.setdefault(phrase, set()).add(name)
    return phrases


def _listed(text: str) -> Iterable[str]:
    return filter(None, (" ".join(read(phrase)) for phrase in text.split(",")))

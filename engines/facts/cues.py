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
    wording: str
    """Its lemmas, each between spaces."""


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
        if _is_empty(phrase, beside_cue=bool(meanings))
        for place in range(start, stop)
    }
    for place, word in enumerate(lemmas):
        if place not in empty and word != GAP:
            meanings.setdefault(place, _stem(word))
    marks = {name for *_, phrase in spans for name in phrases.lists.get(phrase, ())}
    # An "and" at the start joins nothing.
    if listed("joiners").isdisjoint(lemmas[1:]):
        marks.discard("joiners")
    # "Who is Ann the manager of?"
    if lemmas and lemmas[-1] == "of" and len(lemmas) - 1 not in meanings:
        marks.add("backwards")
    chosen = (stop for _, stop, phrase in spans if "choosers" in phrases.lists.get(phrase, ()))
    return Asked(
        frozenset(meanings.values()),
        frozenset(next((phrases.hints[each] for *_, each in spans if each in phrases.hints), ())),
        frozenset(meanings[place] for place in chosen if place in meanings),
        frozenset(marks),
        f" {' '.join(lemmas)} ",
    )


def concepts_of(relation: str) -> frozenset[str]:
    """`hasPrice`, `price_of` and "цена" all come to the same."""
    named = understand(read(_JOINED.sub(" ", relation)))
    return named.concepts or named.hinted


def is_familiar(concept: str) -> bool:
    """Whether it is a known relation or a dealing, and so no name of some other thing."""
    return concept.isupper() or concept in map(_stem, listed("dealings"))


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(phrase for phrase, lists in _phrases().lists.items() if name in lists)


def _is_empty(phrase: str, *, beside_cue: bool) -> bool:
    phrases = _phrases()
    if phrase in listed("weighty") or phrase in listed("dealings"):
        return False
    if phrase in listed("helpers"):
        return beside_cue
    return phrase in phrases.hints or phrase in phrases.lists or phrase in function_words()


def _stem(word: str) -> str:
    return _DERIVED.sub("", word)


@cache
def _phrases() -> _Phrases:
    table = tomllib.loads((data.ROOT / "graph" / "cues.toml").read_text("utf-8"))
    phrases = _Phrases()
    for name, group in table.pop("groups").items():
        phrases.cues.update(dict.fromkeys(_split(group["cues"]), name.upper()))
        for hint in _split(group.get("hints", "")):
            phrases.hints.setdefault(hint, set()).add(name.upper())
    for name, text in table.items():
        for phrase in _split(text):
            phrases.lists.setdefault(phrase, set()).add(name)
    return phrases


def _split(text: str) -> Iterable[str]:
    return filter(None, (" ".join(read(phrase)) for phrase in text.split(",")))

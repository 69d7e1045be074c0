"""Find a graph's entities in a text: by lemma, and by character in Chinese."""

import re
from collections.abc import Collection, Iterator, Sequence

import numpy as np
from msgspec import Struct

from core.lemmas import function_words, lemma
from core.words import IDEOGRAPH, words
from engines.facts.graph import Graph

MAX_WORDS = 200
"""Of a text; later ones are not read."""
MAX_NAME_WORDS = 32

_MAX_NAME = 160
_NEIGHBOURS_COMPARED = 256
_MAX_SENSES = 16
_QUALIFIED = re.compile(r"(.+?)\s*[(（]([^()（）]+)[)）]")
_PLUS = re.compile(r"(?<=\w\w)\+(?![\w+])")
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d\d?\b)")
_CHINESE = re.compile(f"[{IDEOGRAPH}]")


class Mention(Struct, frozen=True, gc=False):
    start: int
    stop: int
    """The range of words."""
    senses: Sequence[int]
    """The entities that go by this name."""


def spelled(text: str) -> list[str]:
    """Its words. "S24+" is not "S24", and "0,5" is "0.5"."""
    if "+" in text or "," in text:
        text = _DECIMAL_COMMA.sub(".", _PLUS.sub(" plus", text))
    return words(text)[:MAX_WORDS]


def read(text: str) -> list[str]:
    return [lemma(word) for word in spelled(text)]


class Linker:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.senses: dict[str, list[int]] = {}
        """By a name's lemmas, with spaces between them."""
        self._longest: dict[str, int] = {}
        """The most words in a name that starts with this one."""
        for entity in np.flatnonzero(graph.degrees).tolist():
            self._add(graph.names[entity], entity)
        for entity, alias in graph.aliases:
            if graph.degrees[entity]:
                self._add(graph.names[alias], entity)

    def mentions(self, lemmas: Sequence[str]) -> list[Mention]:
        """From left to right, the longest name each time."""
        found: list[Mention] = []
        start = 0
        while start < len(lemmas):
            furthest = min(start + self._longest.get(lemmas[start], 0), len(lemmas))
            for stop in range(furthest, start, -1):
                if senses := self.senses.get(" ".join(lemmas[start:stop])):
                    found.append(Mention(start, stop, senses))
                    start = stop - 1
                    break
            start += 1
        return found

    def entities(self, mentions: Sequence[Mention], context: Collection[int] = ()) -> list[int]:
        """Of several senses, the one tied most to the rest of the talk; then the best known."""
        near = {*context, *(sense for mention in mentions for sense in mention.senses)}

        def fit(sense: int) -> tuple[int, int]:
            return self.ties(sense, near), int(self.graph.degrees[sense])

        chosen = (
            max(each.senses, key=fit) if each.senses[1:] else each.senses[0] for each in mentions
        )
        return list(dict.fromkeys(chosen))

    def ties(self, entity: int, others: set[int]) -> int:
        return len(others.intersection(self.graph.neighbours(entity, _NEIGHBOURS_COMPARED)))

    def _add(self, name: str, entity: int) -> None:
        for lemmas in map(read, _forms(name)):
            if len(lemmas) <= MAX_NAME_WORDS and not function_words().issuperset(lemmas):
                senses = self.senses.setdefault(" ".join(lemmas), [])
                if len(senses) < _MAX_SENSES and entity not in senses:
                    senses.append(entity)
                self._longest[lemmas[0]] = max(len(lemmas), self._longest.get(lemmas[0], 0))


def _forms(name: str) -> Iterator[str]:
    """`mouse (animal)` is also called "mouse". In Chinese, the brackets hold a second name."""
    if len(name) > _MAX_NAME:
        return
    yield name
    if name[-1] in ")）" and (qualified := _QUALIFIED.fullmatch(name)):
        yield qualified[1]
        if _CHINESE.match(qualified[2]):
            yield qualified[2]

"""Texts compared by their lemmas and by how those are spelled."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Indel
from rapidfuzz.process import cdist

from core.lemmas import function_words, lemma
from engines.encoder.vectors import Floats, Indices
from engines.ranking.learned.atlas import atlas
from engines.ranking.learned.groups import Groups

_FUNCTION_WORD = 0.4
"""What such a word counts for, however rare it happens to be in a small knowledge base."""
_FRAME = 12
"""A word that far more families than this use is part of how questions are put."""
_UNRELATED = 0.55
"""Words that have less of their letters in common than this are not alike at all."""


class Bag(NamedTuple):
    """A text's distinct lemmas, and how much each one tells."""

    lemmas: list[str]
    telling: Floats
    """In any knowledge: 1 for a word that names a subject, far less for "is" or "need"."""
    weights: Floats
    """In this knowledge."""


class Overlap(NamedTuple):
    """Of a text with each of some stored rows, from 0 to 1."""

    matches: Floats
    """How well the row matches each of the text's words."""
    covered: Floats
    """How much of the row the text covers."""
    best: Floats
    """The weightiest of the row's words that the text has, against its weightiest of all."""
    whole: Floats
    """Low if the text lacks a telling word of the row."""


class Lexicon:
    def __init__(self, texts: Iterable[Sequence[str]]) -> None:
        """Each text is a list of one or more folded words."""
        self._ids: dict[str, int] = {}
        self._texts = Groups.of(
            [[self._ids.setdefault(one, len(self._ids)) for one in _lemmas(text)] for text in texts]
        )
        self._lemmas = np.array(list(self._ids), object)
        self._holders = self._texts.inverse(len(self._ids))
        self._telling = _telling(list(self._ids))
        self._weights = self._weigh(self._telling, self._holders.sizes)
        self._lengths = np.sqrt(self._texts.sum(self._weights[self._texts.members] ** 2))

    def read(self, text: Sequence[str]) -> Bag:
        lemmas = _lemmas(text)
        counts = [self._holders.sizes[self._ids[one]] if one in self._ids else 0 for one in lemmas]
        telling = _telling(lemmas)
        return Bag(lemmas, telling, self._weigh(telling, np.array(counts, np.intp)))

    def cosines(self, text: Bag) -> Floats:
        """The TF-IDF cosine of a text with every stored one."""
        cosines = np.zeros(len(self._lengths), np.float32)
        lemmas, _, weights = text
        for one, share in zip(lemmas, weights**2 / np.linalg.norm(weights), strict=True):
            if one in self._ids:
                cosines[self._holders[self._ids[one]]] += share
        cosines /= self._lengths
        return cosines

    def overlap(self, text: Bag, rows: Indices) -> Overlap:
        """Match each word with the one spelled most like it, between a text and stored rows."""
        stored = self._texts.take(rows)
        distinct, places = _distinct(stored.members, len(self._lemmas))
        lemmas = self._lemmas[distinct].tolist()
        alike = cdist(text.lemmas, lemmas, scorer=Indel.normalized_similarity)
        alike = np.maximum((alike - _UNRELATED) / (1 - _UNRELATED), 0)
        found, weights = alike.max(axis=0)[places], self._weights[stored.members]
        return Overlap(
            np.maximum.reduceat(alike.take(places, axis=1), stored.starts, axis=1).T,
            stored.sum(found * weights) / stored.sum(weights),
            stored.max(found * weights) / stored.max(weights),
            1 - stored.max((1 - found) * self._telling[stored.members]),
        )

    def _weigh(self, telling: Floats, counts: Indices) -> Floats:
        # Smoothed, so that weights mean the same in a knowledge base of any size.
        rarity = -np.log((counts + 1) / (len(self._texts.sizes) + 100) + 0.002)
        return np.asarray((rarity + 0.5) * telling, np.float32)


def _telling(lemmas: list[str]) -> Floats:
    common, spread = function_words(), atlas().spread
    return np.array(
        [
            min(_FUNCTION_WORD if one in common else 1, (1 + spread.get(one, 0) / _FRAME) ** -0.5)
            for one in lemmas
        ],
        np.float32,
    )


def _distinct(numbers: Indices, count: int) -> tuple[Indices, Indices]:
    """`np.unique` with its inverse, for numbers below `count`, without a sort."""
    present, places = np.zeros(count, np.bool_), np.empty(count, np.intp)
    present[numbers] = True
    distinct = present.nonzero()[0]
    places[distinct] = np.arange(len(distinct))
    return distinct, places[numbers]


def _lemmas(text: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(map(lemma, text)))

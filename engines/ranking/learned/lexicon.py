"""Texts compared by their lemmas and by how those are spelled."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Indel
from rapidfuzz.process import cdist

from core.lemmas import function_words, lemma
from engines.encoder.vectors import Floats, Indices
from engines.ranking.learned.groups import Groups

_FUNCTION_WORD = 0.4
"""What such a word counts for, however rare it happens to be in a small knowledge base."""
_UNRELATED = 0.55
"""Words that have less of their letters in common than this are not alike at all."""


class Bag(NamedTuple):
    """A text's distinct lemmas, and how much each one tells."""

    lemmas: list[str]
    weights: Floats


class Lexicon:
    def __init__(self, texts: Iterable[Sequence[str]]) -> None:
        """Each text is a list of one or more folded words."""
        self._ids: dict[str, int] = {}
        self._texts = Groups.of(
            [[self._ids.setdefault(one, len(self._ids)) for one in _lemmas(text)] for text in texts]
        )
        self._lemmas = np.array(list(self._ids), object)
        self._holders = self._texts.inverse(len(self._ids))
        self._weights = self._weigh(list(self._ids), self._holders.sizes)
        self._lengths = np.sqrt(self._texts.sum(self._weights[self._texts.members] ** 2))

    def read(self, text: Sequence[str]) -> Bag:
        lemmas = _lemmas(text)
        counts = [self._holders.sizes[self._ids[one]] if one in self._ids else 0 for one in lemmas]
        return Bag(lemmas, self._weigh(lemmas, np.array(counts, np.intp)))

    def cosines(self, text: Bag) -> Floats:
        """The TF-IDF cosine of a text with every stored one."""
        cosines = np.zeros(len(self._lengths), np.float32)
        lemmas, weights = text
        for one, share in zip(lemmas, weights**2 / np.linalg.norm(weights), strict=True):
            if one in self._ids:
                cosines[self._holders[self._ids[one]]] += share
        cosines /= self._lengths
        return cosines

    def overlap(self, text: Bag, rows: Indices) -> tuple[Floats, Floats, Floats]:
        """Match each word with the one spelled most like it, between a text and stored rows.

        Returns each of the text's words' share in it, how well each row matches each of these
        words, and how much of each row the text covers.
        """
        lemmas, weights = text
        stored = self._texts.take(rows)
        distinct, places = np.unique(stored.members, return_inverse=True)
        alike = cdist(self._lemmas[distinct].tolist(), lemmas, scorer=Indel.normalized_similarity)
        alike = np.maximum((alike - _UNRELATED) / (1 - _UNRELATED), 0)
        stored_weights = self._weights[stored.members]
        covered = stored.sum(alike.max(axis=1)[places] * stored_weights)
        shares = weights / weights.sum()
        return shares, stored.max(alike[places]), covered / stored.sum(stored_weights)

    def _weigh(self, lemmas: list[str], counts: Indices) -> Floats:
        # Smoothed, so that weights mean the same in a knowledge base of any size.
        rarity = -np.log((counts + 1) / (len(self._texts.sizes) + 100) + 0.002)
        common = function_words()
        kinds = [_FUNCTION_WORD if one in common else 1 for one in lemmas]
        return np.asarray((rarity + 0.5) * kinds, np.float32)


def _lemmas(text: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(map(lemma, text)))

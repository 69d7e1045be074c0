"""Texts compared as TF-IDF vectors of their lemmas."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from scipy.sparse import csc_array

from core.lemmas import lemma
from engines.encoder.vectors import Floats
from engines.ranking.similarity.ranker import Measure


class Cosines:
    def __init__(self, wordings: Sequence[str]) -> None:
        ids: dict[str, int] = {}
        texts = [[ids.setdefault(lemma(word), len(ids)) for word in w.split()] for w in wordings]
        rows = np.repeat(np.arange(len(texts)), np.fromiter(map(len, texts), np.intp))
        columns = np.array([column for text in texts for column in text], np.intp)
        # The last column is empty: it stands for any word that the knowledge lacks.
        shape = len(texts), len(ids) + 1
        counts = csc_array((np.ones(len(rows), np.float32), (rows, columns)), shape)
        self._ids = ids
        self._rarity = 1 + np.log((1 + len(texts)) / (1 + np.diff(counts.indptr)), dtype=np.float32)
        vectors = counts * self._rarity
        lengths = np.sqrt(vectors.power(2).sum(axis=1))
        self._vectors = csc_array(vectors / np.maximum(lengths, 1)[:, None])

    def __call__(self, text: str) -> Floats:
        counts = Counter(map(lemma, text.split()))
        columns = np.array([self._ids.get(one, len(self._ids)) for one in counts], np.intp)
        weights = self._rarity[columns] * list(counts.values())
        weights /= np.linalg.norm(weights)
        return np.asarray(self._vectors[:, columns] @ weights, np.float32)


COSINE = Measure("cosine", Cosines, 0.6, 0.3, tie=0.05)

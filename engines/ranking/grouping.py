"""Questions sorted into groups that ask the same."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from core.lemmas import function_words, lemmas

if TYPE_CHECKING:
    from engines.encoder import Encoder
    from engines.encoder.vectors import Floats

SAME_MEANING = 0.4
SAME_WORDS = 0.4
"""The mean cosine within a group, of sentence vectors or, with no encoder, of content words."""


class Grouper:
    def __init__(self, encoder: Callable[[], Encoder | None]) -> None:
        self._encoder = encoder
        self._vector = lru_cache(maxsize=2048)(_vector)

    def group(self, texts: Sequence[str]) -> list[list[int]]:
        """Indexes of the texts: the largest group first, and in each the most typical text."""
        if len(texts) < 2:
            return [[0]] if texts else []
        import numpy as np
        from scipy.cluster.hierarchy import fcluster, linkage
        from scipy.spatial.distance import squareform

        if encoder := self._encoder():
            vectors = np.array([self._vector(encoder, text) for text in texts])
            likeness, threshold = vectors @ vectors.T, SAME_MEANING
        else:
            bags = [set(lemmas(text)) - function_words() or {text} for text in texts]
            shared = [[len(a & b) / (len(a) * len(b)) ** 0.5 for b in bags] for a in bags]
            likeness, threshold = np.array(shared), SAME_WORDS
        tree = linkage(squareform((1 - likeness).clip(0), checks=False), "average")
        labels = fcluster(tree, 1 - threshold, "distance")
        groups = [np.flatnonzero(labels == label) for label in dict.fromkeys(labels)]
        ordered = (
            each[np.argsort(-likeness[np.ix_(each, each)].sum(1), kind="stable")] for each in groups
        )
        return sorted((each.tolist() for each in ordered), key=len, reverse=True)


def _vector(encoder: Encoder, text: str) -> Floats:
    """Through the ranker's lens, or questions would be grouped by how they are put."""
    from engines.ranking.learned.atlas import MULTILINGUAL, atlas
    from engines.ranking.learned.texts import plain

    return atlas().lenses[MULTILINGUAL](encoder.multilingual.vector(plain(text)))

"""Texts compared letter by letter: the longest common subsequence, and edit distance."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from rapidfuzz.distance import Indel, Levenshtein
from rapidfuzz.process import cdist

from engines.ranking.similarity.ranker import Measure, Scorer

# rapidfuzz holds the interpreter's lock while it takes in a list, though not while it compares.
_AT_ONCE = 20_000


def _scorer(similarity: Callable[..., float], wordings: Sequence[str]) -> Scorer:
    parts = [wordings[start : start + _AT_ONCE] for start in range(0, len(wordings), _AT_ONCE)]
    return lambda text: np.hstack([cdist([text], part, scorer=similarity)[0] for part in parts])


# With insertions and deletions alone, the normalised similarity is 2 * lcs / (length + length).
LCS = Measure("lcs", partial(_scorer, Indel.normalized_similarity), 0.75, 0.5, tie=0.06)
EDIT = Measure("edit", partial(_scorer, Levenshtein.normalized_similarity), 0.55, 0.4, tie=0.06)

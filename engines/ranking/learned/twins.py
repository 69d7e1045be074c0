"""Entries that ask the same thing in Russian and in English."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from engines.encoder.vectors import Floats, Indices, unit
from engines.ranking.learned.knowledge import Knowledge
from engines.ranking.learned.space import Space

_SAME_MEANING = 0.7
_AS_GOOD = 0.02
_ROWS_AT_ONCE = 256


def have_twins(
    knowledge: Knowledge, space: Space, borrowed: Mapping[int, str]
) -> NDArray[np.bool_]:
    """Marks the operator's entries that have a counterpart in the other language."""
    twins = np.zeros(len(knowledge.entries), np.bool_)
    own = ~knowledge.shipped & (knowledge.own.sizes > 0)
    russian, english = (np.flatnonzero(own & (knowledge.languages == one)) for one in ("ru", "en"))
    if len(russian) and len(english):
        centres = [_centres(knowledge, space, side) for side in (russian, english)]
        twins[russian], twins[english] = _mutual(*centres)
        homes = {(family, knowledge.languages[index]) for index, family in borrowed.items()}
        for index, family in borrowed.items():
            twins[index] |= {(family, "ru"), (family, "en")} <= homes
    return twins


def _centres(knowledge: Knowledge, space: Space, entries: Indices) -> Floats:
    return unit(np.array([space.vectors(knowledge.own[entry]).sum(axis=0) for entry in entries]))


def _mutual(left: Floats, right: Floats) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """Marks the vectors on each side that are the nearest to their own nearest."""
    left_choice, left_cosine = _nearest(left, right)
    right_choice, right_cosine = _nearest(right, left)
    return (
        left_cosine >= np.maximum(right_cosine[left_choice] - _AS_GOOD, _SAME_MEANING),
        right_cosine >= np.maximum(left_cosine[right_choice] - _AS_GOOD, _SAME_MEANING),
    )


def _nearest(vectors: Floats, others: Floats) -> tuple[Indices, Floats]:
    parts = np.split(vectors, range(_ROWS_AT_ONCE, len(vectors), _ROWS_AT_ONCE))
    choice = np.concatenate([(part @ others.T).argmax(axis=1) for part in parts])
    return choice, np.einsum("ij,ij->i", vectors, others[choice])

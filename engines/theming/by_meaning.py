"""The threshold algorithm on sentence vectors: the nearest themed texts vote."""

from collections.abc import Sequence

import numpy as np

from core.lemmas import function_words, lemmas
from engines.encoder import Encoder
from engines.ranking.similarity.cosine import Cosines

_WORDS = 0.3
"""What shared words add to the cosine: the encoder knows few names of products or people."""
_NEAR_ENOUGH = 0.6
_REACH = 0.03
"""A vote shrinks e times for each step of this size below the nearest text's likeness."""
_MAX_CHARACTERS = 1000


def by_meaning(
    texts: Sequence[str], themed: Sequence[tuple[str, str]], threshold: int, encoder: Encoder
) -> list[str]:
    """For each text the theme that has `threshold` percent of the vote, or nothing."""
    lenders = encoder.encode([text[:_MAX_CHARACTERS] for text, _ in themed], keep=True)
    by_words = Cosines([_telling(text) for text, _ in themed])
    names = list(dict.fromkeys(theme for _, theme in themed))
    numbers = {name: number for number, name in enumerate(names)}
    ballots = np.array([numbers[theme] for _, theme in themed])
    themes = []
    vectors = encoder.encode([text[:_MAX_CHARACTERS] for text in texts], keep=True)
    for text, vector in zip(texts, vectors, strict=True):
        likeness = lenders @ vector + _WORDS * by_words(_telling(text))
        votes = np.bincount(ballots, np.exp((likeness - likeness.max()) / _REACH))
        carried = likeness.max() >= _NEAR_ENOUGH and 100 * votes.max() >= threshold * votes.sum()
        themes.append(names[votes.argmax()] if carried else "")
    return themes


def _telling(text: str) -> str:
    return " ".join(one for one in lemmas(text[:_MAX_CHARACTERS]) if one not in function_words())

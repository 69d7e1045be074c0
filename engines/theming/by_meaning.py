"""The threshold algorithm on sentence vectors: the nearest themed texts vote."""

from collections.abc import Sequence

import numpy as np

from engines.encoder import Encoder

_NEAR_ENOUGH = 0.6
_REACH = 0.02
"""A vote shrinks e times for each step of this size below the nearest text's cosine."""
_MAX_CHARACTERS = 1000


def by_meaning(
    texts: Sequence[str], themed: Sequence[tuple[str, str]], threshold: int, encoder: Encoder
) -> list[str]:
    """For each text the theme that has `threshold` percent of the vote, or nothing."""
    lenders = encoder.encode([text[:_MAX_CHARACTERS] for text, _ in themed], keep=True)
    names = list(dict.fromkeys(theme for _, theme in themed))
    numbers = {name: number for number, name in enumerate(names)}
    ballots = np.array([numbers[theme] for _, theme in themed])
    themes = []
    for vector in encoder.encode([text[:_MAX_CHARACTERS] for text in texts], keep=True):
        cosines = lenders @ vector
        votes = np.bincount(ballots, np.exp((cosines - cosines.max()) / _REACH))
        carried = cosines.max() >= _NEAR_ENOUGH and 100 * votes.max() >= threshold * votes.sum()
        themes.append(names[votes.argmax()] if carried else "")
    return themes

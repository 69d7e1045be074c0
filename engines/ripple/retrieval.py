"""What kind of reply follows a context: a linear map of both into one space, found by CCA."""

from collections.abc import Iterator, Sequence

import numpy as np
from msgspec import Struct

from engines.encoder.models import WIDTH
from engines.encoder.vectors import Floats, unit

CONTEXT_TURNS = 6

_DIRECTIONS = 128
_RIDGES = (0.1, 0.3, 1, 3)


def context_vectors(turns: Sequence[Floats]) -> Floats:
    """Three rows: the last turn, the one before it, and the earlier ones together."""
    blank = np.zeros(WIDTH, np.float32)
    *earlier, before, last = blank, blank, *turns[-CONTEXT_TURNS:]
    return np.stack([last, before, unit(np.sum(earlier, axis=0))])


class Projection(Struct, frozen=True):
    mean: Floats
    matrix: Floats

    def __call__(self, rows: Floats) -> Floats:
        return unit((rows - self.mean) @ self.matrix)


class ReplyMap(Struct, frozen=True):
    context: Projection
    reply: Projection


def reply_maps(contexts: Floats, replies: Floats) -> Iterator[ReplyMap]:
    """One for each strength of regularisation. A small corpus needs more."""
    means = contexts.mean(axis=0), replies.mean(axis=0)
    x, y = contexts - means[0], replies - means[1]
    (x_spread, x_axes), (y_spread, y_axes) = (np.linalg.eigh(m.T @ m / len(m)) for m in (x, y))
    covariance = x.T @ y / len(x)
    for ridge in _RIDGES:
        x_white = x_axes / np.sqrt(x_spread + ridge / WIDTH)
        y_white = y_axes / np.sqrt(y_spread + ridge / WIDTH)
        left, correlations, right = np.linalg.svd(
            x_white.T @ covariance @ y_white, full_matrices=False
        )
        weights = correlations[:_DIRECTIONS] ** 0.75
        yield ReplyMap(
            Projection(means[0], np.asarray(x_white @ left[:, :_DIRECTIONS] * weights, np.float32)),
            Projection(
                means[1], np.asarray(y_white @ right.T[:, :_DIRECTIONS] * weights, np.float32)
            ),
        )

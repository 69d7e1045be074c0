"""Wordings as sentence vectors: a byte a number to compare them, a bit a number to find them."""

from collections.abc import Sequence
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from engines.encoder import WIDTH
from engines.encoder.network import Network
from engines.encoder.vectors import Floats, Indices, unit

_CENTRE_PRIOR = 50


class Space:
    def __init__(self, network: Network, texts: Sequence[str], held: NDArray[np.bool_]) -> None:
        """Only the texts marked in `held` are encoded."""
        self.network = network
        self.held = held
        self._levels = np.zeros((len(texts), WIDTH), np.int8)
        self._levels[held] = network.stored(list(compress(texts, held)))
        # Signs tell most when taken about the middle of the cloud.
        count = held.sum() + _CENTRE_PRIOR
        centre = self._levels.sum(axis=0, dtype=np.int64) / count
        self._signs = np.ascontiguousarray(_pack(self._levels > centre.astype(np.int8)).T)
        sample = np.flatnonzero(held)[:: max(1, count // 1000)]
        self._centre = self.vectors(sample).sum(axis=0) / (len(sample) + _CENTRE_PRIOR)

    def vectors(self, rows: Indices) -> Floats:
        return unit(self._levels[rows].astype(np.float32))

    def rough_cosines(self, vector: Floats) -> Floats:
        """An estimate of the cosine with every wording, from the signs that differ."""
        differing = np.bitwise_count(self._signs ^ _pack(vector > self._centre)[:, None])
        counts: Floats = differing.sum(axis=0, dtype=np.uint16).astype(np.float32)
        return 1 - counts * np.float32(2 / WIDTH)


def _pack(signs: NDArray[np.bool_]) -> NDArray[np.uint64]:
    return np.packbits(signs, axis=-1).view(np.uint64)

"""Wordings as sentence vectors: a byte a number to compare them, a bit a number to find them."""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engines.encoder import WIDTH
from engines.encoder.network import Network
from engines.encoder.vectors import Floats, Indices
from engines.ranking.learned.atlas import Lens

_CENTRE_PRIOR = 50
_AT_ONCE = 2048


class Meaning(NamedTuple):
    vector: Floats
    lensed: Floats
    probe: Floats
    """Shrunk twice, so that the wordings need not be taken through the lens."""


class Space:
    def __init__(
        self, network: Network, lens: Lens, texts: Sequence[str], held: NDArray[np.bool_]
    ) -> None:
        """Only the texts marked in `held` are encoded."""
        self._network = network
        self.lens = lens
        self.held = held
        self._levels = np.zeros((len(texts), WIDTH), np.int8)
        self._levels[held] = network.stored(list(compress(texts, held)))
        squares = np.einsum("ij,ij->i", self._levels, self._levels, dtype=np.int32)
        self._scales = (np.maximum(squares, 1) ** -0.5).astype(np.float32)
        # Signs tell most when they are taken about the middle of the cloud.
        sample = np.flatnonzero(held)[:: len(texts) // _AT_ONCE + 1]
        self._centre = self.vectors(sample).sum(axis=0) / (len(sample) + _CENTRE_PRIOR)
        parts = np.split(np.arange(len(texts)), range(_AT_ONCE, len(texts), _AT_ONCE))
        self._signs = np.vstack([self._signs_of(self.vectors(part)) for part in parts]).T.copy()
        self._lensed_lengths = np.hstack([lens.lengths(self.vectors(part)) for part in parts])

    def read(self, text: str) -> Meaning:
        vector = self._network.vector(text)
        lensed = self.lens(vector)
        return Meaning(vector, lensed, self.lens.shrink(lensed))

    def vectors(self, rows: Indices) -> Floats:
        vectors = self._levels.take(rows, axis=0).astype(np.float32)
        vectors *= self._scales[rows][:, None]
        return vectors

    def cosines(self, meaning: Meaning, rows: Indices, vectors: Floats) -> tuple[Floats, Floats]:
        """With the rows, whose vectors are given: as they are, and through the lens."""
        lensed = vectors @ meaning.probe - self.lens.middle @ meaning.probe
        lensed /= self._lensed_lengths[rows]
        return vectors @ meaning.vector, np.asarray(lensed, np.float32)

    def rough_cosines(self, vector: Floats) -> Floats:
        """An estimate of the cosine with every wording, from the signs that differ."""
        differing = np.bitwise_count(self._signs ^ self._signs_of(vector)[:, None])
        counts: Floats = differing.sum(axis=0, dtype=np.uint16).astype(np.float32)
        return 1 - counts * np.float32(2 / WIDTH)

    def _signs_of(self, vectors: Floats) -> NDArray[np.uint64]:
        return np.packbits(vectors > self._centre, axis=-1).view(np.uint64)

"""What the families teach about questions in general. `benchmarks/calibrate.py` works it out."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec
import numpy as np
from msgspec import Struct

from engines.encoder import WIDTH
from engines.encoder.vectors import Floats, unit

ATLAS = Path(__file__).with_name("atlas.msgpack")
ENGLISH, MULTILINGUAL, WORDS = "english", "multilingual", "words"


class Lens(Struct, frozen=True):
    """A linear map of one encoder's vectors that plays down how a question is put.

    It shrinks the directions in which the wordings of one family differ from each other.
    """

    middle: Floats
    directions: Floats
    """At right angles to each other. The longer one is, the more of it is taken away."""
    families: Floats
    """Each family's centre, as seen through the lens."""

    def __call__(self, vectors: Floats) -> Floats:
        return unit(self.shrink(vectors - self.middle))

    def shrink(self, vectors: Floats) -> Floats:
        return vectors - vectors @ self.directions.T @ self.directions

    def lengths(self, vectors: Floats) -> Floats:
        """What each is divided by to be of length one again."""
        return np.asarray(np.linalg.norm(self.shrink(vectors - self.middle), axis=1), np.float32)


class Atlas(Struct, frozen=True):
    lenses: Mapping[str, Lens]
    spread: Mapping[str, int]
    """How many families use a lemma. One that many use frames a question and is not its subject."""


def atlas() -> Atlas:
    return _read()


@cache
def _read() -> Atlas:
    return msgspec.msgpack.decode(ATLAS.read_bytes(), type=Atlas, dec_hook=_array)


def _array(_: type, halves: bytes) -> Floats:
    return np.frombuffer(halves, "<f2").astype(np.float32).reshape(-1, WIDTH).squeeze()

"""A text as the ripple mode sees it: its meaning, its feeling and the names in it."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from engines.encoder import WIDTH, Encoder
from engines.encoder.vectors import Floats
from engines.facts.linking import Linker, Mention, read
from engines.ripple.emotion import load_head
from engines.ripple.feelings import Point

_BATCH = 1024


class Reading(Struct, frozen=True, gc=False):
    text: str
    vector: Floats
    point: Point
    mentions: list[Mention]


class Reader:
    """With no encoder, every text has a vector of zeros and is neutral."""

    def __init__(self, encoder: Encoder | None, linker: Linker) -> None:
        self.encoder = encoder
        self.linker = linker
        self._head = load_head()

    def read(self, texts: Sequence[str], *, keep: bool = False) -> list[Reading]:
        """`keep` caches the vectors on disk: never ask for it with a person's message."""
        blank = np.zeros((len(texts), WIDTH), np.float32)
        return self.of(texts, self.encoder.encode(texts, keep=keep) if self.encoder else blank)

    def skim(self, text: str) -> Reading:
        """Its names alone."""
        mentions = self.linker.mentions(read(text))
        return Reading(text, np.zeros(WIDTH, np.float32), (0, 0, 0), mentions)

    def of(self, texts: Sequence[str], vectors: Floats) -> list[Reading]:
        batches = (slice(start, start + _BATCH) for start in range(0, len(texts), _BATCH))
        points = [
            point
            for batch in batches
            for point in self._head.points(texts[batch], vectors[batch]).tolist()
        ]
        return [
            Reading(
                text,
                vector,
                tuple(point) if self.encoder else (0, 0, 0),
                self.linker.mentions(read(text)),
            )
            for text, vector, point in zip(texts, vectors, points, strict=True)
        ]

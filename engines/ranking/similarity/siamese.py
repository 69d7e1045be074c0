"""Texts compared by a Siamese convolutional network that `govorun train siamese` made."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from core.lemmas import lemma
from engines.encoder.vectors import Floats
from engines.ranking.similarity.ranker import Measure
from engines.trained.folder import TrainedModel

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

KIND = "siamese"
VERSION = 1
TOWER = "tower.onnx"
HEAD = "head.onnx"

STEPS = 1000
BUCKETS = 2**14
PIECES = 12
MAX_WORDS = 32

_BATCH = 256
_SHORTLIST = 2000
"""The dense layer judges only this many wordings: those whose features point the same way."""


def pieces_of(texts: Sequence[str]) -> NDArray[np.int32]:
    """Plain texts as numbers: by text, word and piece of the word. Zero is padding."""
    split = [text.split()[:MAX_WORDS] or [""] for text in texts]
    pieces = np.zeros((len(texts), max(map(len, split)), PIECES), np.int32)
    for row, words in zip(pieces, split, strict=True):
        row[: len(words)] = [_pieces(word) for word in words]
    return pieces


@lru_cache(maxsize=50_000)
def _pieces(word: str) -> list[int]:
    """The lemma and the letter triples, hashed: a new or mistyped word still has a vector."""
    marked = f"<{word}>"
    pieces = [f" {lemma(word)}", *(marked[start : start + 3] for start in range(len(word)))]
    numbers = [1 + crc32(one.encode(errors="ignore")) % (BUCKETS - 1) for one in pieces[:PIECES]]
    return numbers + [0] * (PIECES - len(numbers))


def load_siamese(model: TrainedModel) -> Measure:
    model.require_version(VERSION)
    scorer = partial(Likeness, model.session(TOWER), model.session(HEAD))
    return Measure(KIND, scorer, 0.9, 0.1, tie=0.02, learns_from=5)


class Likeness:
    def __init__(
        self, tower: InferenceSession, head: InferenceSession, wordings: Sequence[str]
    ) -> None:
        self._tower = tower
        self._head = head
        starts = range(0, len(wordings), _BATCH)
        batches = [self._features(wordings[start : start + _BATCH]) for start in starts]
        self._stored = np.vstack(batches or [self._features([""])[:0]])
        self._lengths = np.maximum(np.linalg.norm(self._stored, axis=1), 1e-6)

    def __call__(self, text: str) -> Floats:
        asked, rows = self._features([text]), np.arange(len(self._stored))
        if len(rows) > _SHORTLIST:
            rows = np.argpartition(self._stored @ -asked[0] / self._lengths, _SHORTLIST)[
                :_SHORTLIST
            ]
        pairs = {"left": asked.repeat(len(rows), axis=0), "right": self._stored[rows]}
        scores = np.zeros(len(self._stored), np.float32)
        scores[rows] = self._head.run(None, pairs)[0][:, 0]
        return scores

    def _features(self, texts: Sequence[str]) -> Floats:
        return np.asarray(self._tower.run(None, {"pieces": pieces_of(texts)})[0], np.float32)

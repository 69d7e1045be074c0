"""The feeling of a text: ridge regression on its nearness to some landmarks, and on its words."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from msgspec import Struct

import data
from core.words import signs
from engines.encoder.vectors import Floats, Levels, quantize, unit
from engines.facts.linking import read
from engines.ripple.arrays import pack, unpack
from engines.trained.folder import read_models

KIND = "emotion"
VERSION = 1
SHIPPED = data.ROOT / "models" / KIND

_FILE = "head.npz"
_SHARPNESS = 2
_RIDGE = 1
_WORD_RIDGE = 3
_RARE = 3
"""A word that is seen fewer times than this is not learned."""


class EmotionHead(Struct, frozen=True):
    landmarks: Floats
    vocabulary: dict[str, int]
    coefficients: Floats
    """A row for each landmark, and then for each word."""

    def points(self, texts: Sequence[str], vectors: Floats) -> Floats:
        """Pleasure, arousal and dominance, a row for each text."""
        points: Floats = np.clip(self.features(texts, vectors) @ self.coefficients, -1, 1)
        return points

    def features(self, texts: Sequence[str], vectors: Floats) -> Floats:
        """The encoder misses slang and emoji, so words count too."""
        bags = np.zeros((len(texts), len(self.vocabulary)), np.float32)
        for bag, terms in zip(bags, map(_terms, texts), strict=True):
            known = [self.vocabulary[term] for term in terms if term in self.vocabulary]
            bag[known] = max(len(terms), 1) ** -0.5
        return np.hstack([_kernel(vectors, self.landmarks), bags])


def load_head() -> EmotionHead:
    model = read_models([SHIPPED])[KIND]
    model.require_version(VERSION)
    arrays = unpack(model.read(_FILE))
    vocabulary = {word: place for place, word in enumerate(arrays["words"].tolist())}
    return EmotionHead(_restored(arrays["landmarks"]), vocabulary, arrays["coefficients"])


def fit_head(
    texts: Sequence[str], vectors: Floats, points: Floats, weights: Floats, landmarks: Floats
) -> dict[str, bytes]:
    """The files of a head."""
    levels, _ = quantize(landmarks)
    landmarks = _restored(levels)
    counts: Counter[str] = Counter()
    for text, weight in zip(texts, weights, strict=True):
        counts.update(dict.fromkeys(_terms(text), max(round(weight), 1)))
    words = sorted(word for word, count in counts.items() if count >= _RARE)
    blank = EmotionHead(landmarks, {word: place for place, word in enumerate(words)}, points[:0])
    roots = np.sqrt(weights)[:, None]
    features = blank.features(texts, vectors) * roots
    gram, size = features.T @ features, len(landmarks)
    gram[:size, :size] += _RIDGE * _kernel(landmarks, landmarks)
    gram[np.diag_indices_from(gram)] += np.repeat([1e-3, _WORD_RIDGE], [size, len(words)])
    solved = np.linalg.solve(gram, features.T @ (points * roots)).astype(np.float32)
    return {_FILE: pack(landmarks=levels, words=np.array(words), coefficients=solved)}


def _terms(text: str) -> set[str]:
    return {*read(text), *(sign for sign in signs(text) if not sign.isalnum())}


def _restored(levels: Levels) -> Floats:
    return unit(levels.astype(np.float32))


def _kernel(vectors: Floats, landmarks: Floats) -> Floats:
    return np.asarray(np.exp(_SHARPNESS * (vectors @ landmarks.T - 1)), np.float32)

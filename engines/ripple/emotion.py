"""The feeling of a text, from its sentence vector: kernel ridge regression on a few landmarks."""

import numpy as np
from msgspec import Struct

import data
from engines.encoder.vectors import Floats, Levels, quantize, unit
from engines.ripple.arrays import pack, unpack
from engines.trained.folder import read_models

KIND = "emotion"
VERSION = 1
SHIPPED = data.ROOT / "models" / KIND

_FILE = "head.npz"
_SHARPNESS = 2
_RIDGE = 1


class EmotionHead(Struct, frozen=True):
    landmarks: Floats
    coefficients: Floats

    def points(self, vectors: Floats) -> Floats:
        """Pleasure, arousal and dominance, a row for each vector."""
        return np.clip(_kernel(vectors, self.landmarks) @ self.coefficients, -1, 1)


def load_head() -> EmotionHead:
    model = read_models([SHIPPED])[KIND]
    model.require_version(VERSION)
    arrays = unpack(model.read(_FILE))
    return EmotionHead(_restored(arrays["landmarks"]), arrays["coefficients"])


def fit_head(
    vectors: Floats, points: Floats, weights: Floats, landmarks: Floats
) -> tuple[EmotionHead, dict[str, bytes]]:
    """The head, and its files."""
    levels, _ = quantize(landmarks)
    landmarks = _restored(levels)
    features = _kernel(vectors, landmarks).astype(np.float64)
    weighted = features.T * weights
    penalty = _RIDGE * _kernel(landmarks, landmarks) + 1e-3 * np.eye(len(landmarks))
    solved = np.linalg.solve(weighted @ features + penalty, weighted @ points)
    head = EmotionHead(landmarks, solved.astype(np.float32))
    return head, {_FILE: pack(landmarks=levels, coefficients=head.coefficients)}


def _restored(levels: Levels) -> Floats:
    return unit(levels.astype(np.float32))


def _kernel(vectors: Floats, landmarks: Floats) -> Floats:
    return np.asarray(np.exp(_SHARPNESS * (vectors @ landmarks.T - 1)), np.float32)

"""Arithmetic on rows of vectors."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Levels = NDArray[np.int8]
Indices = NDArray[np.intp]

_TINY = np.float32(1e-12)


def unit(rows: Floats) -> Floats:
    """Each row at length one. A row of zeros stays as it is."""
    lengths = np.sqrt(np.einsum("...i,...i", rows, rows))[..., None]
    return np.asarray(rows / np.maximum(lengths, _TINY), np.float32)


def quantize(rows: Floats) -> tuple[Levels, Floats]:
    """Each row as bytes, and the factor that turns it back."""
    scales = np.maximum(np.abs(rows).max(axis=-1), _TINY).astype(np.float32) / np.float32(127)
    return np.rint(rows / scales[..., None]).astype(np.int8), scales

"""The messages that a recited reply was learned for, as sentence vectors.

A few wordings a reply are too few for a network to learn where one question ends and the next
begins. The vectors themselves mark that better, so they are kept with the model.
"""

from collections.abc import Sequence
from zlib import crc32

import numpy as np
from safetensors.numpy import load, save

from engines.encoder.vectors import Floats, quantize, unit

MOST_WORDINGS = 20_000
_SHARPNESS = 40
"""Nats for a unit of cosine."""
_PULL = 0.6


class Wordings:
    def __init__(self, content: bytes) -> None:
        arrays = load(content)
        self._vectors = unit(arrays["vectors"].astype(np.float32))
        self._languages = arrays["languages"]
        self._replies, self._rows = arrays["replies"], arrays["rows"]

    def closeness(self, meaning: Floats, language: int) -> Floats:
        """For each wording, the log likelihood of the message, less that for the nearest one."""
        cosines = np.where(self._languages == language, self._vectors @ meaning[0], -1)
        return np.asarray(_SHARPNESS * (cosines - cosines.max()), np.float32)

    def familiar(self, meaning: Floats, closeness: Floats) -> Floats:
        """The message's vector, drawn towards the wordings that the network knows."""
        near = np.flatnonzero(closeness > -5)
        return unit(
            (1 - _PULL) * meaning + _PULL * unit(np.exp(closeness[near]) @ self._vectors[near])
        )

    def backward(self, replies: Sequence[str], closeness: Floats) -> list[float]:
        """log p(M|R) by each reply's nearest wording. A new reply fares as the worst known one."""
        rows = [self._rows[self._replies == _name(reply)] for reply in replies]
        worst = min((closeness[own].max() for own in rows if own.size), default=0)
        return [float(closeness[own].max() if own.size else worst) for own in rows]


def pack(meanings: Floats, languages: Sequence[int], replies: Sequence[str]) -> bytes | None:
    """A row for each pair. Gives nothing for more wordings than a reply has time to go through."""
    table = np.column_stack([quantize(meanings)[0], np.array(languages, np.int8)])
    distinct, rows = np.unique(table, axis=0, return_inverse=True)
    if len(distinct) > MOST_WORDINGS:
        return None
    return save(
        {
            "vectors": distinct[:, :-1].copy(),
            "languages": distinct[:, -1].copy(),
            "replies": np.array([*map(_name, replies)], np.uint32),
            "rows": rows.ravel().astype(np.uint16),
        }
    )


def _name(reply: str) -> int:
    return crc32("".join(reply.split()).encode(errors="ignore"))

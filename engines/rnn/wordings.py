"""The messages that a recited reply was learned for, as sentence vectors.

A few wordings a reply are too few for a network to learn where one question ends and the next
begins. The vectors themselves mark that better, so they are kept with the model.
"""

from collections.abc import Sequence
from zlib import crc32

import numpy as np
from rapidfuzz import fuzz
from rapidfuzz.process import cdist
from safetensors.numpy import load, save

from engines.encoder.vectors import Floats, quantize, unit
from engines.rnn.corpus import Pair
from engines.rnn.design import Design
from engines.rnn.meaning import plain

MOST_WORDINGS = 20_000
_SHARPNESS = 40
"""Nats for a unit of cosine."""
_PULL = 0.6
_LEAST_LIKENESS = 60
_LONGEST_COMPARED = 200


class Wordings:
    def __init__(self, content: bytes) -> None:
        arrays = load(content)
        self._vectors = unit(arrays["vectors"].astype(np.float32))
        self._languages = arrays["languages"]
        self._replies, self._rows = arrays["replies"], arrays["rows"]
        self._texts = arrays["texts"].tobytes().decode().split("\n")

    def spelled_like(self, message: str) -> Floats | None:
        """With no encoder, the vector of the wording with the most similar letters stands in."""
        asked = [plain(message)[:_LONGEST_COMPARED]]
        letters = cdist(asked, self._texts, scorer=fuzz.ratio)
        scores = (letters + cdist(asked, self._texts, scorer=fuzz.token_set_ratio)) / 2
        return self._vectors[[scores.argmax()]] if scores.max() >= _LEAST_LIKENESS else None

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


def pack(pairs: Sequence[Pair], meanings: Floats, design: Design) -> bytes | None:
    """Gives nothing for more wordings than a reply has time to go through."""
    keys = [(plain(pair.context[-1]), design.language_id(pair.language)) for pair in pairs]
    pair_of = {key: at for at, key in enumerate(keys)}
    if len(pair_of) > MOST_WORDINGS:
        return None
    row_of = {key: row for row, key in enumerate(pair_of)}
    texts = "\n".join(text for text, _ in pair_of).encode(errors="ignore")
    return save(
        {
            "texts": np.frombuffer(texts, np.uint8),
            "vectors": quantize(meanings[list(pair_of.values())])[0],
            "languages": np.array([language for _, language in pair_of], np.int8),
            "replies": np.array([_name(pair.reply) for pair in pairs], np.uint32),
            "rows": np.array([row_of[key] for key in keys], np.uint16),
        }
    )


def _name(reply: str) -> int:
    return crc32("".join(reply.split()).encode(errors="ignore"))

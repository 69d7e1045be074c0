"""The frozen sentence vector of a message, which lets a small corpus cover unseen wordings."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from core.words import compose, fold
from engines.encoder import WIDTH, Encoder
from engines.encoder.vectors import Floats


def plain(text: str) -> str:
    """Capitals and a closing mark are habits of typing, so the network never sees them."""
    folded = " ".join(fold(compose(text)).split())
    return folded.rstrip(" .!?…") or folded


def meanings(encoder: Encoder | None, texts: Sequence[str], *, keep: bool = False) -> Floats:
    """With no encoder they are zeros, which the network is trained to do without."""
    if encoder is None:
        return np.zeros((len(texts), WIDTH), np.float32)
    return encoder.encode([plain(text) for text in texts], keep=keep)


@lru_cache(64)
def meaning_of(encoder: Encoder | None, text: str) -> Floats:
    """One row. A message is both screened and answered, so the last few are kept in memory."""
    return meanings(encoder, [text])

"""The turns of dialogues, as replies to messages like the ones that they followed."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np
from msgspec import Struct

from core.language import language_of
from engines.dialogues.model import Dialogue
from engines.encoder import Encoder
from engines.encoder.vectors import Floats, Levels, unit
from engines.facts.graph import Ids

MAX_REPLIES = 16

_SKETCH = 48
"""Dimensions of the first, rough search."""
_SKETCHED_FROM = 4096
_SHORTLIST = 256
_AS_CLOSE = 0.06
"""A stored message this much further than the nearest is as good as the nearest."""


class Pair(Struct, frozen=True):
    message: int
    reply: int
    """Places in the pool's texts."""
    closeness: float
    """The cosine of the message with the one that was sought."""


class Pool:
    def __init__(self, texts: list[str], levels: Levels, pairs: Ids) -> None:
        """Each pair is a message and its reply, as places in `texts` and `levels`, sorted."""
        self.texts = texts
        self.levels = levels
        self.pairs = pairs

    @classmethod
    def of(cls, dialogues: Sequence[Dialogue], encoder: Encoder) -> Pool:
        pairs = [pair for each in dialogues for pair in pairwise(each.turns[each.given - 1 :])]
        places: dict[str, int] = {}
        numbered = [[places.setdefault(text, len(places)) for text in pair] for pair in pairs]
        levels = encoder.multilingual.stored(list(places))
        return cls(list(places), levels, np.unique(np.array(numbered, np.int32), axis=0))

    def vectors(self, places: Sequence[int] | Ids) -> Floats:
        return unit(self.levels[np.asarray(places, np.intp)].astype(np.float32))

    def replies(self, vector: Floats, language: str, at_least: float) -> list[Pair]:
        """Replies in this language, each with the nearest message that it followed."""
        messages, starts, axes, sketches = self._index
        rough = sketches @ (vector @ axes)
        short = np.argpartition(-rough, min(_SHORTLIST, len(rough) - 1))[:_SHORTLIST]
        cosines = self.vectors(messages[short]) @ vector
        found: dict[int, Pair] = {}
        for place in np.argsort(-cosines):
            if cosines[place] < at_least or len(found) >= MAX_REPLIES:
                break
            following = self.pairs[starts[short[place]] : starts[short[place] + 1]]
            for message, reply in following[:MAX_REPLIES].tolist():
                if language_of(self.texts[reply]) in (language, ""):
                    found.setdefault(reply, Pair(message, reply, float(cosines[place])))
                    at_least = max(at_least, cosines[place] - _AS_CLOSE)
        return list(found.values())

    @cached_property
    def _index(self) -> tuple[Ids, list[int], Floats, Floats]:
        messages, starts = np.unique(self.pairs[:, 0], return_index=True)
        sample = self.vectors(messages[:: len(messages) // _SKETCHED_FROM + 1])
        axes = np.ascontiguousarray(np.linalg.eigh(sample.T @ sample)[1][:, -_SKETCH:])
        batches = np.array_split(messages, len(messages) // _SKETCHED_FROM + 1)
        sketches = np.concatenate([unit(self.vectors(batch) @ axes) for batch in batches])
        return messages, [*starts.tolist(), len(self.pairs)], axes, sketches

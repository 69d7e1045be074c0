"""How well a reply's entities follow from those of recent turns."""

import math
from collections.abc import Sequence

import numpy as np

from core.memory import REMEMBERED_TURNS
from engines.encoder.vectors import Floats
from engines.facts.graph import Ids
from engines.facts.linking import Linker
from engines.ripple.reading import Reading
from engines.ripple.spreading import HOPS, RIPPLE_SET, Ripples, spread

_FADING = 0.75
"""What is left of an entity's attention a turn later."""
_NOTICEABLE = 0.05


class Content:
    def __init__(self, linker: Linker, rarity: Floats) -> None:
        """`rarity` runs from 0, for an entity in every turn, to 1 for one that was never seen."""
        self.linker = linker
        unseen = len(linker.graph.names) - len(rarity)
        self._rarity = np.pad(rarity, (0, unseen), constant_values=1)

    def ripples(self, context: Sequence[Reading]) -> Ripples:
        seeds: dict[int, float] = {}
        recent = context[-REMEMBERED_TURNS:]
        for place, turn in enumerate(recent, 1):
            for entity in self.linker.entities(turn.mentions, seeds):
                seeds[entity] = float(self._rarity[entity]) * _FADING ** (len(recent) - place)
        return spread(self.linker.graph, seeds)

    def entities(self, reply: Reading, ripples: Ripples) -> list[int]:
        return self.linker.entities(reply.mentions, ripples.seeds)

    def overlaps(self, ripples: Ripples, entities: list[int]) -> list[float]:
        """The attention that reaches the entities: as seeds themselves, and at each hop."""
        return [
            math.log1p(sum(ring.get(e, 0) * self._rarity[e] for e in entities) / _NOTICEABLE)
            for ring in (ripples.seeds, *(hop.reached for hop in ripples.hops))
        ]


def ripple_sets(ripples: Ripples) -> Ids:
    """The strongest edges of each hop, padded with -1."""
    sets = np.full((HOPS, RIPPLE_SET), -1, np.int32)
    for row, hop in zip(sets, ripples.hops, strict=True):
        row[: len(hop.edges)] = hop.edges[:RIPPLE_SET]
    return sets


def rarity_of(turns: Sequence[Reading], linker: Linker) -> Floats:
    senses = [sense for turn in turns for mention in turn.mentions for sense in mention.senses]
    counts = np.bincount(np.array(senses, np.intp), minlength=len(linker.graph.names))
    surprise = 1 - np.log1p(np.minimum(counts, len(turns))) / math.log1p(len(turns))
    return np.asarray(surprise**2, np.float32)

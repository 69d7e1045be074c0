"""Triples as numbered entities and the edges between them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from core.words import compose, fold
from engines.knowledge.model import Triple

Ids = NDArray[np.int32]

ALIASES = frozenset({"alias", "aka", "also called", "синоним", "другое название", "别名"})
"""Relations whose tail is another name for the head."""


class Graph:
    """Triple `n` is edge `2n` from its head to its tail, and edge `2n + 1` back.

    Entities and relations are numbered as they first appear, so adding triples at the end changes
    no number.
    """

    def __init__(self, triples: Sequence[Triple]) -> None:
        self.triples = triples
        self.names, self.sources = _numbered(
            [name for triple in triples for name in (triple.head, triple.tail)]
        )
        self.relations, kinds = _numbered([triple.relation for triple in triples])
        self.targets: Ids = self.sources.reshape(-1, 2)[:, ::-1].flatten()
        self.kinds: Ids = np.column_stack([2 * kinds, 2 * kinds + 1]).flatten()
        """Relation `r` is kind `2r` when followed forwards, and `2r + 1` backwards."""
        is_alias = np.array([fold(name) in ALIASES for name in self.relations], bool)[kinds]
        self.aliases: list[list[int]] = self.sources.reshape(-1, 2)[is_alias].tolist()
        """Each an entity and another name for it. No edge leads to a mere name."""
        edges = np.flatnonzero(~is_alias.repeat(2)).astype(np.int32)
        self.degrees = np.bincount(self.sources[edges], minlength=len(self.names))
        self._starts = np.cumsum(self.degrees) - self.degrees
        # A hub's neighbourhood is cut short, so its most particular neighbours go first.
        self._edges = edges[np.lexsort((self.degrees[self.targets[edges]], self.sources[edges]))]

    def edges(self, entity: int) -> Ids:
        start = self._starts[entity]
        return self._edges[start : start + self.degrees[entity]]

    def neighbours(self, entity: int, limit: int) -> list[int]:
        found: list[int] = self.targets[self.edges(entity)[:limit]].tolist()
        return found

    def fan(self, entities: Ids, limit: int) -> tuple[Ids, NDArray[np.intp]]:
        """Up to `limit` edges from each entity, and the place in `entities` that each leaves."""
        places, offsets = np.nonzero(np.arange(limit) < self.degrees[entities][:, None])
        return self._edges[self._starts[entities][places] + offsets], places


def _numbered(texts: list[str]) -> tuple[list[str], Ids]:
    """The distinct texts as first written, whatever the letter case, and each one's number."""
    firsts: list[str] = []
    by_folded: dict[str, int] = {}
    numbers = dict.fromkeys(texts, 0)
    for text in numbers:
        numbers[text] = by_folded.setdefault(fold(compose(text)), len(firsts))
        if numbers[text] == len(firsts):
            firsts.append(text)
    return firsts, np.fromiter(map(numbers.__getitem__, texts), np.int32, len(texts))

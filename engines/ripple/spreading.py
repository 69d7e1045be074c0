"""Ripples: attention spreads from the entities of recent turns along the graph, for two hops."""

from collections.abc import Mapping

import numpy as np
from msgspec import Struct

from engines.encoder.vectors import Floats
from engines.facts.graph import Graph, Ids

HOPS = 2
RIPPLE_SET = 32
"""The strongest edges of a hop. They go to the network, and the next hop starts from them."""

_MAX_SEEDS = 24
_FAN = 64
"""Edges followed from one entity, so that a hub costs no more than any other."""


class Hop(Struct, frozen=True):
    edges: Ids
    """Strongest first."""
    reached: dict[int, float]
    """How much attention each entity gets."""


class Ripples(Struct, frozen=True):
    seeds: Mapping[int, float]
    hops: list[Hop]

    def path(self, graph: Graph, entity: int) -> list[int] | None:
        """The edges of a shortest way from a seed to the entity."""
        if entity in self.seeds:
            return []
        for hop in self.hops:
            if entity in hop.reached:
                edge = int(hop.edges[np.argmax(graph.targets[hop.edges] == entity)])
                return [*(self.path(graph, int(graph.sources[edge])) or ()), edge]
        return None


def spread(graph: Graph, seeds: Mapping[int, float]) -> Ripples:
    """An entity shares its attention among its neighbours, so a hub tells little about each."""
    strongest = sorted(seeds, key=lambda seed: -seeds[seed])[:_MAX_SEEDS]
    entities = np.array(strongest, np.int32)
    attention: Floats = np.array([seeds[seed] for seed in strongest], np.float32)
    followed = np.empty(0, np.int32)
    hops = []
    for _ in range(HOPS):
        edges, places = graph.fan(entities, _FAN)
        shares = (attention[places] / np.sqrt(graph.degrees[entities][places])).astype(np.float32)
        if len(followed):
            shares[edges == (followed ^ 1)[places]] = 0
        order = np.argsort(-shares, kind="stable")[: np.count_nonzero(shares)]
        edges, shares = edges[order], shares[order]
        targets, slots = np.unique(graph.targets[edges], return_inverse=True)
        totals = np.bincount(slots, shares)
        hops.append(Hop(edges, dict(zip(targets.tolist(), totals.tolist(), strict=True))))
        followed, attention = edges[:RIPPLE_SET], shares[:RIPPLE_SET]
        entities = graph.targets[followed]
    return Ripples(seeds, hops)

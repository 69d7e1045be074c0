"""Beam search, steered away from what would be said whatever was heard."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from engines.encoder.vectors import Floats
from engines.rnn.vocabulary import END, SEPARATOR, START

Advance = Callable[[list[int], list[int]], Floats]
"""Given the row that each reply goes on from, and its last token: the chances of the next."""

_HOPELESS = 9
"""Nats behind the leader, at which a reply is given up."""
_PLAUSIBLE = 0.005
"""A token's least chance, against the likeliest one's. It keeps rare tokens from winning."""


class Search(Struct, frozen=True):
    """The defaults are plain beam search."""

    beam: int = 8
    against_dull: float = 0
    """The weight of -log U(R): how likely the opening is with no context at all."""
    opening: int = 4
    """Tokens of that opening. Pushing later ones away from the usual would spoil the grammar."""
    backward: float = 0
    """The weight of log p(M|R), as the matcher estimates it."""
    per_token: float = 0
    sure_repeat: float = 2
    """Three tokens never come twice in a reply, unless the network gives that this chance."""


class Hypothesis(NamedTuple):
    score: float
    tokens: tuple[int, ...]
    triples: frozenset[tuple[int, ...]]


def beam_search(
    informed: Advance, blind: Advance, search: Search, longest: int
) -> list[Hypothesis]:
    """Finished replies, best first. Each ends with `END`."""
    live, parents = [Hypothesis(0, (), frozenset())], [0]
    finished: list[Hypothesis] = []
    for position in range(longest):
        last = [one.tokens[-1] if position else START for one in live]
        chances = informed(parents, last)
        chances[:, [*range(END if position else END + 1), SEPARATOR]] = 0
        floors = np.maximum(chances.max(axis=1, keepdims=True) * _PLAUSIBLE, 1e-20)
        rows, tokens = np.divmod(np.flatnonzero(chances >= floors), chances.shape[1])
        chosen = chances[rows, tokens]
        scores = np.log(chosen) + np.array([one.score + search.per_token for one in live])[rows]
        if search.against_dull and position < search.opening:
            scores -= search.against_dull * np.log(blind(parents, last)[rows, tokens] + 1e-6)
        order = np.argsort(-scores)[: 3 * search.beam]
        options = zip(*(one[order].tolist() for one in (scores, rows, tokens, chosen)), strict=True)
        before, live, parents = live, [], []
        leader = max((one.score for one in finished), default=-np.inf)
        for score, row, token, chance in options:
            if len(live) + len(finished) == search.beam or score < leader - _HOPELESS:
                break
            said = (*before[row].tokens, token)
            if said[-3:] in before[row].triples and chance < search.sure_repeat:
                continue
            leader = max(leader, score)
            longer = Hypothesis(score, said, before[row].triples | {said[-3:]})
            if token == END:
                finished.append(longer)
            else:
                live.append(longer)
                parents.append(row)
        if not live:
            break
    return sorted(finished, key=lambda one: -one.score)

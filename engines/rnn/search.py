"""Beam search, steered away from what would be said whatever was heard."""

from collections.abc import Callable

import numpy as np
from msgspec import Struct

from engines.encoder.vectors import Floats
from engines.rnn.vocabulary import END, SEPARATOR, START

Advance = Callable[[list[int], list[int]], Floats]
"""Given the row that each reply goes on from, and its last token: the chances of the next."""

_HOPELESS = 9
"""Nats behind the leader, at which a reply is given up."""
_RAREST = 0.01
"""Added to a token's chance with no context, to bound what a rare token gains. A copied one has
next to no such chance, and would win whether it fits or not."""
_TINY = 1e-18


class Search(Struct, frozen=True):
    """The defaults are plain beam search."""

    beam: int = 8
    against_dull: float = 0
    """The weight of -log U(R): how likely the opening is with no context at all."""
    opening: int = 4
    """Tokens of that opening. Pushing later ones away from the usual would spoil the grammar."""
    plausible: float = 0.005
    """A token's least chance, against the likeliest one's."""
    backward: float = 0
    """The weight of log p(M|R), as the matcher estimates it."""
    per_token: float = 0
    sure_repeat: float = 2
    """No token is doubled and no three come twice, unless the network gives that this chance."""


class Hypothesis(Struct, frozen=True, gc=False):
    score: float
    tokens: tuple[int, ...]

    def would_repeat(self, token: int) -> bool:
        said = self.tokens
        if token not in said:
            return False
        triples = zip(said, said[1:], said[2:], strict=False)
        return token == said[-1] or (len(said) > 1 and (said[-2], said[-1], token) in triples)


def beam_search(
    informed: Advance, blind: Advance, search: Search, longest: int
) -> list[Hypothesis]:
    """Finished replies, best first. Each ends with `END`."""
    live, parents, last = [Hypothesis(0, ())], [0], [START]
    finished: list[Hypothesis] = []
    best_finished = -np.inf
    for position in range(longest):
        chances = informed(parents, last)
        chances[:, : END if position else END + 1] = chances[:, SEPARATOR] = 0
        floors = chances.max(axis=1, keepdims=True, initial=_TINY) * search.plausible
        [plausible] = (chances >= floors).ravel().nonzero()
        rows, tokens = np.divmod(plausible, chances.shape[1])
        chosen = chances.take(plausible)
        scores = np.log(chosen) + np.array([one.score + search.per_token for one in live])[rows]
        if search.against_dull and position < search.opening:
            usual = blind(parents, last).take(plausible)
            scores -= search.against_dull * np.log(usual + _RAREST)
        before, live, parents, last, leader = live, [], [], [], best_finished
        for at in (-scores).argsort()[: 3 * search.beam].tolist():
            score, row, token = scores.item(at), rows.item(at), tokens.item(at)
            if len(live) + len(finished) == search.beam or score < leader - _HOPELESS:
                break
            if chosen.item(at) < search.sure_repeat and before[row].would_repeat(token):
                continue
            leader = max(leader, score)
            longer = Hypothesis(score, (*before[row].tokens, token))
            if token == END:
                finished.append(longer)
                best_finished = max(best_finished, score)
            else:
                live.append(longer)
                parents.append(row)
                last.append(token)
        if not live:
            break
    return sorted(finished, key=lambda one: -one.score)

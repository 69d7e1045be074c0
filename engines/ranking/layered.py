"""A few new answers ranked beside an index that would take long to build again."""

import asyncio
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from core.reply import Outcome
from core.words import words
from engines.knowledge.model import Category
from engines.ranking.index import Index
from engines.ranking.interface import MAX_HITS, MAX_OFFERS, Hit, Query, Ranking

NEWER_LEAD = 0.1
"""Where both are sure, the newer answer may well be a correction, so it starts ahead."""


class LayeredIndex(Struct, frozen=True):
    older: "Index | LayeredIndex"
    newer: Index

    def theme_of(self, category: Category) -> str:
        return self.older.theme_of(category)

    async def rank(self, query: Query) -> tuple[Ranking, Sequence[Category]]:
        results = await asyncio.gather(self.newer.rank(query), self.older.rank(query))
        categories: list[Category] = []
        rankings = []
        for ranking, known in results:
            numbers = {hit.entry: len(categories) + n for n, hit in enumerate(ranking.hits)}
            categories += [known[hit.entry] for hit in ranking.hits]
            hits, offers = (
                tuple(
                    replace(hit, entry=numbers[hit.entry]) for hit in some if hit.entry in numbers
                )
                for some in (ranking.hits, ranking.offers)
            )
            rankings.append(replace(ranking, hits=hits, offers=offers))
        return _merged(rankings[0], rankings[1], categories), categories


def _merged(newer: Ranking, older: Ranking, categories: list[Category]) -> Ranking:
    def strength(ranking: Ranking) -> tuple[bool, bool, float]:
        if not ranking.hits:
            return False, False, 0
        best, sure = ranking.hits[0], ranking.outcome is Outcome.ANSWERED
        lead = NEWER_LEAD if sure and ranking is newer else 0
        return sure, sure and not categories[best.entry].shipped, best.score + lead

    first, second = sorted((newer, older), key=strength, reverse=True)
    hits = (*first.hits[:1], *_best_first((*first.hits[1:], *second.hits)))[:MAX_HITS]
    if first.outcome is Outcome.ANSWERED:
        return replace(first, hits=hits)
    offers = _best_first((*newer.offers, *older.offers))[:MAX_OFFERS]
    return Ranking(
        Outcome.SUGGESTED if offers else Outcome.UNKNOWN, hits, offers, first.explanation
    )


def _best_first(hits: Sequence[Hit]) -> tuple[Hit, ...]:
    distinct: dict[str, Hit] = {}
    for hit in sorted(hits, key=lambda hit: -hit.score):
        distinct.setdefault(" ".join(words(hit.question)), hit)
    return tuple(distinct.values())

"""A few new answers ranked beside an index that would take long to build again.

The new ones get a small index of their own, which also holds their closest rivals from the old.
Alone in it, "Can I pay by cash?" would be sure of "Can I pay by card?".
"""

import asyncio
from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from core.reply import Outcome
from core.words import words
from engines.knowledge.model import Category
from engines.ranking.index import Index
from engines.ranking.interface import MAX_HITS, MAX_OFFERS, Hit, Query, Ranking

Indexer = Callable[[Sequence[Category]], Index | None]
Rivals = dict[str, list[Category]]
"""For a question, the older categories that are closest to it."""


class _Newer(NamedTuple):
    small: Index
    replacements: dict[Category, Category]
    """Older categories whose question has been given a new answer."""


class LayeredIndex:
    def __init__(
        self,
        older: Index | LayeredIndex,
        categories: Sequence[Category],
        indexer: Indexer,
        rivals: Rivals,
    ) -> None:
        """`rivals` is filled in, and saves the next layer over the same index most of the work."""
        self.theme_of: Callable[[Category], str] = older.theme_of
        self._older = older
        self._categories = dict.fromkeys(categories)
        self._indexer = indexer
        self._rivals = rivals
        self._newer: _Newer | None = None
        self._building = asyncio.Lock()

    async def rank(self, query: Query) -> tuple[Ranking, Sequence[Category]]:
        async with self._building:
            self._newer = self._newer or await self._build()
        index, replacements = self._newer
        numbers: dict[Category, int] = {}

        def renumbered(ranking: Ranking, known: Sequence[Category]) -> Ranking:
            def moved(hit: Hit) -> Hit:
                category = replacements.get(known[hit.entry], known[hit.entry])
                question = category.title if category.titled else hit.question
                return Hit(numbers.setdefault(category, len(numbers)), question, hit.score)

            hits, offers = tuple(map(moved, ranking.hits)), tuple(map(moved, ranking.offers))
            return replace(ranking, hits=hits, offers=offers)

        results = await asyncio.gather(index.rank(query), self._older.rank(query))
        newer, older = (renumbered(*result) for result in results)
        categories = list(numbers)
        return self._merged(newer, older, categories), categories

    def _merged(self, newer: Ranking, older: Ranking, categories: list[Category]) -> Ranking:
        new_hits = [hit for hit in newer.hits if categories[hit.entry] in self._categories]
        weighed = {hit.entry for hit in newer.hits}
        new_leads = bool(new_hits) and new_hits[0] is newer.hits[0]
        if new_leads and older.outcome is Outcome.ANSWERED:
            rival = older.hits[0]
            # Where the small index has weighed the two, its verdict stands.
            if categories[rival.entry] in self._categories or categories[rival.entry].shipped:
                new_leads = newer.outcome is Outcome.ANSWERED
            elif rival.entry not in weighed:
                new_leads = newer.outcome is Outcome.ANSWERED and new_hits[0].score > rival.score
        first, others = (newer, older.hits) if new_leads else (older, tuple(new_hits))
        hits = _distinct((*first.hits[:1], *_best_first((*first.hits[1:], *others))))[:MAX_HITS]
        if first.outcome is Outcome.ANSWERED:
            return replace(first, hits=hits)
        offered = (*(hit for hit in newer.offers if new_leads or hit in new_hits), *older.offers)
        offers = _distinct(_best_first(offered))[:MAX_OFFERS]
        outcome = Outcome.SUGGESTED if offers else Outcome.UNKNOWN
        return Ranking(outcome, hits, offers, first.explanation)

    async def _build(self) -> _Newer:
        rivals: dict[Category, None] = {}
        replacements = {}
        for category in self._categories:
            title = category.title
            if title not in self._rivals:
                ranking, known = await self._older.rank(Query(title))
                self._rivals[title] = [known[hit.entry] for hit in ranking.hits]
            for rival in self._rivals[title]:
                if words(title) in map(words, rival.patterns):
                    replacements[rival] = category
                rivals[rival] = None
        index = self._indexer(
            [*self._categories, *(each for each in rivals if each not in replacements)]
        )
        assert index, "the older index was made in the same way"
        return _Newer(index, replacements)


def _best_first(hits: Sequence[Hit]) -> list[Hit]:
    return sorted(hits, key=lambda hit: -hit.score)


def _distinct(hits: Sequence[Hit]) -> tuple[Hit, ...]:
    first: dict[int, Hit] = {}
    for hit in hits:
        first.setdefault(hit.entry, hit)
    return tuple(first.values())

"""A ranker over the knowledge, built and consulted off the event loop."""

import asyncio
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future

from msgspec import Struct
from msgspec.structs import replace

from engines.knowledge.model import Category
from engines.ranking.choices import RankerFactory
from engines.ranking.entries import entries_of
from engines.ranking.interface import Query, Ranker, Ranking
from engines.theming.assign import shared_themes

Theming = Callable[[Sequence[Category]], Mapping[Category, str]]

PATIENCE = 5
"""Seconds from the start of a build for which a message waits, where there is a stopgap."""


class Built(Struct, frozen=True):
    categories: Sequence[Category]
    """What each entry of the ranker stands for."""
    ranker: Ranker
    themes: Mapping[Category, str] = {}
    """Those given to categories that were written without one."""


class Index:
    def __init__(
        self,
        categories: Sequence[Category],
        factory: RankerFactory,
        stopgap: RankerFactory | None = None,
        theming: Theming | None = None,
    ) -> None:
        """`stopgap` is a ranker that builds quickly. It answers while a slow build goes on."""
        self._categories = categories
        self._factory = factory
        self._stopgap = stopgap
        self._theming = theming
        self._building: Future[Built] | None = None
        self._interim: Future[Built] | None = None
        self._patient_until = 0.0

    def start(self) -> Future[Built]:
        if self._building is None:
            self._patient_until = time.monotonic() + PATIENCE
            self._building = self._build(self._factory, self._theming)
        return self._building

    async def ready(self) -> Built:
        return await _result(self.start())

    def theme_of(self, category: Category) -> str:
        """Its own theme, or else the one that it was given, once the index is built."""
        building = self._building
        if category.theme or not building or not building.done() or building.exception():
            return category.theme
        return building.result().themes.get(category, "")

    async def rank(self, query: Query) -> tuple[Ranking, Sequence[Category]]:
        built = await self._best_so_far()
        return await asyncio.to_thread(built.ranker.rank, query), built.categories

    async def _best_so_far(self) -> Built:
        building = self.start()
        if self._stopgap and not building.done():
            try:
                return await asyncio.wait_for(self.ready(), self._patient_until - time.monotonic())
            except TimeoutError:
                self._interim = self._interim or self._build(self._stopgap)
                return await _result(self._interim)
        self._interim = None
        return await _result(building)

    def _build(self, factory: RankerFactory, theming: Theming | None = None) -> Future[Built]:
        future: Future[Built] = Future()
        # Marked as running, it cannot be cancelled by one of the messages that wait for it.
        future.set_running_or_notify_cancel()

        def build() -> None:
            try:
                future.set_result(_built(self._categories, factory, theming))
            except Exception as error:
                future.set_exception(error)

        # A daemon, unlike a pool's worker, does not keep a stopped bot waiting for the build.
        threading.Thread(target=build, name="index", daemon=True).start()
        return future


def _built(
    categories: Sequence[Category], factory: RankerFactory, theming: Theming | None
) -> Built:
    given = theming(categories) if theming else {}
    entries = entries_of(categories)
    themes = {category: category.theme or given.get(category, "") for category in entries}
    # Favouring a theme of one category would only favour giving the last answer again.
    shared = shared_themes(themes)
    for category, theme in themes.items():
        if (ranked := theme if theme in shared else "") != category.theme:
            entries[category] = replace(entries[category], theme=ranked)
    return Built(list(entries), factory(list(entries.values())), given)


async def _result(future: Future[Built]) -> Built:
    return future.result() if future.done() else await asyncio.wrap_future(future)

"""A ranker over the knowledge, built and consulted off the event loop."""

import asyncio
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future

from msgspec import Struct

from engines.knowledge.model import Category
from engines.ranking.entries import entries_of
from engines.ranking.interface import Entry, Query, Ranker, Ranking

RankerFactory = Callable[[Sequence[Entry]], Ranker]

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
    ) -> None:
        """`stopgap` is a ranker that builds quickly. It answers while a slow build goes on."""
        self._categories = categories
        self._factory = factory
        self._stopgap = stopgap
        self._building: Future[Built] | None = None
        self._interim: Future[Built] | None = None
        self._patient_until = 0.0

    def start(self) -> Future[Built]:
        if self._building is None:
            self._patient_until = time.monotonic() + PATIENCE
            self._building = self._build(self._factory)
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

    def _build(self, factory: RankerFactory) -> Future[Built]:
        future: Future[Built] = Future()
        # Marked as running, it cannot be cancelled by one of the messages that wait for it.
        future.set_running_or_notify_cancel()

        def build() -> None:
            try:
                entries = entries_of(self._categories)
                future.set_result(Built(list(entries), factory(list(entries.values()))))
            except Exception as error:
                future.set_exception(error)

        # A daemon, unlike a pool's worker, does not keep a stopped bot waiting for the build.
        threading.Thread(target=build, name="index", daemon=True).start()
        return future


async def _result(future: Future[Built]) -> Built:
    return future.result() if future.done() else await asyncio.wrap_future(future)

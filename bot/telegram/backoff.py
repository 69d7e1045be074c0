"""Waiting out a failure that will pass."""

import asyncio
import logging
import random
from collections.abc import Awaitable, Callable
from typing import Literal

from cachetools import TTLCache

from bot.operation.metrics import FAILURES
from bot.store.protocol import StoreError

FIRST_PAUSE = 0.25
LONGEST_PAUSE = 10.0


log = logging.getLogger(__name__)

# In an outage every chat has the same trouble, and one line in the log says it.
_logged: TTLCache[str, bool] = TTLCache(maxsize=64, ttl=60)


def log_once(trouble: str) -> None:
    if trouble not in _logged:
        _logged[trouble] = True
        log.warning("%s", trouble)


class Backoff:
    def __init__(self) -> None:
        self._pause = FIRST_PAUSE

    async def wait(self, source: Literal["telegram", "store"], trouble: str) -> None:
        FAILURES.labels(source).inc()
        log_once(f"{trouble}; trying again")
        await asyncio.sleep(self._pause * random.uniform(0.5, 1))
        self._pause = min(2 * self._pause, LONGEST_PAUSE)


async def until_stored[T](attempt: Callable[[], Awaitable[T]]) -> T:
    backoff = Backoff()
    while True:
        try:
            return await attempt()
        except StoreError as error:
            await backoff.wait("store", f"The store failed ({error})")

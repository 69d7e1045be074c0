"""Locks and rate limits, which the processes that serve one bot have in common."""

import asyncio
import time
from contextlib import AbstractAsyncContextManager
from typing import NamedTuple, Protocol
from weakref import WeakValueDictionary

from cachetools import TLRUCache

MAX_COUNTED = 50_000


class Limit(NamedTuple):
    """No more than so many in any so many seconds."""

    most: int
    seconds: float


class Peers(Protocol):
    def lock(self, name: str) -> AbstractAsyncContextManager[object]:
        """Waits while another holds it. If it is lost, the block ends with a `StoreError`.

        A lock with a chat's name guards that chat's records.
        """

    async def take(self, name: str, limit: Limit, ticket: str, when: float | None = None) -> float:
        """Count an event and give 0, or else give the seconds until there is room for it.

        `when` is the event's own time. A ticket that was counted before only moves to this time.
        """


class NoPeers:
    """For a process that is on its own."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._events: TLRUCache[tuple[str, Limit], dict[str, float]] = TLRUCache(
            MAX_COUNTED, lambda key, _, now: now + key[1].seconds
        )

    def lock(self, name: str) -> asyncio.Lock:
        return self._locks.setdefault(name, asyncio.Lock())

    async def take(self, name: str, limit: Limit, ticket: str, when: float | None = None) -> float:
        now = when or time.monotonic()
        known = self._events.get((name, limit), {})
        events = {other: then for other, then in known.items() if then > now - limit.seconds}
        if ticket not in events and len(events) >= limit.most:
            return min(events.values()) + limit.seconds - now
        self._events[name, limit] = events | {ticket: now}
        return 0

"""Locks and rate limits, which the processes that serve one bot have in common."""

import asyncio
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
        """Waits for as long as another holds it."""

    async def take(self, name: str, limit: Limit, now: float, ticket: str) -> float:
        """Count an event and give 0, or else give the seconds until there is room for it.

        `now` is the event's own time. A ticket that was counted is not counted again.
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

    async def take(self, name: str, limit: Limit, now: float, ticket: str) -> float:
        known = self._events.get((name, limit), {})
        events = {other: then for other, then in known.items() if then > now - limit.seconds}
        if ticket not in events and len(events) >= limit.most:
            return min(events.values()) + limit.seconds - now
        self._events[name, limit] = {ticket: now} | events
        return 0

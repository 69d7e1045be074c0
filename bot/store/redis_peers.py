"""Locks and rate limits in Redis, for replicas."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from uuid import uuid4

from bot.store import redis_scripts as scripts
from bot.store.peers import Limit, NoPeers
from bot.store.protocol import StoreError
from bot.store.redis_link import Link, key_of

LEASE = 8.0
"""Seconds for which a lock outlives a replica that was killed."""
RENEWALS = 4
RETRY_PAUSE = 0.1


class RedisPeers:
    """The lock is Redis's usual one. The library's own could neither share pipelines nor fence."""

    def __init__(self, link: Link) -> None:
        self.held: dict[str, str] = {}
        """The token of each lock that this process believes it holds."""
        self._link = link
        self._local = NoPeers()

    @asynccontextmanager
    async def lock(self, name: str) -> AsyncIterator[None]:
        keys, token, lease = [key_of("lock", name)], uuid4().hex, int(1000 * LEASE)
        async with self._local.lock(name):
            while not await self._link.run(scripts.LOCK, keys, token, lease):  # noqa: ASYNC110
                await asyncio.sleep(RETRY_PAUSE)
            self.held[name] = token
            try:
                async with self._renewed(keys, token):
                    yield
            finally:
                del self.held[name]
                with suppress(StoreError):
                    await self._link.run(scripts.UNLOCK, keys, token)

    async def take(self, name: str, limit: Limit, ticket: str, when: float | None = None) -> float:
        keys = [key_of("limit", name, f"{limit.most}/{limit.seconds:g}")]
        return float(await self._link.run(scripts.TAKE, keys, *limit, ticket, when or ""))

    @asynccontextmanager
    async def _renewed(self, keys: list[str], token: str) -> AsyncIterator[None]:
        async def renew() -> None:
            while True:
                await asyncio.sleep(LEASE / RENEWALS)
                with suppress(StoreError):
                    if not await self._link.run(scripts.RENEW, keys, token, int(1000 * LEASE)):
                        return lease.reschedule(0)

        try:
            async with asyncio.timeout(None) as lease:
                renewing = asyncio.create_task(renew())
                try:
                    yield
                finally:
                    renewing.cancel()
        except TimeoutError:
            if lease.expired():
                raise StoreError("Redis: a lock was lost") from None
            raise

"""Keeping within Telegram's flood limits."""

import asyncio
from contextlib import suppress

from bot.store.peers import Limit, Peers
from bot.store.protocol import StoreError

CHAT_LIMIT = Limit(3, 3)
GROUP_LIMIT = Limit(20, 60)


class Pacer:
    """A rate of 0 turns all pacing off. A ticket names one message, however often it is tried."""

    def __init__(self, rate: float, peers: Peers) -> None:
        self._rate = rate
        self._peers = peers
        # Each in its turn asks the store, and one alone could not ask often enough for a high rate.
        self._turn = asyncio.Semaphore(1 + int(rate) // 100)

    async def wait(self, chat: int, ticket: str) -> None:
        # A chat sits out its own limits before it joins the common queue, so it delays no other.
        for limit in self._limits(chat):
            await self._admit(f"sent:{chat}", limit, ticket)
        if self._rate:
            async with self._turn:
                await self._admit("sent", Limit(1, 1 / self._rate), ticket)

    async def count(self, chat: int, ticket: str) -> None:
        """Called once Telegram has the message, so a slow request cannot bunch up with the next."""
        for limit in self._limits(chat):
            with suppress(StoreError):
                await self._peers.take(f"sent:{chat}", limit, ticket)

    def _limits(self, chat: int) -> tuple[Limit, ...]:
        if not self._rate:
            return ()
        return (GROUP_LIMIT, CHAT_LIMIT) if chat < 0 else (CHAT_LIMIT,)

    async def _admit(self, name: str, limit: Limit, ticket: str) -> None:
        # A reply that has begun does not wait for the store. At worst Telegram says when to go on.
        with suppress(StoreError):
            while pause := await self._peers.take(name, limit, ticket):  # noqa: ASYNC110
                await asyncio.sleep(pause)

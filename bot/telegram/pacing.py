"""Keeping within Telegram's flood limits."""

import asyncio
import math
import time
from collections import deque

from cachetools import TTLCache

# No more than so many messages in any so many seconds.
CHAT_LIMITS = ((3, 3),)
GROUP_LIMITS = (*CHAT_LIMITS, (20, 60))

_MOST, _LONGEST = map(max, zip(*GROUP_LIMITS, strict=True))


class Pacer:
    """A rate of 0 turns all pacing off. Each chat is taken to send one message at a time."""

    def __init__(self, rate: float) -> None:
        self._gap = 1 / rate if rate else 0
        self._turn = asyncio.Lock()
        self._next = 0.0
        self._sent: TTLCache[int, deque[float]] = TTLCache(math.inf, _LONGEST)

    async def wait(self, chat: int) -> None:
        if not self._gap:
            return
        # A chat sits out its own limit before it joins the common queue, so it delays no other.
        await asyncio.sleep(self.free_at(chat) - time.monotonic())
        async with self._turn:
            await asyncio.sleep(self._next - time.monotonic())
            self._next = time.monotonic() + self._gap

    def count(self, chat: int, now: float) -> None:
        """Called once Telegram has the message, so a slow request cannot bunch up with the next."""
        if self._gap:
            self._sent[chat] = times = self._sent.get(chat) or deque(maxlen=_MOST)
            times.append(now)

    def free_at(self, chat: int) -> float:
        times = self._sent.get(chat) or deque()
        limits = GROUP_LIMITS if chat < 0 else CHAT_LIMITS
        return max((times[-most] + span for most, span in limits if len(times) >= most), default=0)

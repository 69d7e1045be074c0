"""Working through the inbox: all chats at once, and each in order."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from functools import partial

from bot.store.protocol import Inbox, Letter
from bot.telegram.backoff import until_stored

MAX_LANES = 5000


class Lanes:
    """A chat has a task while it has letters, and holds one of them in memory at a time."""

    def __init__(self, inbox: Inbox, bot: str, handle: Callable[[Letter], Awaitable[None]]) -> None:
        self._inbox = inbox
        self._bot = bot
        self._handle = handle
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._woken: set[str] = set()
        self._freed = asyncio.Event()
        self._closing = False

    async def resume(self) -> None:
        """Take up what the last run left."""
        self._wake(await until_stored(partial(self._inbox.waiting_chats, self._bot)))

    async def post(self, letters: Sequence[Letter]) -> None:
        """Returns once the letters are safe."""
        await until_stored(partial(self._inbox.post, self._bot, letters))
        self._wake(letter.chat for letter in letters)

    async def room(self) -> None:
        """Returns once more chats can be taken on."""
        while len(self._tasks) >= MAX_LANES:
            self._freed.clear()
            await self._freed.wait()

    async def idle(self, chat: str) -> None:
        if task := self._tasks.get(chat):
            await asyncio.wait([task])

    def close(self) -> list[asyncio.Task[None]]:
        """Begin no more letters. Gives the tasks that are finishing theirs."""
        self._closing = True
        return list(self._tasks.values())

    def _wake(self, chats: Iterable[str]) -> None:
        for chat in chats:
            self._woken.add(chat)
            if chat not in self._tasks:
                self._tasks[chat] = asyncio.create_task(self._work(chat))

    async def _work(self, chat: str) -> None:
        letter = None
        try:
            # A letter may be posted just after the store said that there were none.
            while letter or chat in self._woken:
                self._woken.discard(chat)
                letter = await until_stored(
                    partial(self._inbox.next_letter, self._bot, chat, letter)
                )
                if self._closing:
                    break
                if letter:
                    await self._handle(letter)
        finally:
            del self._tasks[chat]
            self._freed.set()

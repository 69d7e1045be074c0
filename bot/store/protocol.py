"""What the bot asks of any storage."""

from collections.abc import AsyncGenerator, Mapping, Sequence
from typing import NamedTuple, Protocol

from bot.store.peers import Peers


class Change(NamedTuple):
    name: str
    value: bytes | None
    """Nothing deletes the record."""
    lifetime: int | None = None
    """Seconds until the record expires; nothing keeps it for good."""


class StoreError(Exception):
    """The storage is down or full. Nothing was changed, and trying again later may work."""


class Records(Protocol):
    """Named values, grouped by the chat that they belong to."""

    async def read(self, chat: str, names: Sequence[str]) -> Sequence[bytes | None]: ...

    async def write(self, chat: str, changes: Sequence[Change]) -> None:
        """Make all of the changes or none."""


class Tables(Records, Protocol):
    """Records, and beside them small named tables whose rows many chats may change at once."""

    async def rows(self, chat: str, table: str) -> Mapping[str, bytes]: ...

    async def put_rows(
        self, chat: str, table: str, rows: Mapping[str, bytes | None], lifetime: int | None = None
    ) -> None:
        """Nothing deletes a row. A row lasts at least `lifetime` seconds from its last change."""

    async def count(self, chat: str, table: str, counts: Mapping[str, int], lifetime: int) -> None:
        """Add to rows that hold decimal numbers. A missing row counts as zero."""

    async def erase(self, chat: str) -> None:
        """Delete all of a chat's records and tables."""


class Letter(NamedTuple):
    """Something that a chat sent, and that has not been dealt with yet."""

    chat: str
    number: int
    """Its place in the chat's queue. Not negative."""
    body: bytes


class Inbox(Protocol):
    """A queue of letters for each chat of each bot."""

    async def post(self, bot: str, letters: Sequence[Letter]) -> None:
        """Keep all of the letters or none. One that is waiting already is kept once."""

    async def next_letter(self, bot: str, chat: str, done: Letter | None = None) -> Letter | None:
        """Discard `done`, then return the first of the chat's letters, which stays in the queue."""

    async def waiting_chats(self, bot: str) -> set[str]: ...


class Entry(NamedTuple):
    """A record, or a row of a table."""

    chat: str
    table: str | None
    name: str
    value: bytes
    expires: float | None
    """As Unix time."""


class Waiting(NamedTuple):
    bot: str
    letter: Letter


class Store(Tables, Inbox, Protocol):
    @property
    def peers(self) -> Peers: ...

    async def move(self, chat: str, new_chat: str) -> None:
        """Hand over a chat's records and rows, except those the new chat has. Safe to repeat."""

    def dump(self) -> AsyncGenerator[Entry | Waiting]:
        """All that is kept, in no order. What changes meanwhile may come twice."""

    async def clear(self) -> None: ...

    async def risks(self) -> list[str]:
        """How the storage is set up to lose state, and what to do about it."""

"""What the bot asks of any storage."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol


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

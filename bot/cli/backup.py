"""`govorun backup` and `govorun restore`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from bot.cli.options import NO_OPTIONS
from core.errors import SetupError

if TYPE_CHECKING:
    from bot.store.protocol import Store


async def backup(file: Path, /) -> None:
    """Write all stored state to FILE. The bot may be running."""
    from bot.operation.backup import EmptyStoreError, save

    async with _store(file) as (store, place):
        try:
            print(f"Saved {await save(store, file):,} items from {place} to {file}.")
        except EmptyStoreError:
            raise SetupError(
                f"{place} holds nothing, so {file} was not written. Give this command the bot's"
                " own GOVORUN_HOME or GOVORUN_REDIS_URL."
            ) from None


async def restore(file: Path, /, *, replace: bool = False) -> None:
    """Load a backup into the store, SQLite or Redis, whichever it came from. Stop the bot first.

    Args:
        file: What `govorun backup` wrote.
        replace: Delete what the store holds now.
    """
    from bot.operation.backup import restore

    async with _store(file) as (store, place):
        count = await restore(store, file, replace=replace)
        print(f"Restored {count:,} items from {file} to {place}.")


@asynccontextmanager
async def _store(file: Path) -> AsyncIterator[tuple[Store, str]]:
    from bot.store.open import open_store, place_of
    from bot.store.protocol import StoreError

    settings = NO_OPTIONS.settle()
    address = settings.home, settings.redis_url.get_secret_value()
    async with open_store(*address) as store:
        try:
            yield store, place_of(*address)
        except StoreError as error:
            raise SetupError(f"The store failed part of the way ({error}). Try again.") from None
        except OSError as error:
            raise SetupError(f"{file}: {error.strerror}") from None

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
    from bot.operation.backup import save

    async with _store(file) as store:
        print(f"Saved {await save(store, file):,} items to {file}.")


async def restore(file: Path, /, *, replace: bool = False) -> None:
    """Load a backup into the store, SQLite or Redis, whichever it came from. Stop the bot first.

    Args:
        file: What `govorun backup` wrote.
        replace: Delete what the store holds now.
    """
    from bot.operation.backup import restore

    async with _store(file) as store:
        print(f"Restored {await restore(store, file, replace=replace):,} items from {file}.")


@asynccontextmanager
async def _store(file: Path) -> AsyncIterator["Store"]:
    from bot.store.open import open_store
    from bot.store.protocol import StoreError

    settings = NO_OPTIONS.settle()
    async with open_store(settings.home, settings.redis_url.get_secret_value()) as store:
        try:
            yield store
        except StoreError as error:
            raise SetupError(f"The store failed part of the way ({error}). Try again.") from None
        except OSError as error:
            raise SetupError(f"{file}: {error.strerror}") from None

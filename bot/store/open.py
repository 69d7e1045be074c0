"""The store that the operator chose."""

from contextlib import AbstractAsyncContextManager
from pathlib import Path

from bot.store.protocol import Store


def open_store(home: Path, redis_url: str | None) -> AbstractAsyncContextManager[Store]:
    """Redis if it has an address, or else SQLite in `home`. Entering may raise `SetupError`."""
    if redis_url:
        from bot.store.redis import open_redis

        return open_redis(redis_url)
    from bot.store.sqlite import open_sqlite

    return open_sqlite(home)

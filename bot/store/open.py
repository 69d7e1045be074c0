"""The store that the operator chose."""

from contextlib import AbstractAsyncContextManager
from pathlib import Path

from bot.store.protocol import Store


def place_of(home: Path, redis_url: str | None) -> str:
    """For messages. Redis's address may hold a password."""
    return "Redis" if redis_url else f"SQLite in {home}"


def open_store(home: Path, redis_url: str | None) -> AbstractAsyncContextManager[Store]:
    """Redis if it has an address, or else SQLite in `home`. Entering may raise `SetupError`."""
    if redis_url:
        from bot.store.redis import open_redis

        return open_redis(redis_url)
    from bot.store.sqlite import open_sqlite

    return open_sqlite(home)

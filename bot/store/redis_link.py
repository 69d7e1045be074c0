"""The connection to one Redis server or to a cluster, and what its failures mean."""

from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import aclosing, asynccontextmanager, contextmanager
from typing import Any
from urllib.parse import quote, urlsplit

from redis.asyncio import Redis, RedisCluster
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import AuthenticationError, RedisClusterException, RedisError, ResponseError

from bot.store.batching import Batcher
from bot.store.protocol import StoreError
from core.errors import SetupError

TIMEOUT = 5

Part = str | bytes | int | float


class Link:
    """Commands that are given at the same time travel in one pipeline."""

    def __init__(self, client: Redis | RedisCluster) -> None:
        self._client = client
        self._batcher = Batcher[Sequence[Part]](self._pipeline)

    async def do(self, command: str, *parts: Part) -> Any:
        # Encoded here, where a fault is this caller's alone and not the whole pipeline's.
        encoded = [part.encode() if isinstance(part, str) else part for part in parts]
        with _as_store_error():
            return await self._batcher.submit([command, *encoded])

    async def run(self, script: str, keys: Sequence[str], *arguments: Part) -> Any:
        return await self.do("EVAL", script, len(keys), *keys, *arguments)

    async def keys(self, prefix: str) -> AsyncIterator[str]:
        """A key may come more than once."""
        with _as_store_error():
            async for key in self._client.scan_iter(f"{prefix}*", count=1000):
                yield key.decode()

    async def members(self, key: str) -> AsyncIterator[bytes]:
        with _as_store_error():
            async for member, _ in self._client.zscan_iter(key, count=500):
                yield member

    async def settings(self) -> dict[str, str]:
        """What the server says of its persistence and memory; in a cluster, one server."""
        with _as_store_error():
            return {name: str(value) for name, value in (await self._client.info()).items()}

    async def aclose(self) -> None:
        await self._batcher.drain()
        await self._client.aclose()

    async def _pipeline(self, commands: Sequence[Sequence[Part]]) -> Sequence[object]:
        pipeline = self._client.pipeline(transaction=False)
        for command in commands:
            pipeline.execute_command(*command)
        return await pipeline.execute(raise_on_error=False)


@asynccontextmanager
async def connect(url: str) -> AsyncIterator[Link]:
    """The address of any one node stands for a whole cluster."""
    options: dict[str, Any] = {
        "socket_timeout": TIMEOUT,
        "socket_connect_timeout": TIMEOUT,
        # A restarted server has closed our socket. Only a count is the worse for a repeat.
        "retry": Retry(NoBackoff(), 1),
    }
    with _as_setup_error():
        # The library would take a database that is no number for database 0.
        if (parts := urlsplit(url)).scheme != "unix" and (database := parts.path.strip("/")):
            int(database)
        async with aclosing(Redis.from_url(url, **options)) as node:
            clustered = (await node.info("cluster")).get("cluster_enabled")
        client = (RedisCluster if clustered else Redis).from_url(url, **options)
    async with aclosing(Link(client)) as link:
        yield link


def escaped(chat: str) -> str:
    """Free of spaces, braces and wildcards, which mean something in a key or a search."""
    return quote(chat, safe="")


def key_of(kind: str, chat: str, name: str = "") -> str:
    """The braces keep all of a chat's keys in one slot of a cluster, unless they are empty."""
    return f"govorun:{kind}:{{#{escaped(chat)}}}:{name}"


@contextmanager
def _as_store_error() -> Iterator[None]:
    try:
        yield
    # The library puts the refused command, and so a chat's words, before the server's reason.
    except (RedisError, OSError) as error:
        raise StoreError(f"Redis: {str(error).rpartition('caused error: ')[2]}") from None
    except RedisClusterException as error:
        raise StoreError(f"Redis: the cluster cannot be used ({type(error).__name__})") from None


@contextmanager
def _as_setup_error() -> Iterator[None]:
    """Nothing of the address is repeated: in a mistyped one, any part may be the password."""
    try:
        yield
    except ValueError, TypeError, RedisClusterException:
        raise SetupError(
            "GOVORUN_REDIS_URL is not a Redis address. Write it as redis://:PASSWORD@HOST:6379/0."
        ) from None
    except AuthenticationError:
        raise SetupError("Redis wants another password than GOVORUN_REDIS_URL gives.") from None
    except ResponseError as error:
        raise SetupError(f"The Redis at GOVORUN_REDIS_URL cannot be used: {error}") from None
    except RedisError, OSError:
        raise SetupError(
            "Cannot reach the Redis at GOVORUN_REDIS_URL. Start it, or unset that to use SQLite."
        ) from None

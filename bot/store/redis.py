"""State in Redis. A chat's keys share a hash tag, so each command stays within one cluster slot."""

from collections.abc import AsyncIterator, Iterable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager
from itertools import chain
from typing import Any
from urllib.parse import quote, unquote

from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import AuthenticationError, RedisError, ResponseError

from bot.store import redis_scripts as scripts
from bot.store.batching import Batcher
from bot.store.protocol import Change, Letter, StoreError
from core.errors import SetupError

FORMAT = 1
FORMAT_KEY = "govorun:format"
TIMEOUT = 5

_Part = str | bytes | int
_Command = Sequence[bytes | int]


class RedisStore:
    """A record is a string, a table a hash, and an inbox a sorted set, by chat and then number."""

    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._batcher = Batcher[_Command](self._pipeline)

    async def read(self, chat: str, names: Sequence[str]) -> Sequence[bytes | None]:
        prefix = _prefix(chat)
        return await self._do("MGET", *[prefix + name for name in names]) if names else []

    async def write(self, chat: str, changes: Sequence[Change]) -> None:
        prefix = _prefix(chat)
        keys = [prefix + change.name for change in changes]
        arguments: list[bytes | int] = []
        for _, value, lifetime in changes:
            arguments += (-1, b"") if value is None else (1000 * (lifetime or 0), value)
        await self._do("EVAL", scripts.WRITE, len(keys), *keys, *arguments)

    async def rows(self, chat: str, table: str) -> Mapping[str, bytes]:
        pairs = await self._on_table(scripts.ROWS, chat, table)
        return dict(zip(map(bytes.decode, pairs[::2]), pairs[1::2], strict=True))

    async def put_rows(
        self, chat: str, table: str, rows: Mapping[str, bytes | None], lifetime: int | None = None
    ) -> None:
        changes = [
            (name, -1, b"") if value is None else (name, 1000 * (lifetime or 0), value)
            for name, value in rows.items()
        ]
        await self._change_rows(chat, table, "HSET", changes)

    async def count(self, chat: str, table: str, counts: Mapping[str, int], lifetime: int) -> None:
        changes = [(name, 1000 * lifetime, more) for name, more in counts.items()]
        await self._change_rows(chat, table, "HINCRBY", changes)

    async def erase(self, chat: str) -> None:
        keys = [_prefix(chat) + name for name in await self._names(chat, "chat")]
        keys += [
            key for name in await self._names(chat, "table") for key in _table_keys(chat, name)
        ]
        if keys:
            await self._do("DEL", *keys)

    async def move(self, chat: str, new_chat: str) -> None:
        if chat == new_chat:
            return
        # Copied and then deleted, since RENAME cannot cross slots.
        for name in await self._names(chat, "chat"):
            lifetime = await self._do("PTTL", _prefix(chat) + name)
            if (value := await self._do("GET", _prefix(chat) + name)) is not None:
                expiry = () if lifetime == -1 else ("PX", max(lifetime, 1))
                await self._do("SET", _prefix(new_chat) + name, value, "NX", *expiry)
        for table in await self._names(chat, "table"):
            rows = await self._on_table(scripts.ROWS_WITH_LIFETIMES, chat, table)
            await self._change_rows(new_chat, table, "HSETNX", rows)
        await self.erase(chat)

    async def post(self, bot: str, letters: Sequence[Letter]) -> None:
        if letters:
            scored = [part for letter in letters for part in (b"0", _member(letter))]
            await self._do("ZADD", _inbox(bot), *scored)

    async def next_letter(self, bot: str, chat: str, done: Letter | None = None) -> Letter | None:
        # "!" is the character after the space that ends a chat's name.
        span = f"[{_escaped(chat)} ", f"({_escaped(chat)}!"
        discarded = [_member(done)] if done else []
        members = await self._do("EVAL", scripts.NEXT_LETTER, 1, _inbox(bot), *span, *discarded)
        return _letter(members[0]) if members else None

    async def waiting_chats(self, bot: str) -> set[str]:
        with _as_store_error():
            members = self._redis.zscan_iter(_inbox(bot), count=500)
            return {_letter(member).chat async for member, _ in members}

    async def drain(self) -> None:
        await self._batcher.drain()

    async def _do(self, *command: _Part) -> Any:
        # Encoded here, where a fault is this caller's alone and not the whole pipeline's.
        encoded = [part.encode() if isinstance(part, str) else part for part in command]
        with _as_store_error():
            return await self._batcher.submit(encoded)

    async def _on_table(self, script: str, chat: str, table: str, *arguments: _Part) -> Any:
        return await self._do("EVAL", script, 2, *_table_keys(chat, table), *arguments)

    async def _change_rows(
        self, chat: str, table: str, command: str, rows: Iterable[Sequence[_Part]]
    ) -> None:
        await self._on_table(scripts.CHANGE_ROWS, chat, table, command, *chain.from_iterable(rows))

    async def _names(self, chat: str, kind: str) -> set[str]:
        prefix = _prefix(chat, kind)
        with _as_store_error():
            keys = self._redis.scan_iter(prefix + "*", count=1000)
            return {key.decode().removeprefix(prefix) async for key in keys}

    async def _pipeline(self, commands: Sequence[_Command]) -> Sequence[object]:
        pipeline = self._redis.pipeline(transaction=False)
        for command in commands:
            pipeline.execute_command(*command)
        return await pipeline.execute(raise_on_error=False)


@asynccontextmanager
async def open_redis(url: str) -> AsyncIterator[RedisStore]:
    with _as_setup_error():
        redis = Redis.from_url(
            url,
            socket_timeout=TIMEOUT,
            socket_connect_timeout=TIMEOUT,
            # A restarted server has closed our socket. Only a count is the worse for a repeat.
            retry=Retry(NoBackoff(), 1),
        )
    store = RedisStore(redis)
    try:
        with _as_setup_error():
            if (version := await redis.get(FORMAT_KEY)) is None:
                await redis.set(FORMAT_KEY, FORMAT, nx=True)
        if version not in (None, b"%d" % FORMAT):
            raise SetupError(
                f"The state in Redis is from a newer Govorun (this one reads format {FORMAT})."
                " Upgrade Govorun, or name another database in GOVORUN_REDIS_URL."
            )
        yield store
    finally:
        await store.drain()
        await redis.aclose()


def _escaped(chat: str) -> str:
    """Free of spaces, braces and wildcards, which mean something in a key or a search."""
    return quote(chat, safe="")


def _prefix(chat: str, kind: str = "chat") -> str:
    return f"govorun:{kind}:{{{_escaped(chat)}}}:"


def _table_keys(chat: str, table: str) -> tuple[str, str]:
    return _prefix(chat, "table") + table, _prefix(chat, "deadlines") + table


def _inbox(bot: str) -> str:
    return f"govorun:inbox:{bot}"


def _member(letter: Letter) -> bytes:
    return b"%b %020d %b" % (_escaped(letter.chat).encode(), letter.number, letter.body)


def _letter(member: bytes) -> Letter:
    chat, number, body = member.split(b" ", 2)
    return Letter(unquote(chat), int(number), body)


@contextmanager
def _as_store_error() -> Iterator[None]:
    try:
        yield
    except ResponseError as error:
        # The library puts the refused command, and so a chat's words, before the server's reason.
        raise StoreError(f"Redis: {str(error).rpartition('caused error: ')[2]}") from None
    except (RedisError, OSError) as error:
        raise StoreError(f"Redis: {error}") from error


@contextmanager
def _as_setup_error() -> Iterator[None]:
    """Nothing of the address is repeated: in a mistyped one, any part may be the password."""
    try:
        yield
    except (ValueError, TypeError):
        raise SetupError(
            "GOVORUN_REDIS_URL is not a Redis address. Write it as redis://:PASSWORD@HOST:6379/0."
        ) from None
    except AuthenticationError:
        raise SetupError("Redis wants another password than GOVORUN_REDIS_URL gives.") from None
    except ResponseError as error:
        raise SetupError(f"The Redis at GOVORUN_REDIS_URL cannot be used: {error}") from None
    except (RedisError, OSError):
        raise SetupError(
            "Cannot reach the Redis at GOVORUN_REDIS_URL. Start it, or unset that to use SQLite."
        ) from None

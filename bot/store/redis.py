"""State in Redis: a record is a string, a table a hash, and an inbox a sorted set."""

import asyncio
import time
from collections.abc import AsyncGenerator, AsyncIterator, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from itertools import chain
from urllib.parse import unquote

from bot.store import redis_scripts as scripts
from bot.store.protocol import Change, Entry, Letter, StoreError, Waiting
from bot.store.redis_link import Link, Part, connect, escaped, key_of
from bot.store.redis_peers import RedisPeers
from core.errors import SetupError

FORMAT = 1
FORMAT_KEY = "govorun:format"
KEYS_AT_ONCE = 200

_INBOX = "govorun:inbox:"


class RedisStore:
    def __init__(self, link: Link) -> None:
        self.peers = RedisPeers(link)
        self._link = link

    async def read(self, chat: str, names: Sequence[str]) -> Sequence[bytes | None]:
        prefix = key_of("chat", chat)
        return await self._link.do("MGET", *[prefix + name for name in names]) if names else []

    async def write(self, chat: str, changes: Sequence[Change]) -> None:
        prefix = key_of("chat", chat)
        keys = [key_of("lock", chat), *[prefix + change.name for change in changes]]
        arguments = chain.from_iterable(_kept(value, lifetime) for _, value, lifetime in changes)
        await self._link.run(scripts.WRITE, keys, self.peers.held.get(chat, ""), *arguments)

    async def rows(self, chat: str, table: str) -> Mapping[str, bytes]:
        pairs = await self._link.run(scripts.ROWS, _table_keys(chat, table))
        return dict(zip(map(bytes.decode, pairs[::2]), pairs[1::2], strict=True))

    async def put_rows(
        self, chat: str, table: str, rows: Mapping[str, bytes | None], lifetime: int | None = None
    ) -> None:
        changes = [(name, *_kept(value, lifetime)) for name, value in rows.items()]
        await self._change_rows(chat, table, "HSET", changes)

    async def count(self, chat: str, table: str, counts: Mapping[str, int], lifetime: int) -> None:
        changes = [(name, 1000 * lifetime, more) for name, more in counts.items()]
        await self._change_rows(chat, table, "HINCRBY", changes)

    async def erase(self, chat: str) -> None:
        if keys := await self._keys_of(chat):
            await self._link.do("DEL", *keys)

    async def move(self, chat: str, new_chat: str) -> None:
        if chat == new_chat or not (keys := await self._keys_of(chat)):
            return
        # Copied and then deleted, since RENAME cannot cross slots.
        for entry in chain.from_iterable(await asyncio.gather(*map(self._entries, keys))):
            lifetime = max(1, int(1000 * (entry.expires - time.time()))) if entry.expires else 0
            if entry.table is None:
                key, expiry = key_of("chat", new_chat, entry.name), ("PX", lifetime)
                await self._link.do("SET", key, entry.value, "NX", *(expiry if lifetime else ()))
            else:
                row = (entry.name, lifetime, entry.value)
                await self._change_rows(new_chat, entry.table, "HSETNX", [row])
        await self._link.do("DEL", *keys)

    async def post(self, bot: str, letters: Sequence[Letter]) -> None:
        if letters:
            scored = [part for letter in letters for part in (b"0", _member(letter))]
            await self._link.do("ZADD", _INBOX + bot, *scored)

    async def next_letter(self, bot: str, chat: str, done: Letter | None = None) -> Letter | None:
        # "!" is the character after the space that ends a chat's name.
        span = f"[{escaped(chat)} ", f"({escaped(chat)}!"
        discarded = [_member(done)] if done else []
        members = await self._link.run(scripts.NEXT_LETTER, [_INBOX + bot], *span, *discarded)
        return _letter(members[0]) if members else None

    async def waiting_chats(self, bot: str) -> set[str]:
        return {_letter(member).chat async for member in self._link.members(_INBOX + bot)}

    async def dump(self) -> AsyncGenerator[Entry | Waiting]:
        async for keys in self._pages("govorun:*:{"):
            for entry in chain.from_iterable(await asyncio.gather(*map(self._entries, keys))):
                yield entry
        async for key in self._link.keys(_INBOX):
            async for member in self._link.members(key):
                yield Waiting(key.removeprefix(_INBOX), _letter(member))

    async def clear(self) -> None:
        async for keys in self._pages("govorun:"):
            await asyncio.gather(*[self._link.do("DEL", key) for key in keys if key != FORMAT_KEY])

    async def risks(self) -> list[str]:
        settings, risks = await self._link.settings(), []
        if settings.get("aof_enabled") == "0":
            risks.append("Redis forgets recent changes when it restarts. Set `appendonly yes`.")
        if settings.get("maxmemory_policy", "noeviction") != "noeviction":
            risks.append("Redis drops keys when it is full. Set `maxmemory-policy noeviction`.")
        return risks

    async def _change_rows(
        self, chat: str, table: str, command: str, rows: Iterable[Sequence[Part]]
    ) -> None:
        keys = _table_keys(chat, table)
        await self._link.run(scripts.CHANGE_ROWS, keys, command, *chain.from_iterable(rows))

    async def _keys_of(self, chat: str) -> set[str]:
        keys = {key: _parts(key) async for key in self._link.keys(key_of("*", chat))}
        kinds = ("chat", "table", "deadlines")
        return {key for key, (kind, owner, _) in keys.items() if kind in kinds and owner == chat}

    async def _pages(self, prefix: str) -> AsyncIterator[list[str]]:
        page = []
        async for key in self._link.keys(prefix):
            page.append(key)
            if len(page) == KEYS_AT_ONCE:
                yield page
                page = []
        yield page

    async def _entries(self, key: str) -> list[Entry]:
        match _parts(key):
            case "chat", chat, name:
                table, found = None, await self._link.run(scripts.DUMP_RECORD, [key], name)
            case "table", chat, table:
                found = await self._link.run(scripts.DUMP_ROWS, _table_keys(chat, table))
            case _:
                return []
        return [
            Entry(chat, table, name.decode(), value, time.time() + left / 1000 if left else None)
            for name, left, value in found
        ]


@asynccontextmanager
async def open_redis(url: str) -> AsyncIterator[RedisStore]:
    async with connect(url) as link:
        try:
            if (version := await link.do("GET", FORMAT_KEY)) is None:
                await link.do("SET", FORMAT_KEY, FORMAT, "NX")
        except StoreError as error:
            raise SetupError(f"The Redis at GOVORUN_REDIS_URL cannot be used. {error}") from None
        if version not in (None, b"%d" % FORMAT):
            raise SetupError(
                f"The state in Redis is from a newer Govorun (this one reads format {FORMAT})."
                " Upgrade Govorun, or name another database in GOVORUN_REDIS_URL."
            )
        yield RedisStore(link)


def _kept(value: bytes | None, lifetime: int | None) -> tuple[Part, Part]:
    return (-1, b"") if value is None else (1000 * (lifetime or 0), value)


def _table_keys(chat: str, table: str) -> tuple[str, str]:
    return key_of("table", chat, table), key_of("deadlines", chat, table)


def _parts(key: str) -> tuple[str, str, str]:
    """The kind, the chat and the name."""
    _, kind, chat, name = key.split(":", 3)
    return kind, unquote(chat.strip("{#}")), name


def _member(letter: Letter) -> bytes:
    """These sort by chat and then by number."""
    return b"%b %020d %b" % (escaped(letter.chat).encode(), letter.number, letter.body)


def _letter(member: bytes) -> Letter:
    chat, number, body = member.split(b" ", 2)
    return Letter(unquote(chat), int(number), body)

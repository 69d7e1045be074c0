"""State in one SQLite file, written by a worker thread that commits many chats at once."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from enum import IntEnum
from functools import partial
from pathlib import Path
from typing import Any

from bot.store.batching import Batcher
from bot.store.peers import NoPeers
from bot.store.protocol import Change, Entry, Letter, StoreError, Waiting
from bot.store.sqlite_file import FILE_NAME, connect

PURGE_INTERVAL = 600
PURGE_STEP = 500
SCAN_STEP = 500

_OF_CHATS = ("records", "table_rows")

log = logging.getLogger(__name__)


class _Need(IntEnum):
    READ = 0
    WRITE = 1
    """Outlives the process."""
    SYNC = 2
    """Outlives a power cut too."""


_Job = tuple[_Need, Callable[[], object]]


class SqliteStore:
    def __init__(self, database: sqlite3.Connection, thread: ThreadPoolExecutor) -> None:
        self.peers = NoPeers()
        self._database = database
        self._batcher = Batcher[_Job](
            lambda jobs: asyncio.get_running_loop().run_in_executor(thread, self._commit, jobs)
        )

    async def read(self, chat: str, names: Sequence[str]) -> Sequence[bytes | None]:
        query = (
            "SELECT name, value FROM records WHERE chat = ? AND (expires IS NULL OR expires > ?)"
            f" AND name IN ({','.join('?' * len(names))})"
        )
        rows = await self._do(
            _Need.READ,
            lambda: self._database.execute(query, (chat, time.time(), *names)).fetchall(),
        )
        return list(map(dict(rows).get, names))

    async def write(self, chat: str, changes: Sequence[Change]) -> None:
        def work() -> None:
            for name, value, lifetime in changes:
                if value is None:
                    self._database.execute(
                        "DELETE FROM records WHERE chat = ? AND name = ?", (chat, name)
                    )
                else:
                    self._database.execute(
                        "INSERT INTO records VALUES (?, ?, ?, ?) ON CONFLICT (chat, name)"
                        " DO UPDATE SET value = excluded.value, expires = excluded.expires",
                        (chat, name, value, lifetime and time.time() + lifetime),
                    )

        await self._do(_Need.WRITE, work)

    async def rows(self, chat: str, table: str) -> Mapping[str, bytes]:
        query = (
            "SELECT name, value FROM table_rows"
            " WHERE chat = ? AND tab = ? AND (expires IS NULL OR expires > ?)"
        )
        return await self._do(
            _Need.READ, lambda: dict(self._database.execute(query, (chat, table, time.time())))
        )

    async def put_rows(
        self, chat: str, table: str, rows: Mapping[str, bytes | None], lifetime: int | None = None
    ) -> None:
        def work() -> None:
            expires = lifetime and time.time() + lifetime
            self._database.executemany(
                "DELETE FROM table_rows WHERE chat = ? AND tab = ? AND name = ?",
                [(chat, table, name) for name, value in rows.items() if value is None],
            )
            self._database.executemany(
                "REPLACE INTO table_rows VALUES (?, ?, ?, ?, ?)",
                [(chat, table, *row, expires) for row in rows.items() if row[1] is not None],
            )

        await self._do(_Need.WRITE, work)

    async def count(self, chat: str, table: str, counts: Mapping[str, int], lifetime: int) -> None:
        def work() -> None:
            now = time.time()
            self._database.executemany(
                "INSERT INTO table_rows VALUES (?, ?, ?, CAST(? AS BLOB), ?)"
                " ON CONFLICT (chat, tab, name) DO UPDATE SET expires = excluded.expires,"
                " value = CAST(excluded.value + iif(expires <= ?, 0, value) AS BLOB)",
                [(chat, table, *row, now + lifetime, now) for row in counts.items()],
            )

        await self._do(_Need.WRITE, work)

    async def erase(self, chat: str) -> None:
        def work() -> None:
            for table in _OF_CHATS:
                self._database.execute(f"DELETE FROM {table} WHERE chat = ?", (chat,))

        await self._do(_Need.WRITE, work)

    async def move(self, chat: str, new_chat: str) -> None:
        def work() -> None:
            execute, now = self._database.execute, time.time()
            for table in _OF_CHATS:
                execute(f"DELETE FROM {table} WHERE chat = ? AND expires <= ?", (new_chat, now))
                execute(f"UPDATE OR IGNORE {table} SET chat = ? WHERE chat = ?", (new_chat, chat))
                execute(f"DELETE FROM {table} WHERE chat = ?", (chat,))

        if chat != new_chat:
            await self._do(_Need.WRITE, work)

    async def post(self, bot: str, letters: Sequence[Letter]) -> None:
        def work() -> None:
            self._database.executemany(
                "INSERT OR IGNORE INTO inbox VALUES (?, ?, ?, ?)",
                [(bot, *letter) for letter in letters],
            )

        await self._do(_Need.SYNC, work)

    async def next_letter(self, bot: str, chat: str, done: Letter | None = None) -> Letter | None:
        def work() -> Letter | None:
            if done:
                self._database.execute(
                    "DELETE FROM inbox WHERE bot = ? AND chat = ? AND number = ?",
                    (bot, chat, done.number),
                )
            rows = self._database.execute(
                "SELECT number, body FROM inbox WHERE bot = ? AND chat = ? ORDER BY number LIMIT 1",
                (bot, chat),
            ).fetchall()
            return Letter(chat, *rows[0]) if rows else None

        return await self._do(_Need.WRITE if done else _Need.READ, work)

    async def waiting_chats(self, bot: str) -> set[str]:
        query = "SELECT DISTINCT chat FROM inbox WHERE bot = ?"
        return await self._do(
            _Need.READ, lambda: {chat for (chat,) in self._database.execute(query, (bot,))}
        )

    async def dump(self) -> AsyncGenerator[Entry | Waiting]:
        for table, tab in zip(_OF_CHATS, ("NULL", "tab"), strict=True):
            async for row in self._scan(f"chat, {tab}, name, value, expires", table, ("rowid",)):
                if not (entry := Entry(*row)).expires or entry.expires > time.time():
                    yield entry
        key = ("bot", "chat", "number")
        async for bot, *letter in self._scan("bot, chat, number, body", "inbox", key):
            yield Waiting(bot, Letter(*letter))

    async def clear(self) -> None:
        def work() -> None:
            for table in (*_OF_CHATS, "inbox"):
                self._database.execute(f"DELETE FROM {table}")

        await self._do(_Need.WRITE, work)

    async def risks(self) -> list[str]:
        return []

    async def purge(self) -> None:
        """Delete what has expired, in steps short enough for chats to get their turn between."""

        def step(table: str) -> int:
            return self._database.execute(
                f"DELETE FROM {table} WHERE rowid IN"
                f" (SELECT rowid FROM {table} WHERE expires <= ? LIMIT ?)",
                (time.time(), PURGE_STEP),
            ).rowcount

        for table in _OF_CHATS:
            while await self._do(_Need.WRITE, partial(step, table)) == PURGE_STEP:
                pass

    async def drain(self) -> None:
        await self._batcher.drain()

    async def _scan(self, columns: str, table: str, key: Sequence[str]) -> AsyncIterator[Any]:
        order, marks = ", ".join(key), ", ".join("?" * len(key))
        query = (
            f"SELECT {order}, {columns} FROM {table} WHERE ({order}) > ({marks})"
            f" ORDER BY {order} LIMIT {SCAN_STEP}"
        )

        def page(after: Sequence[object]) -> list[Any]:
            return self._database.execute(query, after).fetchall()

        last: Sequence[object] = [-1 if column == "rowid" else "" for column in key]
        while rows := await self._do(_Need.READ, partial(page, last)):
            for row in rows:
                yield row[len(key) :]
            last = rows[-1][: len(key)]

    def _do[T](self, need: _Need, work: Callable[[], T]) -> Awaitable[T]:
        return self._batcher.submit((need, work))

    def _commit(self, jobs: Sequence[_Job]) -> list[object]:
        need, database = max(need for need, _ in jobs), self._database
        try:
            database.execute(f"PRAGMA synchronous = {'FULL' if need is _Need.SYNC else 'NORMAL'}")
            with database:
                database.execute("BEGIN" if need is _Need.READ else "BEGIN IMMEDIATE")
                return [work() for _, work in jobs]
        except sqlite3.OperationalError as error:
            return [StoreError(f"SQLite: {error}") for _ in jobs]
        except Exception as error:
            if len(jobs) > 1:
                # One job is at fault, and the others must not share its fate.
                return [result for job in jobs for result in self._commit([job])]
            damaged = type(error) is sqlite3.DatabaseError
            return [StoreError(f"SQLite: {error}") if damaged else error]


@asynccontextmanager
async def open_sqlite(home: Path) -> AsyncIterator[SqliteStore]:
    loop = asyncio.get_running_loop()
    with ThreadPoolExecutor(1, "sqlite") as thread:
        database = await loop.run_in_executor(thread, connect, home / FILE_NAME)
        store = SqliteStore(database, thread)
        purging = asyncio.create_task(_keep_purging(store))
        try:
            yield store
        finally:
            purging.cancel()
            await store.drain()
            await loop.run_in_executor(thread, database.close)


async def _keep_purging(store: SqliteStore) -> None:
    while True:
        try:
            await store.purge()
        except StoreError as error:
            log.warning("Expired records could not be deleted: %s", error)
        await asyncio.sleep(PURGE_INTERVAL)

"""All state as one file that any store can read: gzipped JSON, a header and then a line each."""

import asyncio
import gzip
import math
import os
import time
import zlib
from collections.abc import Iterator
from contextlib import aclosing, contextmanager
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import DecodeError, Struct, json

from bot.store.protocol import Change, Entry, Store, Waiting
from core.errors import SetupError

FORMAT = 1
AT_ONCE = 500


class EmptyStoreError(Exception):
    """Most likely the settings name another store than the bot's."""


class _Header(Struct):
    govorun_backup: int


class _Line(Struct, omit_defaults=True):
    entry: Entry | None = None
    waiting: Waiting | None = None


async def save(store: Store, path: Path) -> int:
    """Gives the number of items. No backup is ever replaced by an empty one."""
    count = 0
    with _new_backup(path) as file:
        async for item in store.dump():
            line = _Line(entry=item) if isinstance(item, Entry) else _Line(waiting=item)
            file.write(json.encode(line) + b"\n")
            count += 1
        if not count:
            raise EmptyStoreError
    return count


async def restore(store: Store, path: Path, *, replace: bool) -> int:
    """Gives the number of items. The store is not touched until the whole file has been read."""
    count = sum(1 for _ in _read(path))
    if not replace and await _has_state(store):
        raise SetupError("The store is not empty. Add --replace to delete what it holds.")
    await store.clear()
    items = _read(path)
    while some := list(islice(items, AT_ONCE)):
        await asyncio.gather(*[_put(store, item) for item in some])
    return count


async def _has_state(store: Store) -> bool:
    async with aclosing(store.dump()) as items:
        return await anext(items, None) is not None


async def _put(store: Store, item: Entry | Waiting) -> None:
    if isinstance(item, Waiting):
        return await store.post(item.bot, [item.letter])
    lifetime = None if item.expires is None else math.ceil(item.expires - time.time())
    if lifetime is not None and lifetime <= 0:
        return None
    if item.table is None:
        return await store.write(item.chat, [Change(item.name, item.value, lifetime)])
    return await store.put_rows(item.chat, item.table, {item.name: item.value}, lifetime)


@contextmanager
def _new_backup(path: Path) -> Iterator[gzip.GzipFile]:
    """It appears whole or not at all, for its owner alone, and replaces only another backup."""
    if path.exists() and path.stat().st_size:
        try:
            next(_read(path), None)
        except SetupError:
            raise SetupError(f"{path} holds something else. Choose another name.") from None
    with TemporaryDirectory(dir=path.parent) as folder:
        (draft := Path(folder, path.name)).touch(0o600)
        with draft.open("wb") as raw:
            with gzip.open(raw, "wb") as file:
                file.write(json.encode(_Header(FORMAT)) + b"\n")
                yield file
            raw.flush()
            os.fsync(raw.fileno())
        draft.replace(path)


def _read(path: Path) -> Iterator[Entry | Waiting]:
    decoder = json.Decoder(_Line)
    try:
        with gzip.open(path) as file:
            if (version := json.decode(file.readline(), type=_Header).govorun_backup) > FORMAT:
                raise SetupError(
                    f"{path} was written by a newer Govorun (format {version}; this one reads"
                    f" {FORMAT}). Upgrade Govorun."
                )
            for line in map(decoder.decode, file):
                yield from filter(None, (line.entry, line.waiting))
    except gzip.BadGzipFile, EOFError, zlib.error, DecodeError:
        raise SetupError(f"{path} is damaged, or is not from `govorun backup`.") from None

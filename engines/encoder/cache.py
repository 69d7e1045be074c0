"""Vectors on disk, found by a hash of their text. Losing them costs only time."""

import logging
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from hashlib import blake2b
from pathlib import Path

import numpy as np

from engines.encoder.vectors import Levels

log = logging.getLogger(__name__)

_SCHEMA = "CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB NOT NULL)"
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class VectorCache:
    """Safe to share between threads and processes."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._warned = False

    def read(self, texts: Sequence[str]) -> dict[str, Levels]:
        keys = {_key(text): text for text in texts}
        query = f"SELECT key, vector FROM vectors WHERE key IN ({','.join('?' * len(keys))})"
        with self._tolerating_failure(), self._open() as database:
            rows = database.execute(query, list(keys))
            return {keys[key]: np.frombuffer(vector, np.int8) for key, vector in rows}
        return {}

    def write(self, vectors: Mapping[str, Levels]) -> None:
        rows = [(_key(text), vector.tobytes()) for text, vector in vectors.items()]
        with self._tolerating_failure(), self._open() as database:
            database.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", rows)

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self._path, timeout=30)) as database, database:
            database.execute(_SCHEMA)
            yield database

    @contextmanager
    def _tolerating_failure(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            if not self._warned:
                log.warning("Cannot use the vector cache %s: %s", self._path, error)
            self._warned = True
            if error.sqlite_errorcode in _DAMAGED:
                with suppress(OSError):
                    self._path.unlink()


def _key(text: str) -> bytes:
    return blake2b(text.encode(errors="ignore"), digest_size=16).digest()

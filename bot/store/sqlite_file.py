"""The SQLite file: its schema, and the checks that it passes before anything is written."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

from core.errors import SetupError

FILE_NAME = "govorun.sqlite3"
FORMAT = 1

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS records (
    chat TEXT NOT NULL, name TEXT NOT NULL, value BLOB NOT NULL, expires REAL,
    PRIMARY KEY (chat, name)
);
CREATE INDEX IF NOT EXISTS expiry ON records (expires) WHERE expires IS NOT NULL;
CREATE TABLE IF NOT EXISTS table_rows (
    chat TEXT NOT NULL, tab TEXT NOT NULL, name TEXT NOT NULL, value BLOB NOT NULL, expires REAL,
    PRIMARY KEY (chat, tab, name)
);
CREATE INDEX IF NOT EXISTS row_expiry ON table_rows (expires) WHERE expires IS NOT NULL;
CREATE TABLE IF NOT EXISTS inbox (
    bot TEXT NOT NULL, chat TEXT NOT NULL, number INTEGER NOT NULL, body BLOB NOT NULL,
    PRIMARY KEY (bot, chat, number)
) WITHOUT ROWID;
PRAGMA user_version = {FORMAT};
COMMIT;
"""


def connect(path: Path) -> sqlite3.Connection:
    try:
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        if not path.exists():
            # SQLite gives its journal files the same permissions.
            path.touch(0o600)
        with ExitStack() as on_failure:
            database = on_failure.enter_context(
                closing(sqlite3.connect(path, isolation_level=None))
            )
            _prepare(database, path)
            on_failure.pop_all()
    except (OSError, sqlite3.OperationalError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise SetupError(
            f"Cannot write to {path} ({reason}). Set GOVORUN_HOME to a folder that can be written."
        ) from error
    except sqlite3.DatabaseError as error:
        raise SetupError(
            f"{path} is damaged ({error}). Move it away, and then restore a backup or start anew."
        ) from error
    return database


def _prepare(database: sqlite3.Connection, path: Path) -> None:
    """Nothing is written until the file is known to be sound and in this format."""
    version, tables = database.execute(
        "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    ).fetchone()
    if version > FORMAT:
        raise SetupError(
            f"{path} was written by a newer Govorun (format {version}; this one reads {FORMAT})."
            " Upgrade Govorun, or set GOVORUN_HOME to another folder."
        )
    if tables and not version:
        raise SetupError(f"{path} is another program's. Set GOVORUN_HOME to another folder.")
    if database.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise sqlite3.DatabaseError("its integrity check failed")
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA secure_delete = ON")
    database.executescript(_SCHEMA)

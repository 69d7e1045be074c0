"""State as each format wrote it. A sample is never changed: a new format adds its own."""

import shlex
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.incoming import Incoming
from bot.operation import backup
from bot.recall import recall
from bot.store import redis, sqlite_file
from bot.store.open import open_store
from bot.telegram.letters import Said, unseal
from bot.upkeep.scope import SHARED
from bot.upkeep.taught import Taught

SAMPLES = Path(__file__).with_name("samples")
FORMATS = {"sql": sqlite_file.FORMAT, "redis": redis.FORMAT, "backup": backup.FORMAT}


@pytest.mark.parametrize(
    ("kind", "version"),
    [(kind, version + 1) for kind, newest in FORMATS.items() for version in range(newest)],
)
async def test_every_format_is_still_read(kind, version, tmp_path, request):
    sample, url = SAMPLES / f"{version}.{kind}", None
    if kind == "sql":
        with closing(sqlite3.connect(tmp_path / sqlite_file.FILE_NAME)) as database:
            database.executescript(sample.read_text())
    if kind == "redis":
        url = (server := request.getfixturevalue("redis_server")).url
        for command in sample.read_text().splitlines():
            server.client.execute_command(*shlex.split(command))
    async with open_store(tmp_path, url) as store:
        if kind == "backup":
            await backup.restore(store, sample, replace=False)
        memory = await recall(store, Incoming("", "7", "7"))
        assert (memory.preferences.language, memory.person.predicates) == ("ru", {"name": "Ann"})
        assert memory.dialogue.requests == ("Hello",)
        [teaching] = (await Taught(store, lambda categories: None).all(SHARED)).values()
        assert (teaching.questions, teaching.answer) == (("Where can I park?",), "In the yard.")
        assert await store.rows(SHARED, "counts") == {"messages": b"3"}
        assert unseal(await store.next_letter("4200", "7")) == Said(7, 5, "Where can I park?")

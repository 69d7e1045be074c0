import asyncio
import sqlite3
import stat
from contextlib import closing

import pytest

from bot.store.open import open_store
from bot.store.protocol import Change, StoreError
from bot.store.sqlite import PURGE_STEP
from bot.store.sqlite_file import FILE_NAME, FORMAT
from core.errors import SetupError


def run_sql(home, statement):
    with closing(sqlite3.connect(home / FILE_NAME, isolation_level=None)) as database:
        return database.execute(statement).fetchall()


async def refusal(home):
    with pytest.raises(SetupError) as refused:
        async with open_store(home, None):
            pass
    assert "\n" not in str(refused.value)
    return str(refused.value)


async def test_only_the_owner_can_read_the_files(tmp_path):
    home = tmp_path / "new" / "home"
    async with open_store(home, None) as store:
        await store.write("1", [Change("a", b"x")])
        assert {stat.S_IMODE(path.stat().st_mode) for path in home.iterdir()} == {0o600}
        assert stat.S_IMODE(home.stat().st_mode) == 0o700


async def test_expired_records_leave_the_file(tmp_path):
    async with open_store(tmp_path, None) as store:
        old = [Change(str(number), b"private words", 60) for number in range(2 * PURGE_STEP + 1)]
        await store.write("1", [*old, Change("kept", b"x")])
        await store.put_rows("1", "t", {"a": b"private words"}, 60)
        await store.purge()
        assert await store.read("1", ["0"]) == [b"private words"]
        run_sql(tmp_path, "UPDATE records SET expires = expires - 61")
        run_sql(tmp_path, "UPDATE table_rows SET expires = expires - 61")
        await store.purge()
    assert run_sql(tmp_path, "SELECT name FROM records") == [("kept",)]
    assert b"private words" not in (tmp_path / FILE_NAME).read_bytes()


async def test_two_processes_can_share_the_file(tmp_path):
    async with open_store(tmp_path, None) as first, open_store(tmp_path, None) as second:
        await asyncio.gather(
            first.write("1", [Change("a", b"x")]), second.write("1", [Change("b", b"y")])
        )
        assert await first.read("1", ["a", "b"]) == [b"x", b"y"]


async def test_a_full_disk_changes_nothing_and_passes(tmp_path):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    changes = [Change("small", b"x"), Change("large", bytes(20_000_000))]
    async with open_store(tmp_path, None) as store:
        resource.setrlimit(resource.RLIMIT_FSIZE, (10_000_000, limits[1]))
        try:
            with pytest.raises(StoreError):
                await store.write("1", changes)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        assert await store.read("1", ["small"]) == [None]
        await store.write("1", changes[:1])
        assert await store.read("1", ["small"]) == [b"x"]


@pytest.mark.parametrize(
    ("statement", "reason"),
    [
        (f"PRAGMA user_version = {FORMAT + 1}", "newer Govorun"),
        ("CREATE TABLE recipes (name)", "another program"),
    ],
)
async def test_a_file_in_another_format_is_left_untouched(tmp_path, statement, reason):
    run_sql(tmp_path, statement)
    before = (tmp_path / FILE_NAME).read_bytes()
    assert reason in await refusal(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


@pytest.mark.parametrize("sound_bytes", [0, 8192])
async def test_a_damaged_file_is_left_untouched(tmp_path, sound_bytes):
    async with open_store(tmp_path, None) as store:
        await store.write("1", [Change("a", b"x")])
    path = tmp_path / FILE_NAME
    damaged = path.read_bytes()[:sound_bytes].ljust(path.stat().st_size, b"?")
    path.write_bytes(damaged)
    assert "is damaged" in await refusal(tmp_path)
    assert path.read_bytes() == damaged


async def test_a_home_that_cannot_be_made_names_the_setting(tmp_path):
    (tmp_path / "file").touch()
    assert "GOVORUN_HOME" in await refusal(tmp_path / "file" / "home")

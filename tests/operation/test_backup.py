import gzip
import stat

import pytest

from bot.operation.backup import AT_ONCE, FORMAT, restore, save
from bot.operation.status import probe
from bot.store.open import open_store
from bot.store.protocol import Change, Entry, Letter
from core.errors import SetupError
from tests.command import output_of, refusal_of


async def fill(store):
    await store.write("чат {1}:", [Change("a:b", b"\0\xff"), Change("brief", b"", 3600)])
    await store.write("2", [Change(str(number), b"x") for number in range(2 * AT_ONCE)])
    await store.put_rows("2", "t:1", {"kept": b"x"})
    await store.count("2", "t:1", {"sum": 5}, 7200)
    await store.post("bot", [Letter("2", number, b"a b") for number in range(AT_ONCE + 1)])


async def contents(store):
    """With each deadline apart, since it may move by a second."""
    items = [item async for item in store.dump()]
    return {
        item._replace(expires=None) if isinstance(item, Entry) else item: getattr(
            item, "expires", 0
        )
        for item in items
    }


async def test_state_goes_from_sqlite_to_redis_and_back(tmp_path, redis_server):
    async with (
        open_store(tmp_path / "first", None) as first,
        open_store(tmp_path, redis_server.url) as redis,
        open_store(tmp_path / "last", None) as last,
    ):
        await fill(first)
        for source, target in [(first, redis), (redis, last)]:
            assert await save(source, tmp_path / "copy") == 3 * AT_ONCE + 5
            await restore(target, tmp_path / "copy", replace=False)
            assert await contents(target) == pytest.approx(await contents(source), abs=2)
        await last.count("2", "t:1", {"sum": 1}, 60)
        assert await last.rows("2", "t:1") == {"kept": b"x", "sum": b"6"}
    assert stat.S_IMODE((tmp_path / "copy").stat().st_mode) == 0o600


async def test_what_a_store_holds_is_replaced_only_when_asked(store, tmp_path):
    await store.write("1", [Change("a", b"old")])
    await save(store, tmp_path / "copy")
    await fill(store)
    with pytest.raises(SetupError, match="--replace"):
        await restore(store, tmp_path / "copy", replace=False)
    await restore(store, tmp_path / "copy", replace=True)
    assert list(await contents(store)) == [Entry("1", None, "a", b"old", None)]


@pytest.mark.parametrize("redis_url", [None])
async def test_an_unsound_backup_changes_nothing(store, tmp_path):
    await fill(store)
    await save(store, path := tmp_path / "copy")
    before = await contents(store)
    for content, reason in [
        (path.read_bytes()[:-20], "damaged"),
        (b"", "damaged"),
        (b"question,answer", "damaged"),
        (gzip.compress(b'{"govorun_backup": %d}\n' % (FORMAT + 1)), "newer Govorun"),
    ]:
        path.write_bytes(content)
        with pytest.raises(SetupError, match=reason):
            await restore(store, path, replace=True)
    assert await contents(store) == before


def test_the_commands_carry_a_conversation_to_another_store(tmp_path, redis_server, monkeypatch):
    output_of("chat", "--ranking", "strict", "--no-builtin", stdin="/lang ru\n")
    assert "Saved" in output_of("backup", tmp_path / "copy")
    monkeypatch.setenv("GOVORUN_REDIS_URL", redis_server.url)
    assert "Restored" in output_of("restore", tmp_path / "copy")
    assert "ru" in redis_server.client.get(redis_server.client.keys("*preferences")[0]).decode()


async def test_the_wrong_store_does_not_empty_a_backup(store, tmp_path):
    await store.write("1", [Change("a", b"x")])
    await save(store, path := tmp_path / "copy")
    before = path.read_bytes()
    assert "holds nothing" in refusal_of("backup", path)
    assert path.read_bytes() == before


async def test_a_health_check_leaves_the_store_empty(store):
    await probe(store)
    assert not await contents(store)


def test_a_slip_in_the_name_costs_nothing(tmp_path):
    (sheet := tmp_path / "faq.csv").write_text("question,answer")
    assert "another name" in refusal_of("backup", sheet)
    assert sheet.read_text() == "question,answer"
    assert "No such file" in refusal_of("restore", tmp_path / "missing")

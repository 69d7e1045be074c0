import pytest
from redis.crc import key_slot

from bot.store.open import open_store
from bot.store.protocol import Change, Letter, StoreError
from bot.store.redis import FORMAT, FORMAT_KEY
from core.errors import SetupError


@pytest.fixture
def redis_url(redis_server):
    return redis_server.url


async def refusal(home, url):
    with pytest.raises(SetupError) as refused:
        async with open_store(home, url):
            pass
    assert "hunter2" not in str(refused.value)
    return str(refused.value)


async def test_a_chats_keys_share_a_cluster_slot(store, redis_server):
    await store.write("-100", [Change(name, b"x") for name in ("a", "b", "{c}")])
    assert len({key_slot(key) for key in redis_server.client.keys("govorun:chat:*")}) == 1


async def test_a_table_that_nobody_reads_goes_with_its_last_row(store, redis_server):
    await store.put_rows("1", "t", {"a": b"x"}, 60)
    await store.count("1", "t", {"b": 1}, 30)
    client = redis_server.client
    assert [round(client.ttl(key), -1) for key in client.keys("govorun:*{#1}*")] == [60, 60]


async def test_an_outage_is_an_error_that_passes(store, redis_server):
    await store.write("1", [Change("a", b"x")])
    redis_server.stop()
    for attempt in (store.read("1", ["a"]), store.move("1", "2"), store.waiting_chats("bot")):
        with pytest.raises(StoreError):
            await attempt
    redis_server.start()
    assert await store.read("1", ["a"]) == [b"x"]


async def test_a_restart_between_requests_goes_unnoticed(store, redis_server):
    await store.write("1", [Change("a", b"x")])
    redis_server.stop()
    redis_server.start()
    assert await store.read("1", ["a"]) == [b"x"]


async def test_a_full_redis_changes_nothing_and_quotes_no_chat(store, redis_server):
    redis_server.client.config_set("maxmemory", 1)
    for attempt in (
        store.write("1", [Change("a", b"private"), Change("b", b"private")]),
        store.post("bot", [Letter("1", 1, b"private")]),
        store.put_rows("1", "t", {"a": b"private"}),
    ):
        with pytest.raises(StoreError, match="maxmemory") as failure:
            await attempt
        assert "private" not in str(failure.value)
    assert await store.read("1", ["a", "b"]) == [None, None]


async def test_a_newer_format_is_left_untouched(tmp_path, redis_server):
    redis_server.client.set(FORMAT_KEY, FORMAT + 1)
    assert "newer Govorun" in await refusal(tmp_path, redis_server.url)
    assert int(redis_server.client.get(FORMAT_KEY)) == FORMAT + 1


async def test_a_password_is_used_and_a_wrong_one_is_not_repeated(tmp_path, redis_server):
    redis_server.client.config_set("requirepass", "right")
    url = f"redis://:{{}}@127.0.0.1:{redis_server.port}"
    assert "password" in await refusal(tmp_path, redis_server.url)
    assert "password" in await refusal(tmp_path, url.format("hunter2"))
    async with open_store(tmp_path, url.format("right")) as store:
        assert await store.read("1", ["a"]) == [None]


async def test_a_stopped_redis_is_one_line(tmp_path, redis_server):
    redis_server.stop()
    url = f"redis://:hunter2@127.0.0.1:{redis_server.port}"
    assert "Cannot reach" in await refusal(tmp_path, url)


@pytest.mark.parametrize(
    "url",
    [
        "127.0.0.1:{port}",
        "http://:hunter2@127.0.0.1:{port}",
        "redis://:hunter2/x@127.0.0.1:{port}",
        "redis://127.0.0.1:{port}/db1",
        "redis://127.0.0.1:{port}?pasword=hunter2",
    ],
)
async def test_a_mistyped_address_shows_the_right_form(tmp_path, redis_server, url):
    assert "redis://:PASSWORD@HOST" in await refusal(tmp_path, url.format(port=redis_server.port))

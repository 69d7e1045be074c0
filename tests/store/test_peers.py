import asyncio

import pytest

from bot.store import peers, redis_peers
from bot.store.open import open_store
from bot.store.peers import Limit
from bot.store.protocol import Change, StoreError

on_redis = pytest.mark.parametrize("redis_url", ["redis", "cluster"], indirect=True)


@pytest.fixture
async def replica(tmp_path, redis_url, monkeypatch):
    monkeypatch.setattr(redis_peers, "LEASE", 0.4)
    async with open_store(tmp_path, redis_url) as store:
        yield store


async def test_a_limit_slides_and_counts_a_ticket_once(store):
    events = [("a", 100), ("b", 104), ("b", 104), ("c", 106), ("d", 110), ("e", 111)]
    waits = [await store.peers.take("x", Limit(2, 10), *event) for event in events]
    assert waits == [0, 0, 0, 4, 0, 3]
    assert await store.peers.take("y", Limit(2, 10), "f", 111) == 0


async def test_a_limit_goes_by_the_clock_unless_told_the_time(store):
    assert await store.peers.take("x", Limit(1, 60), "a") == 0
    assert 0 < await store.peers.take("x", Limit(1, 60), "b") <= 60


async def test_a_lone_process_counts_for_only_so_many(monkeypatch):
    monkeypatch.setattr(peers, "MAX_COUNTED", 10)
    alone = peers.NoPeers()
    for name in range(11):
        await alone.take(str(name), Limit(1, 60), "a")
    assert [bool(await alone.take(name, Limit(1, 60), "b")) for name in ("10", "0")] == [
        True,
        False,
    ]


async def add_one(store, pause=0):
    async with store.peers.lock("1"):
        (value,) = await store.read("1", ["n"])
        await asyncio.sleep(pause)
        await store.write("1", [Change("n", (value or b"") + b"+")])


async def test_a_lock_admits_one_at_a_time(store):
    await asyncio.gather(*[add_one(store) for _ in range(20)])
    assert await store.read("1", ["n"]) == [b"+" * 20]


@on_redis
async def test_a_lock_is_held_against_a_replica_for_longer_than_its_lease(store, replica):
    await asyncio.gather(add_one(store, 0.6), add_one(replica, 0.6))
    assert await store.read("1", ["n"]) == [b"++"]


@on_redis
async def test_a_replica_that_stood_still_cannot_undo_what_came_after(store, replica, monkeypatch):
    monkeypatch.setattr(redis_peers, "RENEWALS", 0.01)
    async with store.peers.lock("1"):
        await add_one(replica)
        with pytest.raises(StoreError, match="lock was lost"):
            await store.write("1", [Change("n", b"stale")])
    assert await store.read("1", ["n"]) == [b"+"]


@on_redis
async def test_work_stops_when_its_lock_is_lost(store, replica):
    async def work():
        async with store.peers.lock("1"):
            await replica.clear()
            await asyncio.Future()

    with pytest.raises(StoreError, match="lock was lost"):
        await work()

import asyncio
from types import SimpleNamespace
from uuid import uuid4

import pytest

from bot.store import peers
from bot.store.peers import NoPeers
from bot.telegram import pacing
from bot.telegram.pacing import Pacer


@pytest.fixture
def send_times(monkeypatch):
    """On a clock that moves only while the pacer sleeps."""
    now = 0.0

    async def sleep(seconds):
        nonlocal now
        now += seconds + 1e-9

    monkeypatch.setattr(peers, "time", SimpleNamespace(monotonic=lambda: now))
    monkeypatch.setattr(
        pacing, "asyncio", SimpleNamespace(sleep=sleep, Semaphore=asyncio.Semaphore)
    )

    async def send_times(pacers, chats):
        times = []
        for number, chat in enumerate(chats):
            pacer, ticket = pacers[number % len(pacers)], uuid4().hex
            await pacer.wait(chat, ticket)
            await pacer.count(chat, ticket)
            times.append(round(now))
        return times

    return send_times


async def test_a_chat_gets_a_burst_and_then_a_message_a_second(send_times):
    assert await send_times([Pacer(30, NoPeers())], [1] * 7) == [0, 0, 0, 3, 3, 3, 6]


async def test_a_group_gets_twenty_a_minute_and_delays_no_other(send_times):
    times = await send_times([Pacer(30, NoPeers())], [-1] * 40 + [-2, -1])
    assert (times[19], times[20], times[40], times[41]) == (18, 60, 78, 120)


async def test_replicas_share_one_rate(send_times):
    shared = NoPeers()
    assert (await send_times([Pacer(30, shared), Pacer(30, shared)], range(1, 302)))[-1] == 10


async def test_a_rate_of_nought_paces_nothing(send_times):
    assert set(await send_times([Pacer(0, NoPeers())], [-1] * 100)) == {0}


async def test_a_crowd_is_answered_within_the_flood_limits(idle_telegram, serving):
    telegram = idle_telegram
    telegram.flood_limits = True
    talker, *crowd = (telegram.private() for _ in range(40))
    for chat in [talker] * 4 + crowd:
        chat.post("hello")
    async with serving(send_rate=30):
        await telegram.until(lambda: len(talker.sent) == 4 and all(chat.sent for chat in crowd))
    assert not telegram.refusals

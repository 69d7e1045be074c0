"""Speed, latency and memory of webhook replicas on Redis, with nothing failing.

Latency is from Telegram's request until its 200, so it covers sending and saving the reply.
CPU time is that of the replicas; Redis's own is not counted.
"""

import argparse
import asyncio
import os
import statistics
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

import psutil

from benchmarks.soak_fleet import confirmed, fleet
from tests.fake_telegram import FakeTelegram
from tests.redis_server import RedisServer

STEADY_RATE = 30
"""Updates a second: as many as Telegram lets a bot answer."""
STEADY_SECONDS = 20
SECONDS = 600


@asynccontextmanager
async def running(size: int, **settings):
    with tempfile.TemporaryDirectory() as folder, RedisServer(folder) as redis:
        async with (
            FakeTelegram(flood_limits=False) as telegram,
            fleet(telegram, Path(folder), size, redis_url=redis.url, **settings) as replicas,
        ):
            yield telegram, [psutil.Process(replica.process.pid) for replica in replicas]


async def latencies(telegram) -> str:
    """The median and p99 of what has been delivered since the last call, in milliseconds."""
    await confirmed(telegram, SECONDS)
    attempts = telegram.deliverer.attempts
    cuts = statistics.quantiles([1000 * (end - start) for *_, start, end in attempts], n=100)
    attempts.clear()
    return f"{cuts[49]:.0f} / {cuts[98]:.0f}"


async def speed(updates: int, chats: int) -> None:
    print(f"| Replicas | Updates per CPU-second | Backlog, ms | {STEADY_RATE} a second, ms |")
    print("|---|---|---|---|")
    for size in (1, 2):
        async with running(size) as (telegram, processes):
            crowd = [telegram.private() for _ in range(chats)]
            before = sum(sum(process.cpu_times()[:2]) for process in processes)
            for number in range(updates):
                crowd[number % chats].post(f"step {number}")
            backlog = await latencies(telegram)
            cpu = sum(sum(process.cpu_times()[:2]) for process in processes) - before
            for number in range(STEADY_RATE * STEADY_SECONDS):
                crowd[number % chats].post(f"step {number}")
                await asyncio.sleep(1 / STEADY_RATE)
            print(f"| {size} | {updates / cpu:,.0f} | {backlog} | {await latencies(telegram)} |")


async def memory(chats: int) -> None:
    """With pacing and the flood guard on, at a rate that does not bind."""
    print("| Chats | MB |\n|---|---|")
    async with running(1, send_rate="1000000") as (telegram, [process]):
        for tenth in range(1, 11):
            for _ in range(chats // 10):
                telegram.private().post("step 1")
            await confirmed(telegram, SECONDS)
            print(
                f"| {tenth * chats // 10:,} | {process.memory_info().rss / 1e6:.1f} |", flush=True
            )
        assert all(chat.sent for chat in telegram.chats.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["speed", "memory"])
    parser.add_argument("--updates", type=int, default=6000)
    parser.add_argument("--chats", type=int, help="1,000 for speed and 100,000 for memory")
    given = parser.parse_args()
    if given.measure == "speed":
        asyncio.run(speed(given.updates, given.chats or 1000))
    else:
        asyncio.run(memory(given.chats or 100_000))
    print(f"Load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores.")


if __name__ == "__main__":
    main()

"""Webhook replicas on Redis while everything around them fails. Exits 1 if anything is lost.

The updates come in waves. In the middle of each, a replica or a Redis server is killed with
SIGKILL. All along, the Bot API fails some requests and delivers some updates twice.
"""

import argparse
import asyncio
import random
import signal
import sys
import tempfile
import time
from collections import Counter
from contextlib import contextmanager, suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from benchmarks.soak_fleet import FailingTelegram, Send, confirmed, fleet
from tests.redis_server import RedisServer, redis_cluster

CHANCES = {"429": 0.02, "500": 0.02, "answer lost": 0.01}
TIME_OUTS = {"time-out": 0.002}
DELIVERED_TWICE = 0.02
DURABLE = ("--appendfsync", "always")
REDIS_DOWN_SECONDS = 1
SETTLE_SECONDS = 300
IN_FLIGHT_SECONDS = 1
"""A request that was on its way when its sender died may be seen this much later."""


class Plan(NamedTuple):
    updates: int = 20_000
    chats: int = 1000
    replicas: int = 3
    waves: int = 10
    cluster: bool = False
    time_outs: bool = True
    """Each costs its chat the half minute for which the bot waits."""


class Report(NamedTuple):
    faults: Counter
    wrongs: Counter
    """How many chats have each."""
    repeats: int


def wrongs(sends: list[Send], steps: int, outages: list[tuple[float, float]]) -> set[str]:
    """What is wrong with one chat's replies."""
    numbers = [int(send.text.split()[0]) for send in sends]
    checks = {
        "unanswered": set(numbers) != set(range(1, steps + 1)),
        "out of order": numbers != sorted(numbers),
        "turn lost or applied twice": any(
            send.text != f"{number} after {number - 1}"
            for number, send in zip(numbers, sends, strict=True)
        ),
        "repeated without cause": any(
            first.text == second.text
            and not first.lost
            and not any(
                began <= second.time and first.time <= ended + IN_FLIGHT_SECONDS
                for began, ended in outages
            )
            for first, second in pairwise(sends)
        ),
    }
    return {name for name, failed in checks.items() if failed}


@contextmanager
def redis_nodes(folder: Path, cluster: bool):
    if cluster:
        with redis_cluster(folder, *DURABLE) as nodes:
            yield nodes
    else:
        with RedisServer(folder, *DURABLE) as node:
            yield [node]


async def soak(plan: Plan, folder: Path) -> Report:
    with redis_nodes(folder, plan.cluster) as nodes:
        async with (
            FailingTelegram(CHANCES | (TIME_OUTS if plan.time_outs else {})) as telegram,
            fleet(telegram, folder, plan.replicas, redis_url=nodes[0].url) as replicas,
        ):
            telegram.second = 0.1
            chats, outages = [telegram.private() for _ in range(plan.chats)], []
            for wave in range(plan.waves):
                await _wave(telegram, chats, plan, wave)
                began = time.monotonic()
                if wave % 3 == 1:
                    telegram.faults["Redis restart"] += 1
                    await _restart(nodes[wave // 3 % len(nodes)])
                else:
                    telegram.faults["kill -9"] += 1
                    await replicas[wave % len(replicas)].kill()
                outages.append((began, time.monotonic()))
                for replica in replicas:
                    await replica.healthy()
            with suppress(TimeoutError):
                await confirmed(telegram, SETTLE_SECONDS)
    sends, steps = [telegram.sends[chat.id] for chat in chats], plan.updates // plan.chats
    found = Counter(wrong for each in sends for wrong in wrongs(each, steps, outages))
    repeats = sum(len(each) - len({send.text for send in each}) for each in sends)
    return Report(telegram.faults, found, repeats)


async def _wave(telegram, chats, plan: Plan, wave: int) -> None:
    """Returns in the thick of it."""
    numbers = range(plan.updates * wave // plan.waves, plan.updates * (wave + 1) // plan.waves)
    for number in numbers:
        step, chat = number // len(chats) + 1, chats[number % len(chats)]
        chat.post(f"step {step}")
        if random.random() < DELIVERED_TWICE:
            telegram.faults["delivered twice"] += 1
            telegram.deliverer.add(telegram.deliverer.queues["chat", chat.id][-1])
    requests = telegram.calls["sendMessage"]
    goal = len(requests) + len(numbers) // 3
    with suppress(TimeoutError):
        await telegram.until(lambda: len(requests) >= goal, SETTLE_SECONDS)


async def _restart(node: RedisServer) -> None:
    await asyncio.to_thread(node.stop, signal.SIGKILL)
    await asyncio.sleep(REDIS_DOWN_SECONDS)
    await asyncio.to_thread(node.start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("updates", "chats", "replicas", "waves"):
        parser.add_argument(f"--{name}", type=int, default=Plan._field_defaults[name])
    parser.add_argument("--cluster", action="store_true", help="use a three-node Redis Cluster")
    plan = Plan(**vars(parser.parse_args()))
    if plan.updates % plan.chats:
        parser.error("--updates must be a multiple of --chats")
    with tempfile.TemporaryDirectory() as folder:
        report = asyncio.run(soak(plan, Path(folder)))
    print("Faults:", dict(report.faults))
    print("Replies repeated:", report.repeats)
    print("Chats with something wrong:", dict(report.wrongs) or "none")
    sys.exit(bool(report.wrongs))


if __name__ == "__main__":
    main()

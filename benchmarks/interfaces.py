"""Every feature through every interface: the median time from a message to its reply.

Each interface is a real process with default settings, which gets one message at a time.
Telegram and the providers are on loopback, and their time is counted too.
"""

import argparse
import asyncio
import json
import statistics
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, asynccontextmanager
from functools import partial
from pathlib import Path
from subprocess import PIPE

from benchmarks.workload import SIZES, Feature, cache_without_vectors, features, write_knowledge
from tests.fake_telegram import FakeTelegram
from tests.redis_server import RedisServer, free_port
from tests.served import served, started
from tests.skills.internet import Internet
from tests.skills.payloads import HEALTHY

START_SECONDS = 600
PAUSE = 0.01
"""Seconds for the rest of a reply that comes in several messages, and for saving the turn."""
KEYS = {"wolfram_key": "key", "pandorabots_botkey": "key"}
UNLIMITED = {"requests_per_minute": "0", "requests_per_day": "0"}


@asynccontextmanager
async def piped(arguments, as_line, folder: Path, settings: dict):
    async with started(folder, arguments, settings, stdin=PIPE, stdout=PIPE) as child:

        async def say(text):
            child.stdin.write(f"{as_line(text)}\n".encode())
            while not (await child.stdout.read(1 << 20)).endswith(b"\n"):
                assert not child.stdout.at_eof(), (folder / "log").read_text()

        yield say


@asynccontextmanager
async def through_telegram(folder: Path, settings: dict, *, webhook: bool):
    async with FakeTelegram(flood_limits=False) as telegram:
        chat, port = telegram.private(), free_port()
        if webhook:
            telegram.route = lambda url: f"http://127.0.0.1:{port}/hook"
            settings = settings | {"webhook_url": "https://bot.invalid/hook", "listen": port}

        async def say(text):
            replies = len(chat.sent)
            chat.post(text)
            await telegram.until(lambda: len(chat.sent) > replies, START_SECONDS)
            return chat.sent[-1].text

        async with served(telegram, folder, owners=chat.id, **settings):
            yield say


INTERFACES = {
    "`ask`": partial(piped, ["ask", "--json"], lambda text: json.dumps({"text": text})),
    "`chat`": partial(piped, ["chat"], str),
    "Polling": partial(through_telegram, webhook=False),
    "Webhook": partial(through_telegram, webhook=True),
}
COLUMNS = [(name, False) for name in INTERFACES] + [(name, True) for name in list(INTERFACES)[1:]]
"""Each with whether the store is Redis."""


async def median_ms(say, feature: Feature) -> float:
    await say(f"/mode {feature.mode}")
    times = []
    for message in feature.messages:
        began = time.perf_counter()
        await say(message)
        times.append(time.perf_counter() - began)
        await asyncio.sleep(PAUSE)
    return 1000 * statistics.median(times)


async def column(name: str, on_redis: bool, settings: dict, asked: list[Feature]) -> list[float]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        redis_url = stack.enter_context(RedisServer(folder)).url if on_redis else None
        async with INTERFACES[name](folder, settings | {"redis_url": redis_url}) as say:
            await say("Has the index been built by now?")
            return [await median_ms(say, feature) for feature in asked]


async def main(data: Path, messages: int, sizes: list[int]) -> None:
    asked, cells = features(data, messages), defaultdict(list)
    async with Internet() as internet:
        for provider, answer in HEALTHY.items():
            internet.serve(provider, answer)
        for size in sizes:
            with tempfile.TemporaryDirectory() as temporary:
                folder = Path(temporary)
                paths = {"kb": write_knowledge(data, folder, size)}
                paths["cache"] = cache_without_vectors(folder)
                settings = internet.urls() | KEYS | UNLIMITED | paths
                for each in COLUMNS:
                    cells[each].append(await column(*each, settings, asked))
    print(f"Milliseconds, at {' / '.join(f'{size:,}' for size in sizes)} rows.\n")
    print("| | " + " | ".join(name + ", Redis" * on_redis for name, on_redis in COLUMNS) + " |")
    print("|---" * (len(COLUMNS) + 1) + "|")
    for row, feature in enumerate(asked):
        times = (" / ".join(f"{run[row]:.1f}" for run in cells[each]) for each in COLUMNS)
        print(f"| {feature.name} | {' | '.join(times)} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--messages", type=int, default=21)
    parser.add_argument("--sizes", type=int, nargs="+", default=SIZES)
    asyncio.run(main(**vars(parser.parse_args())))

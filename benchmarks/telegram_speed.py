"""Updates per CPU-second of `govorun serve`, beside a stock python-telegram-bot echo bot.

Each bot is a process of its own that works off the same backlog from the loopback Bot API. Its
CPU time, all threads included, is counted from when it has answered a first message.
"""

import argparse
import asyncio
import shutil
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from tests.fake_telegram import TOKEN, FakeTelegram
from tests.redis_server import RedisServer
from tests.served import process, served

CATEGORIES = 1000
START_SECONDS = 120

ECHO_BOT = """
import sys
from telegram.ext import Application, MessageHandler, filters

async def echo(update, context):
    await update.message.reply_text(update.message.text)

builder = Application.builder().token(sys.argv[1]).base_url(sys.argv[2]).concurrent_updates(True)
application = builder.build()
application.add_handler(MessageHandler(filters.TEXT, echo))
application.run_polling()
"""


class Result(NamedTuple):
    per_cpu_second: float
    per_second: float
    megabytes: float
    wrong: int
    """Messages left without their reply."""


def question(number: int) -> str:
    return f"Сколько стоит товар номер {number % CATEGORIES}?"


def answer(number: int) -> str:
    return f"Товар номер {number % CATEGORIES} стоит 300 ₽, доставка по городу бесплатная."


def stock(telegram: FakeTelegram, folder: Path, redis_url: str | None):
    return process(sys.executable, "-c", ECHO_BOT, TOKEN, f"{telegram.url}/bot")


def govorun(telegram: FakeTelegram, folder: Path, redis_url: str | None):
    categories = "".join(
        f"<category><pattern>{question(n)}</pattern><template>{answer(n)}</template></category>\n"
        for n in range(CATEGORIES)
    )
    (folder / "shop.aiml").write_text(f"<aiml>{categories}</aiml>", "utf-8")
    return served(telegram, folder, "--kb", "shop.aiml", "--ranking", "strict", redis_url=redis_url)


async def measure(start, expected, updates: int, chats: int, redis_url=None) -> Result:
    with tempfile.TemporaryDirectory() as folder:
        async with (
            FakeTelegram(flood_limits=False) as telegram,
            start(telegram, Path(folder), redis_url) as child,
        ):
            first = telegram.private()
            first.post(question(0))
            await telegram.until(lambda: first.sent, START_SECONDS)
            crowd = [telegram.private() for _ in range(chats)]
            for number in range(updates):
                crowd[number % chats].post(question(number))

            bot = psutil.Process(child.pid)
            cpu, began = sum(bot.cpu_times()[:2]), time.monotonic()
            requests = telegram.calls["sendMessage"]
            # A bot that has dropped a message falls silent before the end.
            with suppress(TimeoutError):
                while len(requests) <= updates:
                    goal = min(len(requests) + 100, updates + 1)
                    await telegram.until(lambda goal=goal: len(requests) >= goal)
            seconds = time.monotonic() - began
            await asyncio.sleep(0.5)  # The last turns are saved after their replies.
            cpu = sum(bot.cpu_times()[:2]) - cpu
            megabytes = bot.memory_info().rss / 1e6
    texts = [{sent.text for sent in chat.sent} for chat in crowd]
    wrong = sum(expected(number) not in texts[number % chats] for number in range(updates))
    return Result(updates / cpu, updates / seconds, megabytes, wrong)


async def compare(updates: int, chats: int, runs: int) -> dict[str, list[Result]]:
    results = defaultdict(list)
    for _ in range(runs):
        results["stock echo bot"].append(await measure(stock, question, updates, chats))
        results["Govorun, SQLite"].append(await measure(govorun, answer, updates, chats))
        if shutil.which("redis-server"):
            with tempfile.TemporaryDirectory() as folder, RedisServer(folder) as redis:
                result = await measure(govorun, answer, updates, chats, redis.url)
            results["Govorun, Redis"].append(result)
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=3000)
    parser.add_argument("--chats", type=int, default=100)
    parser.add_argument("--runs", type=int, default=3)
    results = asyncio.run(compare(**vars(parser.parse_args())))

    print("| Bot | Updates per CPU-second | Times stock | Updates a second | MB | Unanswered |")
    print("|---|---|---|---|---|---|")
    baseline = statistics.median(run.per_cpu_second for run in results["stock echo bot"])
    for name, runs in results.items():
        rates, speeds, sizes, wrong = zip(*runs, strict=True)
        rate, speed, size = map(statistics.median, (rates, speeds, sizes))
        print(
            f"| {name} | {rate:,.0f} ({min(rates):,.0f}–{max(rates):,.0f}) | {rate / baseline:.1f}"
            f" | {speed:,.0f} | {size:.0f} | {sum(wrong)} |"
        )


if __name__ == "__main__":
    main()

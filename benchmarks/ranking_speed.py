"""The learned ranker's time for a reply and for a start, and its memory, beside ChatterBot.

Usage: python -m benchmarks.ranking_speed DATA [--alice FOLDER] [--chatterbot PYTHON]

PYTHON is the interpreter of an environment that holds chatterbot and spaCy's en_core_web_sm.
Replies are timed in processor time, which a busy machine disturbs least.
"""

import argparse
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import msgspec
from platformdirs import user_cache_path

from benchmarks.cases import labelled_case, read_rows, small_talk
from engines.encoder import Encoder, load_encoder
from engines.knowledge.load import load
from engines.ranking.interface import Entry, Query
from engines.ranking.learned import LearnedRanker
from engines.ranking.learned.texts import plain

SETS = {"banking77": "en", "clinc150": "en", "ru_chatbot_intents": "ru"}
MESSAGES = 300
# By default ChatterBot also writes each message to its database.
PEERS = {"default": {}, "read-only, in memory": {"read_only": True, "database_uri": None}}

CHATTERBOT = """
import json, sys, time
from chatterbot import ChatBot
from chatterbot.trainers import ListTrainer

rows, messages, settings = json.load(sys.stdin)
bot = ChatBot("peer", **settings)
trainer = ListTrainer(bot, show_training_progress=False)
for label, text in rows:
    trainer.train([text, label])
start = time.process_time()
for message in messages:
    bot.get_response(message)
print(1000 * (time.process_time() - start) / len(messages))
"""

START = """
import re, sys, time
from pathlib import Path
import msgspec
from engines.encoder import load_encoder
from engines.ranking.interface import Entry, Query
from engines.ranking.learned import LearnedRanker

entries = msgspec.json.decode(sys.stdin.read(), type=list[Entry])
ranker = LearnedRanker(entries, load_encoder(Path(sys.argv[1])))
ranker.rank(Query("where is my card")), ranker.rank(Query("где моя карта"))
peak = int(re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1]) // 1024
print(f"{time.process_time():.1f} s of processor time, {peak} MB at the peak")
"""


def milliseconds(work: Callable[[str], object], message: str) -> float:
    start = time.process_time()
    work(message)
    return 1000 * (time.process_time() - start)


def reply_time(
    entries: list[Entry], messages: Sequence[str], encoder: Encoder, language: str
) -> str:
    ranker = LearnedRanker(entries, encoder)
    network = (language == "en" and encoder.english) or encoder.multilingual
    whole, over = [], []
    for message in messages:
        whole.append(milliseconds(lambda text: ranker.rank(Query(text)), message))
        over.append(whole[-1] - milliseconds(network.encode, plain(message)))
    return f"{statistics.mean(whole):.1f} ms a reply, {statistics.mean(over):.1f} over the encoder"


def start_time(entries: list[Entry], cache: Path) -> str:
    start = time.perf_counter()
    used = _run([sys.executable, "-c", START, str(cache)], msgspec.json.encode(entries).decode())
    return f"{time.perf_counter() - start:.1f} s, {used}"


def _run(command: list[str], text: str, folder: str | None = None) -> str:
    done = subprocess.run(
        command, input=text, cwd=folder, stdout=subprocess.PIPE, text=True, check=True
    )
    return done.stdout.splitlines()[-1]


def _sample(data: Path, name: str, count: int) -> tuple[list[tuple[str, str]], list[str]]:
    rows = read_rows(data / "faq" / name / "train.tsv")
    rows = random.Random(0).sample(rows, count + MESSAGES)
    return rows[:count], [text for _, text in rows[count:]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds faq/")
    parser.add_argument("--alice", type=Path, help="a folder with about 100,000 AIML patterns")
    parser.add_argument("--chatterbot", metavar="PYTHON")
    parser.add_argument("--cache", type=Path, default=user_cache_path("govorun"))
    options = parser.parse_args()
    if (encoder := load_encoder(options.cache)) is None:
        parser.error("the encoder is needed")

    for name, language in SETS.items():
        rows, messages = _sample(options.data, name, 1000)
        entries = labelled_case(rows, []).with_small_talk().entries
        print(f"{name}, 1,000 patterns:", reply_time(entries, messages, encoder, language))
        for label, settings in PEERS.items() if options.chatterbot else ():
            with tempfile.TemporaryDirectory() as folder:
                task = json.dumps([rows, messages, settings])
                peer = _run([options.chatterbot, "-c", CHATTERBOT], task, folder)
            print(f"  ChatterBot, {label}: {float(peer):.1f} ms a reply")

    rows, messages = _sample(options.data, "clinc150", 2000)
    entries = labelled_case(rows, []).with_small_talk().entries
    with tempfile.TemporaryDirectory() as folder:
        print("2,000 patterns, first start:", start_time(entries, Path(folder)))
        print("2,000 patterns, second start:", start_time(entries, Path(folder)))

    if options.alice:
        categories = load([options.alice], builtin=False).categories
        entries = [Entry(one.patterns, one.answer_text) for one in categories] + small_talk()
        size = f"{sum(len(one.patterns) for one in categories):,} patterns"
        print(f"{size}:", reply_time(entries, messages, encoder, "en"))
        print(f"{size}, second start:", start_time(entries, options.cache))


if __name__ == "__main__":
    main()

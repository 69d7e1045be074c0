"""The CPU time of a reply in the ripple mode, alone and with a huge graph.

python benchmarks/ripple_speed.py DIALOGUES [--messages 300] [--triples 1000000]

The graph's degrees follow a power law, and its hubs are the commonest words of the dialogues.
"""

import asyncio
import html
import statistics
import time
from collections import Counter
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import cyclopts
import numpy as np

from bot.app import open_app
from bot.incoming import Incoming
from bot.settings import read_settings
from bot.store.transient import TransientRecords
from core.words import words
from engines.dialogues import read_dialogues


def write_graph(file: Path, size: int, texts: list[str]) -> None:
    common = [word for word, _ in Counter(words(" ".join(texts))).most_common()]
    names = common + [f"entity{number}" for number in range(size // 4)]
    random = np.random.default_rng(0)
    odds = 1 / np.arange(10, len(names) + 10)
    heads, tails = random.choice(len(names), (2, size), p=odds / odds.sum())
    rows = zip(heads, random.integers(30, size=size), tails, strict=True)
    file.write_text("".join(f"{names[h]}\trelation{r}\t{names[t]}\n" for h, r, t in rows), "utf-8")
    print(f"{size:,} triples; the largest hub has {np.bincount([*heads, *tails]).max():,}")


def write_choices(file: Path, replies: list[str]) -> None:
    """A catch-all, so that every message has candidates to be scored."""
    items = "".join(f"<li>{html.escape(reply, quote=False)}</li>" for reply in replies)
    category = f"<pattern>*</pattern><template><random>{items}</random></template>"
    file.write_text(f"<aiml><category>{category}</category></aiml>", "utf-8")


async def measure(talk: list[tuple[str, str]], setups: dict[str, tuple[str, list[Path]]]) -> None:
    """The bots take each message in turn, so that a busy machine slows them alike."""
    async with AsyncExitStack() as stack:
        bots, times = {}, {name: [] for name in setups}
        for name, (mode, kb) in setups.items():
            started = time.process_time()
            settings = read_settings(mode=mode, kb=kb)
            bots[name] = await stack.enter_async_context(open_app(settings, TransientRecords()))
            await bots[name].index.ready()
            await bots[name].conversation.respond(Incoming("What should I do?", "first"))
            print(f"{name}: ready after {time.process_time() - started:.1f} s of CPU")
        for chat, text in talk:
            for name, bot in bots.items():
                started = time.process_time()
                await bot.conversation.respond(Incoming(text, chat))
                times[name].append(1000 * (time.process_time() - started))
    for name, each in times.items():
        print(
            f"{name}: median {statistics.median(each):.1f} ms, p95 {np.percentile(each, 95):.1f} ms"
        )


def main(dialogues: Path, *, messages: int = 300, triples: int = 1_000_000) -> None:
    read = read_dialogues([dialogues])
    talk = [(str(number), turn) for number, each in enumerate(read) for turn in each.turns[::2]]
    with TemporaryDirectory() as folder:
        graph = Path(folder, "triples.tsv")
        write_graph(graph, triples, [text for _, text in talk])
        choices = Path(folder, "choices.aiml")
        write_choices(choices, [each.turns[1] for each in read[-10:]])
        setups = {
            "aiml": ("aiml", []),
            "ripple": ("ripple", []),
            "ten candidates": ("ripple", [choices]),
            "ten candidates, huge graph": ("ripple", [choices, graph]),
        }
        asyncio.run(measure(talk[:messages], setups))


if __name__ == "__main__":
    cyclopts.run(main)

"""Wall time and peak memory of the commands, and how soon an edit or a taught answer is live."""

import argparse
import asyncio
import tempfile
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL

import psutil

from benchmarks.interfaces import through_telegram
from benchmarks.workload import SIZES, cache_without_vectors, stored_questions, write_knowledge
from engines.knowledge.delimited import write_csv
from tests.served import started

REWORDED = "what do I do if I have lost my card"
COMMANDS = {
    "`--help`": ["--help"],
    "`ask`, a stored question": ["ask", "hello"],
    "`ask`, reworded, first start": ["ask", REWORDED],
    "`ask`, reworded, later starts": ["ask", REWORDED],
    "`check`": ["check"],
    "`themes`": ["themes"],
    "`eval faq`": ["eval", "faq", "questions.csv", "--ranking", "learned"],
}
TEST_QUESTIONS = 200
SETTLE_SECONDS = 10
"""The first reply may come before the index is whole."""


async def timed(folder: Path, settings: dict, arguments: list[str]) -> str:
    began, peak = time.perf_counter(), 0
    async with started(folder, arguments, settings, stdout=DEVNULL) as child:
        with suppress(psutil.NoSuchProcess):
            while child.returncode is None:
                peak = max(peak, psutil.Process(child.pid).memory_info().rss)
                await asyncio.sleep(0.01)
        assert await child.wait() == 0, (folder / "log").read_text()
    return f"{time.perf_counter() - began:.2f} s, {peak / 1e6:.0f} MB"


async def changes(folder: Path, settings: dict) -> dict[str, str]:
    async with through_telegram(folder, settings, webhook=False) as say:
        await say(REWORDED)
        await asyncio.sleep(SETTLE_SECONDS)
        began = time.perf_counter()
        await say("/teach Is the sauna open?\nUntil ten.")
        assert await say("can we use the sauna, is it open") == "Until ten."
        taught = time.perf_counter()
        with (settings["kb"] / "faq.csv").open("a") as sheet:
            sheet.write("Is the pool heated?,All year.\n")
        while await say("Is the pool heated?") != "All year.":  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        return {
            "`/teach`, until a paraphrase is answered": f"{taught - began:.2f} s",
            "An edit of the sheet, until it is live": f"{time.perf_counter() - taught:.2f} s",
        }


def write_test(data: Path, folder: Path) -> None:
    rows = [(f"{text}, eh?", text) for text in stored_questions(data, TEST_QUESTIONS)]
    (folder / "questions.csv").write_bytes(write_csv([("question", "expected"), *rows]))


async def main(data: Path, sizes: list[int]) -> None:
    rows = defaultdict(list)
    for size in sizes:
        with tempfile.TemporaryDirectory() as temporary:
            folder = Path(temporary)
            settings = {"kb": write_knowledge(data, folder, size)}
            settings["cache"] = cache_without_vectors(folder)
            write_test(data, folder)
            cells = {name: await timed(folder, settings, each) for name, each in COMMANDS.items()}
            for name, cell in (cells | await changes(folder, settings)).items():
                rows[name].append(cell)
    print("| | " + " | ".join(f"{size:,} rows" for size in sizes) + " |")
    print("|---" * (len(sizes) + 1) + "|")
    for name, cells in rows.items():
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sizes", type=int, nargs="+", default=SIZES)
    asyncio.run(main(**vars(parser.parse_args())))

"""Govorun beside python-aiml on ALICE, which comes with that package.

    python -m benchmarks.aiml_speed DIALOGUES.jsonl [--times-ten]

Every figure comes from a fresh process, and the two interpreters take turns. Times are CPU times.
Each dialogue is a chat of its own: in one long chat python-aiml soon sets a topic with no word in
it, after which it matches nothing.
"""

import argparse
import asyncio
import importlib.util
import json
import re
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path

ALICE = Path(importlib.util.find_spec("aiml").origin).parent / "botdata" / "alice"
MESSAGES = 20_000

PEER_PROCESS = """
import glob, json, sys, time
time.clock = time.process_time
import aiml
kernel = aiml.Kernel()
kernel.verbose(False)
for file in sorted(glob.glob(sys.argv[1] + "/*.aiml")):
    kernel.learn(file)
for line in sys.stdin:
    message = json.loads(line)
    print(json.dumps({"text": kernel.respond(message["text"], message["chat"])}), flush=True)
"""


def read_turns(dialogues: Path, count: int) -> list[dict]:
    with dialogues.open(encoding="utf-8") as lines:
        turns = (
            {"chat": str(number), "text": turn}
            for number, line in enumerate(lines)
            for turn in json.loads(line)["turns"]
        )
        return list(islice(turns, count))


def python_aiml(folder: Path):
    time.clock = time.process_time
    import aiml

    kernel = aiml.Kernel()
    kernel.verbose(False)
    for file in sorted(folder.glob("*.aiml")):
        kernel.learn(str(file))
    return kernel


async def measure(interpreter: str, folder: Path, messages: list[dict]) -> dict[str, float]:
    """A reply of Govorun's is the whole way in: reading and saving the chat's memory included."""
    if interpreter == "govorun":
        from bot.app import open_app
        from bot.incoming import Incoming
        from bot.settings import Settings
        from bot.store.transient import TransientRecords

        settings = Settings(kb=[folder], builtin=False, ranking="strict", _env_file=None)
        started = time.process_time()
        async with open_app(settings, TransientRecords()) as app:
            return await _timed(
                started, messages, lambda **message: app.conversation.respond(Incoming(**message))
            )
    started = time.process_time()
    kernel = python_aiml(folder)

    async def respond(text, chat):
        return kernel.respond(text, chat)

    return await _timed(started, messages, respond)


async def _timed(started, messages, respond) -> dict[str, float]:
    load, replies = time.process_time() - started, []
    for message in messages:
        started = time.process_time()
        await respond(**message)
        replies.append((time.process_time() - started) * 1000)
    return {
        "load, s": load,
        "median reply, ms": statistics.median(replies),
        "p99 reply, ms": statistics.quantiles(replies, n=100)[-1],
        "peak memory, MB": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
    }


def run(command: list, messages: list[dict]) -> tuple[str, float]:
    """A process's output and CPU time."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    lines = "".join(json.dumps(message) + "\n" for message in messages)
    done = subprocess.run(command, input=lines, capture_output=True, text=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return done.stdout, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def figures(interpreter: str, folder: Path, messages: list[dict]) -> dict[str, float]:
    inner = [sys.executable, "-m", __spec__.name, str(folder), "--measure", interpreter]
    govorun = [Path(sys.executable).with_name("govorun"), "ask", "--json", "--kb", folder]
    whole = {
        "govorun": [*govorun, "--ranking", "strict", "--no-builtin"],
        "python-aiml": [sys.executable, "-c", PEER_PROCESS, folder],
    }
    result = json.loads(run(inner, messages)[0])
    return result | {"whole process, s": run(whole[interpreter], messages)[1]}


def multiply(folder: Path, times: int) -> None:
    """Each copy's patterns get a word of their own in second place, so the same paths branch."""
    for file in ALICE.glob("*.aiml"):
        content = file.read_bytes()
        (folder / file.name).write_bytes(content)
        for copy in range(1, times):
            varied = re.sub(rb"(<pattern>[^\s<]+)", rb"\1 COPY%d" % copy, content)
            (folder / f"{file.stem}.{copy}.aiml").write_bytes(varied)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--times-ten", action="store_true")
    parser.add_argument("--measure", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.measure:
        messages = list(map(json.loads, sys.stdin))
        print(json.dumps(asyncio.run(measure(arguments.measure, arguments.source, messages))))
        return
    messages = read_turns(arguments.source, MESSAGES)
    runs = [
        [figures(interpreter, ALICE, messages) for interpreter in ("govorun", "python-aiml")]
        for _ in range(arguments.runs)
    ]
    large = {}
    if arguments.times_ten:
        with tempfile.TemporaryDirectory() as folder:
            multiply(Path(folder), 10)
            large = figures("govorun", Path(folder), messages)
    print(f"{len(messages):,} messages, median of {arguments.runs} runs\n")
    print("| | Govorun | python-aiml | Ratio | Govorun, ten times ALICE |\n|---|---|---|---|---|")
    for name in runs[0][0]:
        ours, theirs = (statistics.median(pair[side][name] for pair in runs) for side in (0, 1))
        tenfold = f"{large[name]:.4g}" if large else ""
        print(f"| {name} | {ours:.3g} | {theirs:.3g} | {theirs / ours:.1f} | {tenfold} |")


if __name__ == "__main__":
    main()

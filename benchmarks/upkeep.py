"""Listening, grouping unanswered questions, and how soon a taught answer is live.

    python -m benchmarks.upkeep FAQ_FOLDER DIALOGUES.jsonl [--split test]

The folder holds train10.tsv and the split's file, as label TAB text.
"""

import argparse
import asyncio
import itertools
import random
import tempfile
import time
from pathlib import Path

from benchmarks.aiml_speed import read_turns
from bot.access import TERMINAL
from bot.app import open_app
from bot.incoming import Incoming
from bot.settings import Settings
from bot.store.transient import TransientRecords
from bot.upkeep.taught import Teaching
from bot.upkeep.unprompted import FEWEST_WORDS, VERY_SURE
from core.words import words
from engines.knowledge.delimited import write_csv

TURNS = 2000


def labelled(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text("utf-8").splitlines()]


async def listening(layer, questions, chatter) -> None:
    """Each message is judged alone, without the pause between repeats of an answer."""

    async def heard(text):
        found = await layer.find(text, "en") if len(words(text)) >= FEWEST_WORDS else []
        return (found[0].confidence, found[0].category.answers[0]) if found else (0, "")

    asked = [(*await heard(text), label) for label, text in questions]
    overheard = [(await heard(text))[0] for text in chatter]
    print("| Confidence | Speaks on chatter | Answers | Of those, right |\n|---|---|---|---|")
    for bar in sorted({0.7, 0.8, 0.9, 0.95, VERY_SURE}):
        right = [answer == label for score, answer, label in asked if score >= bar]
        spoken = sum(score >= bar for score in overheard) / len(overheard)
        shares = spoken, len(right) / len(asked), sum(right) / max(len(right), 1)
        print(f"| {bar} | " + " | ".join(f"{share:.1%}" for share in shares) + " |")


def grouping(grouper, questions) -> None:
    """Pairs of questions, in lists of 60 drawn from 15 labels."""
    generator, together, same, both = random.Random(0), 0, 0, 0
    for _ in range(10):
        labels = generator.sample(sorted({label for label, _ in questions}), 15)
        drawn = generator.sample([row for row in questions if row[0] in labels], 60)
        for group in grouper.group([text for _, text in drawn]):
            pairs = list(itertools.combinations(group, 2))
            together += len(pairs)
            both += sum(drawn[a][0] == drawn[b][0] for a, b in pairs)
        same += sum(a[0] == b[0] for a, b in itertools.combinations(drawn, 2))
    print(f"Grouping: precision {both / together:.0%}, recall {both / same:.0%}")


async def teaching(conversation, texts) -> None:
    for held in (0, 100, 1000):
        for text in texts[len(await conversation.desk.taught.all("bot")) : held]:
            await conversation.desk.taught.teach("bot", Teaching((text,), text))
        await conversation.respond(Incoming("warm up the index", TERMINAL))
        started = time.process_time()
        await conversation.respond(
            Incoming(f"/teach Is room {held} free?\nIt is {held}.", TERMINAL)
        )
        print(
            f"Teaching beside {held} taught answers: {time.process_time() - started:.2f} s of CPU"
        )


async def main(options, folder: Path) -> None:
    rows = [(text, label) for label, text in labelled(options.faq / "train10.tsv")]
    (folder / "faq.csv").write_bytes(write_csv([("question", "answer"), *rows]))
    questions = [row for row in labelled(options.faq / f"{options.split}.tsv") if row[0] != "oos"]
    chatter = [turn["text"] for turn in read_turns(options.dialogues, TURNS)]
    async with open_app(Settings(kb=[folder], _env_file=None), TransientRecords()) as app:
        await listening(app.library.current, questions, chatter)
        grouping(app.conversation.desk.grouper, questions)
        await teaching(app.conversation, [text for text in chatter if len(text) < 200])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("faq", type=Path)
    parser.add_argument("dialogues", type=Path)
    parser.add_argument("--split", default="valid")
    with tempfile.TemporaryDirectory() as temporary:
        asyncio.run(main(parser.parse_args(), Path(temporary)))

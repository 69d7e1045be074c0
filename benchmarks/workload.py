"""A knowledge folder of a given size, and messages for each feature."""

import random
import shutil
from pathlib import Path
from typing import NamedTuple

from benchmarks.aiml_speed import read_turns
from benchmarks.cases import read_rows
from bot.app import load_encoder
from bot.settings import Settings
from engines.knowledge.delimited import write_csv

SIZES = (1000, 10_000)
"""Rows of the sheet. There are as many triples."""
SETS = ("clinc150", "ru_chatbot_intents")


class Feature(NamedTuple):
    name: str
    messages: list[str]
    mode: str = "aiml"


def _questions(data: Path, name: str, split: str, count: int) -> list[str]:
    texts = sorted({text for _, text in read_rows(data / "faq" / name / f"{split}.tsv")})
    return random.Random(0).sample(texts, len(texts))[:count]


def stored_questions(data: Path, size: int) -> list[str]:
    return [text for name in SETS for text in _questions(data, name, "train", size // 2)]


def write_knowledge(data: Path, folder: Path, size: int) -> Path:
    """Half English and half Russian, each row with one wording and an answer of its own."""
    questions = stored_questions(data, size)
    rows = [(text, f"See page {number} of the handbook.") for number, text in enumerate(questions)]
    triples = "".join(f"Kettle K{number}\tprice\t${number}\n" for number in range(size))
    (knowledge := folder / "knowledge").mkdir()
    (knowledge / "faq.csv").write_bytes(write_csv([("question", "answer"), *rows]))
    (knowledge / "triples.tsv").write_text(triples)
    return knowledge


def cache_without_vectors(folder: Path) -> Path:
    """The user's encoders, downloaded if need be, and nothing that they have encoded."""
    settings = Settings(_env_file=None)
    load_encoder(settings)
    skipped = shutil.ignore_patterns("vectors.sqlite*")
    return shutil.copytree(settings.cache, folder / "cache", ignore=skipped)


def features(data: Path, count: int) -> list[Feature]:
    def numbered(template: str) -> list[str]:
        return [template.format(number + 1) for number in range(count)]

    english, russian = (_questions(data, name, "test", count) for name in SETS)
    turns = read_turns(data / "dialogues/dailydialog/test.jsonl", count)
    chatter = [turn["text"] for turn in turns]
    return [
        Feature("A stored question", _questions(data, SETS[0], "train", count)),
        Feature("Reworded, English", english),
        Feature("Reworded, Russian", russian),
        Feature("A fact from triples", numbered("How much is kettle K{}?")),
        Feature("RNN mode", chatter, "rnn"),
        Feature("Ripple mode", chatter, "ripple"),
        Feature("Pandorabots mode", chatter, "pandorabots"),
        Feature("`/calc`", numbered("/calc {} miles in km")),
        Feature("`/weather`, with its chart", numbered("/weather Tokyo")),
        Feature("`/time`", numbered("/time Tokyo")),
        Feature("`/rate`", numbered("/rate {} usd rub")),
        Feature("`/translate`", numbered("/translate de Room {} is free")),
        Feature("`/fact`", numbered("/fact numbat {}")),
        Feature("`/image`", numbered("/image panda {}")),
        Feature("`/music`", numbered("/music symphony {}")),
        Feature("`/wolfram`", numbered("/wolfram the mass of {} moons")),
        Feature("`/help`", numbered("/help")),
        Feature("`/stats`", numbered("/stats")),
        Feature("`/unanswered`", numbered("/unanswered")),
    ]

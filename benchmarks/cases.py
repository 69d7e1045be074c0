"""Knowledge bases with labelled questions, read from the public sets and the paraphrase FAQs."""

import csv
import json
import random
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from msgspec import Struct

from engines.knowledge.load import load
from engines.ranking.entries import entries_of
from engines.ranking.interface import Entry, Query

PARAPHRASES = Path(__file__).parent / "paraphrases"
SETS = {
    "banking77": "train10",
    "clinc150": "train10",
    "ru_chatbot_intents": "train10",
    "hint3_sofmattress": "train",
    "covid_en": "train",
}

Labelled = list[tuple[str, str]]


class Case(Struct, frozen=True):
    entries: list[Entry]
    questions: list[tuple[Query, int | None]]
    """Each with the entry that answers it, if any does."""

    def with_small_talk(self) -> Case:
        return Case(self.entries + small_talk(), self.questions)


@cache
def small_talk() -> list[Entry]:
    return list(entries_of(load([]).categories).values())


def read_rows(path: Path) -> Labelled:
    with path.open(encoding="utf-8", newline="") as file:
        rows = csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [(row[0], "".join(row[1:2])) for row in rows if row]


def read_set(data: Path, name: str, split: str) -> tuple[Labelled, Labelled]:
    """Wordings and questions. A set with no `valid` file lends what `train10` left of `train`."""
    folder = data / "faq" / name
    if split == "test":
        return read_rows(folder / f"{SETS[name]}.tsv"), read_rows(folder / "test.tsv")
    wordings = read_rows(folder / "train10.tsv")
    if (folder / "valid.tsv").exists():
        extra = folder / "train_oos.tsv"
        questions = read_rows(folder / "valid.tsv") + (read_rows(extra) if extra.exists() else [])
        return wordings, questions
    rest = sorted(set(read_rows(folder / "train.tsv")) - set(wordings))
    return wordings, random.Random(0).sample(rest, min(len(rest), 2000))


def labelled_case(wordings: Labelled, questions: Labelled, most: int | None = None) -> Case:
    """One entry a label, with at most `most` wordings."""
    grouped: dict[str, list[str]] = {}
    for label, text in wordings:
        grouped.setdefault(label, []).append(text)
    places = {label: place for place, label in enumerate(grouped)}
    entries = [Entry(tuple(texts[:most])) for texts in grouped.values()]
    return Case(entries, [(Query(text), places.get(label)) for label, text in questions])


def paraphrase_cases(split: str) -> dict[str, Case]:
    cases = {}
    for folder in sorted((PARAPHRASES / split).iterdir()):
        faq, asked = (read_rows(folder / name)[1:] for name in ("faq.tsv", "questions.tsv"))
        places = {question: place for place, (question, _) in enumerate(faq)}
        cases[folder.name] = Case(
            [Entry((question,), answer) for question, answer in faq],
            [(Query(text), places[expected] if expected else None) for text, expected in asked],
        )
    return cases


def dialogue_case(data: Path, split: str) -> Case:
    """Follow-up turns of sgd_single; an entry is a service's intent.

    Half the dialogues supply ten wordings an entry, and as its history what was said before
    three of its turns. A quarter is for validation and a quarter for the test.
    """
    lines = (data / "dialogues/sgd_single/train.jsonl").read_text("utf-8").splitlines()
    dialogues = [json.loads(line) for line in random.Random(0).sample(lines, len(lines))]
    wordings: dict[tuple[str, str], list[str]] = {}
    histories: dict[tuple[str, str], list[str]] = {}
    for dialogue in dialogues[::2]:
        for label, query in _user_turns(dialogue["theme"], dialogue["turns"], dialogue["intents"]):
            wordings.setdefault(label, []).append(query.text)
            histories.setdefault(label, []).append(query.history)
    entries = [
        Entry(tuple(_sample(texts, 10)), "", label[0], " ".join(_sample(histories[label], 3)))
        for label, texts in wordings.items()
    ]
    places = {label: place for place, label in enumerate(wordings)}
    questions: list[tuple[Query, int | None]] = [
        (query, places[label])
        for dialogue in dialogues[1 if split == "valid" else 3 :: 4]
        for label, query in _user_turns(dialogue["theme"], dialogue["turns"], dialogue["intents"])
        if query.history and label in places
    ]
    return Case(entries, questions)


def _user_turns(
    theme: str, turns: Sequence[str], intents: Sequence[str | None]
) -> Iterable[tuple[tuple[str, str], Query]]:
    for place, (text, intent) in enumerate(zip(turns, intents, strict=True)):
        if intent and intent != "NONE":
            history = " ".join(turns[max(place - 2, 0) : place])
            yield (theme, intent), Query(text, theme=theme if place else "", history=history)


def _sample(texts: list[str], count: int) -> list[str]:
    return random.Random(0).sample(texts, min(count, len(texts)))

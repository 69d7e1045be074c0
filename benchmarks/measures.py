"""Each ranking's accuracy on the public question sets, and the measures' speed.

Usage: python -m benchmarks.measures accuracy DATA [--split test] [--siamese]
       python -m benchmarks.measures speed KNOWLEDGE [--model DIR]
"""

import argparse
import random
import statistics
import time
from collections import Counter
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.cases import Case, labelled_case, read_set
from core.reply import Outcome
from engines.knowledge.load import load
from engines.ranking.choices import RankerFactory, RankingName, ranker_factory
from engines.ranking.entries import entries_of
from engines.ranking.interface import Entry, Query
from engines.ranking.similarity.siamese import KIND, STEPS, VERSION
from engines.trained.export import prepare_keras
from engines.trained.folder import read_models, write_model

MEASURES: tuple[RankingName, ...] = ("classic", "lcs", "edit", "cosine")
SETS = ("banking77", "clinc150", "ru_chatbot_intents")


def trained(case: Case) -> RankerFactory:
    prepare_keras()
    from engines.ranking.similarity.siamese_training import export, train

    with TemporaryDirectory() as folder:
        out = Path(folder) / KIND
        write_model(out, KIND, VERSION, export(*train(case.entries, STEPS, seed=0)))
        return ranker_factory("siamese", models=read_models([out]))


def figures(factory: RankerFactory, case: Case) -> str:
    ranker, seen = factory(case.entries), Counter[str]()
    for query, expected in case.questions:
        ranking = ranker.rank(query)
        answered = ranking.outcome is Outcome.ANSWERED
        if expected is None:
            seen.update(stray=1, stray_answered=answered)
            continue
        first = [hit.entry for hit in ranking.hits[:1]] == [expected]
        offered = expected in [hit.entry for hit in ranking.offers]
        seen.update(asked=1, first=first, offered=offered)
        seen.update(right=answered and first, wrong=answered and not first)
    shares = [f"{n} {seen[n] / seen['asked']:5.1%}" for n in ("first", "right", "wrong", "offered")]
    if seen["stray"]:
        shares.append(f"off-topic answered {seen['stray_answered'] / seen['stray']:5.1%}")
    return "  ".join(shares)


def accuracy(data: Path, split: str, siamese: bool) -> None:
    for name in SETS:
        case = labelled_case(*read_set(data, name, split))
        for measure in MEASURES:
            print(f"{name:20}{measure:9}{figures(ranker_factory(measure), case)}", flush=True)
        if siamese:
            print(f"{name:20}{KIND:9}{figures(trained(case), case)}", flush=True)


def speed(knowledge: Path, model: Path | None) -> None:
    """Asks pairs of stored wordings run together, and repeats the knowledge up to each size."""
    stored = list(entries_of(load([knowledge], builtin=False).categories).values())
    chance, models = random.Random(0), read_models([model] if model else [])
    chance.shuffle(stored)
    pairs = [chance.sample(stored, 2) for _ in range(200)]
    queries = [Query(f"{one.questions[0]} {other.questions[0]}") for one, other in pairs]
    for size in (1000, 100_000):
        entries: list[Entry] = []
        wordings = 0
        while wordings < size:
            entries.append(stored[len(entries) % len(stored)])
            wordings += len(entries[-1].questions)
        for measure in (*MEASURES, "siamese") if model else MEASURES:
            start = time.process_time()
            ranker = ranker_factory(measure, models=models)(entries)
            marks = [time.process_time()]
            for query in queries:
                ranker.rank(query)
                marks.append(time.process_time())
            median = statistics.median(after - before for before, after in pairwise(marks))
            print(f"{size:7} {measure:9}build {marks[0] - start:5.2f} s  {median * 1000:5.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("accuracy", "speed"))
    parser.add_argument("path", type=Path, help="the folder that holds faq/, or a knowledge base")
    parser.add_argument("--split", choices=("valid", "test"), default="valid")
    parser.add_argument("--siamese", action="store_true", help="train a network for each set")
    parser.add_argument("--model", type=Path, help="a siamese model to time")
    options = parser.parse_args()
    if options.what == "accuracy":
        accuracy(options.path, options.split, options.siamese)
    else:
        speed(options.path, options.model)


if __name__ == "__main__":
    main()

"""How often the learned ranker is right, wrong or silent.

Usage: python -m benchmarks.accuracy DATA [--split test] [--no-encoder]
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from platformdirs import user_cache_path

from benchmarks.cases import (
    SETS,
    Case,
    dialogue_case,
    labelled_case,
    paraphrase_cases,
    read_set,
)
from core.reply import Outcome
from engines.encoder import Encoder, load_encoder
from engines.ranking.interface import Query
from engines.ranking.learned import LearnedRanker

COLUMNS = {
    "top-1": ("first", "in scope"),
    "right": ("right", "in scope"),
    "wrong": ("wrong", "in scope"),
    "precision": ("right", "answered"),
    "or offered": ("reached", "in scope"),
    "oos refused": ("refused", "out of scope"),
    "overall": ("fine", "all"),
}


def count(case: Case, encoder: Encoder | None) -> Counter[str]:
    ranker, counts = LearnedRanker(case.entries, encoder), Counter[str]()
    for query, expected in case.questions:
        ranking = ranker.rank(query)
        answered = ranking.outcome is Outcome.ANSWERED
        if expected is None:
            events = {"out of scope": True, "refused": not answered, "fine": not answered}
        else:
            first = bool(ranking.hits) and ranking.hits[0].entry == expected
            right = answered and first
            events = {"in scope": True, "first": first, "answered": answered, "right": right}
            events |= {"wrong": answered and not first, "fine": right}
            events["reached"] = right or any(hit.entry == expected for hit in ranking.offers)
        counts.update(["all", *(event for event, happened in events.items() if happened)])
    return counts


def cases(data: Path, split: str) -> Iterator[tuple[str, Case]]:
    for name in SETS:
        if split == "valid" and name == "covid_en":
            continue  # It has one wording an entry and nothing but test questions.
        wordings, questions = read_set(data, name, split)
        yield name, (case := labelled_case(wordings, questions))
        yield "  with one wording", labelled_case(wordings, questions, most=1)
        if name not in ("clinc150", "ru_chatbot_intents"):  # These hold small talk themselves.
            yield "  with small talk", case.with_small_talk()
    for name, case in paraphrase_cases(split).items():
        yield name, case
        yield "  with small talk", case.with_small_talk()
    yield "sgd_single follow-ups", (case := dialogue_case(data, split))
    bare = [(Query(query.text), expected) for query, expected in case.questions]
    yield "  without context", Case(case.entries, bare)


def row(name: str, counts: Counter[str]) -> str:
    shares = (
        f"{100 * counts[part] / counts[whole]:.1f}" if counts[whole] else "-"
        for part, whole in COLUMNS.values()
    )
    return f"{name:24}{counts['all']:6}" + "".join(f"{share:>12}" for share in shares)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds faq/ and dialogues/")
    parser.add_argument("--split", choices=("valid", "test"), default="valid")
    parser.add_argument("--cache", type=Path, default=user_cache_path("govorun"))
    parser.add_argument("--no-encoder", action="store_true")
    options = parser.parse_args()
    encoder = None if options.no_encoder else load_encoder(options.cache)
    print(f"{'':24}{'n':>6}" + "".join(f"{column:>12}" for column in COLUMNS))
    for name, case in cases(options.data, options.split):
        print(row(name, count(case, encoder)), flush=True)


if __name__ == "__main__":
    main()

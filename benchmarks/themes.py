"""How well hidden themes are found again, and what given themes do to the ranker.

Usage: python -m benchmarks.themes hidden DATA [--split test]
       python -m benchmarks.themes chat DATA
       python -m benchmarks.themes speed KNOWLEDGE
"""

import argparse
import asyncio
import json
import random
import time
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path

from msgspec.structs import replace
from platformdirs import user_cache_path

from benchmarks.cases import read_set
from core.reply import Outcome
from engines.encoder import Encoder, load_encoder
from engines.knowledge.load import load
from engines.knowledge.model import Category
from engines.ranking.choices import ranker_factory
from engines.ranking.index import Index
from engines.ranking.interface import Query
from engines.theming.assign import assign_themes

Loader = Callable[[], Encoder | None]


def half_hidden(categories: Sequence[Category]) -> list[Category]:
    hidden = set(random.Random(0).sample(categories, len(categories) // 2))
    return [replace(one, theme="") if one in hidden else one for one in categories]


def hidden(data: Path, split: str, encoder: Loader) -> None:
    """A category is the opening exchange of a dialogue of selfdialogue."""
    lines = (data / f"dialogues/selfdialogue/{split}.jsonl").read_text("utf-8").splitlines()
    truth = [
        Category(split, line, (one["turns"][0],), answers=(one["turns"][1],), theme=one["theme"])
        for line, one in enumerate(map(json.loads, lines))
    ]
    categories, themes = half_hidden(truth), {one.theme for one in truth}
    asked = sum(not one.theme for one in categories)
    print(f"{len(truth)} categories, {asked} hidden, {len(themes)} themes")
    for method, loader in (("words", lambda: None), ("meaning", encoder)):
        for threshold in (90, 70, 50, 30):
            given = assign_themes(categories, threshold, loader)
            joined = sum(theme in themes for theme in given.values())
            right = sum(theme == truth[one.line].theme for one, theme in given.items())
            print(
                f"{method:8}p = {threshold}  right {right / asked:5.1%}  "
                f"wrong {(joined - right) / asked:5.1%}  none {1 - joined / asked:5.1%}"
            )


async def chat(data: Path, encoder: Loader) -> None:
    """Validation questions in random order, all in one chat, which takes each answer's theme.

    The sets have no themes, so for "half themed" a label's first word is taken as its theme.
    """
    for name in ("banking77", "clinc150", "hint3_sofmattress"):
        wordings, questions = read_set(data, name, "valid")
        labels = list(dict.fromkeys(label for label, _ in wordings))
        known = [(label, text) for label, text in questions if label in labels]
        asked = random.Random(0).sample(known, min(len(known), 1000))
        bare = [
            Category(name, line, tuple(t for own, t in wordings if own == label), answers=(label,))
            for line, label in enumerate(labels)
        ]
        half = half_hidden([replace(one, theme=one.answers[0].split("_")[0]) for one in bare])
        for kind, categories in (("no themes", bare), ("half themed", half)):
            for theming in (None, partial(assign_themes, encoder=encoder)):
                index = Index(categories, ranker_factory("learned", encoder), theming=theming)
                theme, right, wrong = "", 0, 0
                for label, text in asked:
                    ranking, ranked = await index.rank(Query(text, "en", theme))
                    if ranking.outcome is Outcome.ANSWERED:
                        best = ranked[ranking.hits[0].entry]
                        right += best.answers[0] == label
                        wrong += best.answers[0] != label
                        theme = index.theme_of(best) or theme
                print(
                    f"{name:19}{kind:13}{'given' if theming else 'as written':12}"
                    f"right {right / len(asked):5.1%}  wrong {wrong / len(asked):5.1%}",
                    flush=True,
                )


def speed(knowledge: Path) -> None:
    """By words. For "half themed", a category's theme is the name of its file."""
    categories = load([knowledge], builtin=False).categories
    for size in (len(categories) // 10, len(categories)):
        some = random.Random(0).sample(categories, size)
        half = half_hidden([replace(one, theme=one.file) for one in some])
        for kind, chosen in (("no themes", some), ("half themed", half)):
            start = time.process_time()
            assign_themes(chosen)
            print(f"{size:7} {kind:13}{time.process_time() - start:5.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("hidden", "chat", "speed"))
    parser.add_argument("path", type=Path, help="the folder of the data sets, or a knowledge base")
    parser.add_argument("--split", choices=("valid", "test"), default="valid")
    parser.add_argument("--cache", type=Path, default=user_cache_path("govorun"))
    options = parser.parse_args()
    encoder = cache(partial(load_encoder, options.cache))
    if options.what == "hidden":
        hidden(options.path, options.split, encoder)
    elif options.what == "chat":
        asyncio.run(chat(options.path, encoder))
    else:
        speed(options.path)


if __name__ == "__main__":
    main()

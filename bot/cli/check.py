"""`govorun check`."""

from collections import Counter
from typing import TYPE_CHECKING

from bot.cli.options import NO_OPTIONS, Options

if TYPE_CHECKING:
    from bot.settings import Settings
    from engines.knowledge.model import Category

MAX_FAMILY_CHECK = 5000
"""Categories. Listing families means encoding every question, which is slow beyond this."""


def check(*, options: Options = NO_OPTIONS) -> int:
    """Find mistakes in the knowledge. The exit status is 1 if there is an error."""
    from bot.upkeep.library import load_brain
    from engines.aiml import checks
    from skills import NAMES

    settings = options.settle()
    brain = load_brain(settings)
    problems = checks.check(brain, NAMES)
    for problem in problems:
        print(problem)
    own = [category for category in brain.knowledge.categories if not category.shipped]
    if settings.ranking == "learned" and 0 < len(own) <= MAX_FAMILY_CHECK:
        _list_families(own, settings)
    severities = Counter(problem.severity for problem in problems)
    triples = brain.knowledge.triples
    files = {each.file for each in own} | {each.file for each in triples}
    contents = (
        f"{_counted(len(own), 'category', 'categories')} with "
        f"{_counted(sum(len(each.patterns) for each in own), 'wording', 'wordings')}"
        + (f", and {_counted(len(triples), 'triple', 'triples')}," if triples else "")
    )
    print(
        f"{contents} in {_counted(len(files), 'file', 'files')}: "
        f"{_counted(severities['error'], 'error', 'errors')}, "
        f"{_counted(severities['warning'], 'warning', 'warnings')}."
        + ("" if settings.kb else " Name your knowledge with --kb.")
    )
    return 1 if severities["error"] else 0


def _list_families(categories: list[Category], settings: Settings) -> None:
    from bot.app import load_encoder
    from engines.ranking.entries import entries_of
    from engines.ranking.learned import LearnedRanker

    entries = entries_of(categories)
    borrowed = LearnedRanker(list(entries.values()), load_encoder(settings)).borrowed
    for number, (category, entry) in enumerate(entries.items()):
        if number in borrowed:
            text = f'"{entry.questions[0]}" borrows the wordings of the family {borrowed[number]}'
            print(f"{category.source}: note: {text}")


def _counted(number: int, one: str, many: str) -> str:
    return f"{number:,} {one if number == 1 else many}"

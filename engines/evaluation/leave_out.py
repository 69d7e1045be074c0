"""Test questions from the knowledge itself: a wording is taken out, and then asked."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from msgspec.structs import replace

from core.words import words
from engines.evaluation.trials import Trial
from engines.knowledge.model import Category, Knowledge
from engines.ranking.entries import entries_of

MAX_ROUNDS = 5
MAX_TRIALS = 1000


def leave_out(knowledge: Knowledge) -> Iterator[tuple[Knowledge, list[Trial]]]:
    """Rounds, each with one wording gone from every question that has another."""
    spare = _spare_wordings([each for each in knowledge.categories if not each.shipped])
    random, left = Random(0), MAX_TRIALS
    for wordings in spare.values():
        random.shuffle(wordings)
    for turn in range(MAX_ROUNDS):
        owners = [category for category, wordings in spare.items() if turn < len(wordings)]
        taken = {
            _key(spare[one][turn]): one for one in random.sample(owners, min(left, len(owners)))
        }
        if not taken:
            return
        left -= len(taken)
        rest = {category: _without(taken, category) for category in knowledge.categories}
        categories = [category for category in rest.values() if category.patterns]
        trials = [Trial(spare[owner][turn], (rest[owner],)) for owner in taken.values()]
        yield replace(knowledge, categories=categories, problems=[]), trials


def _spare_wordings(categories: Sequence[Category]) -> dict[Category, list[str]]:
    """Those that lead to one category whatever was said before, and that it can do without."""
    uses = Counter(key for each in categories for key in set(map(_key, each.patterns)))
    typed = {pattern for each in categories for pattern in filter(each.is_plain, each.patterns)}
    spare = {}
    for category, entry in entries_of(categories).items():
        distinct = {_key(wording): wording for wording in entry.questions if wording in typed}
        # Redirects name their target by its own wording, which therefore has to stay.
        redirects = {key: one for key, one in distinct.items() if one not in category.patterns}
        if len(distinct) > 1 and not category.history:
            spare[category] = [
                one for key, one in (redirects or distinct).items() if uses[key] == 1
            ]
    return spare


def _without(taken: dict[str, Category], category: Category) -> Category:
    kept = tuple(
        pattern
        for pattern in category.patterns
        if category.shipped or not category.is_plain(pattern) or _key(pattern) not in taken
    )
    return category if kept == category.patterns else replace(category, patterns=kept)


def _key(wording: str) -> str:
    return " ".join(words(wording))

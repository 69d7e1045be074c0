"""Which of the categories that share a pattern is meant."""

from collections.abc import Callable, Sequence

from core.language import language_of
from core.lemmas import function_words, lemmas
from core.words import fold
from engines.aiml.signs import contradicts, signs_shared
from engines.knowledge.model import Category

LEARNED = "learned"
"""The file that a lesson is said to come from."""


def choose(
    categories: Sequence[Category], typed: str, language: str, theme: str, history: str
) -> Category | None:
    theme = fold(theme)

    def on_theme(category: Category) -> bool:
        return bool(theme) and fold(category.theme) == theme

    left = [
        category
        for category in categories
        if (on_theme(category) or not category.theme_only) and not contradicts(typed, category)
    ]
    if not left:
        return None
    left = _best(left, lambda category: (category.file == LEARNED) - category.shipped)
    left = _best(left, lambda category: signs_shared(typed, category))
    left = _best(left, lambda category: language_of(category.answer_text) in (language, ""))
    if len(left) > 1 and any(category.theme or category.history for category in left):
        left = _in_context(left, on_theme, history)
    # Of true duplicates the last loaded wins, so that a later file can correct an earlier one.
    return [each for each in left if context_of(each) == context_of(left[0])][-1]


def context_of(category: Category) -> tuple[str, str]:
    return fold(category.theme), fold(category.history)


def _in_context(
    categories: list[Category], on_theme: Callable[[Category], bool], history: str
) -> list[Category]:
    """The chat's theme picks, then its history; where neither has a say, the most general one."""
    said = set(lemmas(history)) if any(category.history for category in categories) else set()
    with_no_history = {category.theme for category in categories if not category.history}

    def fit(category: Category) -> tuple[int, ...]:
        shared = said.intersection(lemmas(category.history))
        follows = bool(shared - function_words())
        # A reply of the small talk to one particular turn is no reply to the rest of its theme.
        misplaced = category.shipped and bool(category.history) and not follows
        has_plainer = not with_no_history.isdisjoint(("", category.theme))
        return (
            on_theme(category) and not misplaced,
            len(shared) if follows or not has_plainer else 0,
            not category.history,
            not category.theme,
        )

    return _best(categories, fit)


def _best[Score: (int, tuple[int, ...])](
    categories: list[Category], score: Callable[[Category], Score]
) -> list[Category]:
    if len(categories) == 1:
        return categories
    scores = list(map(score, categories))
    best = max(scores)
    return [category for category, own in zip(categories, scores, strict=True) if own == best]

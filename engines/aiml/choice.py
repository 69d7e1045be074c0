"""Which of the categories that share a pattern is meant."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from core.language import language_of
from core.lemmas import function_words, lemmas
from core.words import fold
from engines.knowledge.model import Category
from engines.knowledge.syntax import without_specials

_SIGN = re.compile(r"[-+*/=<>%$€£₽¥[\]]")


def choose(
    categories: Sequence[Category], typed: str, language: str, theme: str, history: str
) -> Category | None:
    theme = fold(theme)

    def on_theme(category: Category) -> bool:
        return bool(theme) and fold(category.theme) == theme

    left = [category for category in categories if not category.theme_only or on_theme(category)]
    if not left:
        return None
    left = _best(left, lambda category: not category.shipped)
    left = _best(left, lambda category: _signs_shared(typed, category))
    left = _best(left, lambda category: language_of(category.answer_text) in (language, ""))
    if len(left) > 1 and any(category.theme or category.history for category in left):
        left = _in_context(left, on_theme, history)
    # Of true duplicates the last loaded wins, so that a later file can correct an earlier one.
    return [each for each in left if context_of(each) == context_of(left[0])][-1]


def context_of(category: Category) -> tuple[str, str]:
    return fold(category.theme), fold(category.history)


def signs_of(text: str) -> list[str]:
    """What tells "2+2" from "2-2", whose words are the same."""
    return _SIGN.findall(text)


def _signs_shared(typed: str, category: Category) -> int:
    """The most signs in one of its patterns that has none but those that were typed."""
    patterns = category.patterns if category.answers else map(without_specials, category.patterns)
    allowed = Counter(signs_of(typed))
    fitting = (signs for signs in map(signs_of, patterns) if not signs or Counter(signs) <= allowed)
    return max(map(len, fitting), default=-1)


def _in_context(
    categories: list[Category], on_theme: Callable[[Category], bool], history: str
) -> list[Category]:
    """The chat's theme picks, then its history; where neither has a say, the most general one."""
    said = set(lemmas(history)) if any(category.history for category in categories) else set()

    def shared(category: Category) -> set[str]:
        return said.intersection(lemmas(category.history))

    def follows(category: Category) -> bool:
        return not category.history or bool(shared(category) - function_words())

    # A reply of the small talk to one particular turn is no reply to the rest of its theme.
    if not categories[0].shipped:
        categories = _best(categories, on_theme)
    if any(not each.history and (not each.theme or on_theme(each)) for each in categories):
        categories = _best(categories, follows)
    categories = _best(categories, on_theme)
    categories = _best(categories, lambda category: len(shared(category)))
    return _best(categories, lambda category: not category.theme and not category.history)


def _best(categories: list[Category], score: Callable[[Category], int]) -> list[Category]:
    if len(categories) == 1:
        return categories
    scores = list(map(score, categories))
    best = max(scores)
    return [category for category, own in zip(categories, scores, strict=True) if own == best]

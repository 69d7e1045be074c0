"""Which categories are given a theme, which lend theirs, and what a new theme is called."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from core.words import WORD, words
from engines.knowledge.model import Category
from engines.knowledge.syntax import SPECIAL, without_specials
from engines.theming import THRESHOLD
from engines.theming.by_words import by_words

if TYPE_CHECKING:
    from engines.encoder import Encoder

MAX_BY_MEANING = 10_000
"""Categories. Encoding more would hold up the first start for minutes, so they go by words."""

_LONGEST_NAME = 60


def assign_themes(
    categories: Sequence[Category],
    threshold: int = THRESHOLD,
    encoder: Callable[[], Encoder | None] = lambda: None,
) -> dict[Category, str]:
    """The theme of a like category or, where there is none, a theme of its own."""
    written = [category for category in categories if not category.shipped]
    lenders = [each for each in written if each.theme and not each.theme_only]
    takers = _takers(written)
    borrowed = [""] * len(takers)
    if lenders and takers:
        themed = [(_text(each), each.theme) for each in lenders]
        texts = list(map(_text, takers))
        if len(themed) + len(texts) <= MAX_BY_MEANING and (found := encoder()):
            from engines.theming.by_meaning import by_meaning

            borrowed = by_meaning(texts, themed, threshold, found)
        else:
            borrowed = by_words(texts, themed, threshold)
    return {each: theme or own_name(each) for each, theme in zip(takers, borrowed, strict=True)}


def own_name(category: Category) -> str:
    """Its first question, cut to a length that fits in a line."""
    name = " ".join(next(filter(WORD.search, _questions(category)), "").split())
    name = name.capitalize() if name.isupper() else name
    return name if len(name) <= _LONGEST_NAME else name[:_LONGEST_NAME].rsplit(" ", 1)[0] + "…"


def shared_themes(themes: Mapping[Category, str]) -> set[str]:
    """All but the themes of a category's own, which stay such when written into its file."""
    shared = {""}
    for category, theme in themes.items():
        if theme not in shared and theme != own_name(category):
            shared.add(theme)
    return shared


def _takers(written: Sequence[Category]) -> list[Category]:
    """A catch-all or a bare redirect is about nothing, and leaves the chat's theme alone.

    Of categories that share a pattern, the one without a theme is the answer for every other
    theme, and must stay so.
    """
    if all(category.theme for category in written):
        return []
    keys = [_pattern_keys(category) for category in written]
    uses = Counter(key for own in keys for key in own)
    return [
        category
        for category, own in zip(written, keys, strict=True)
        if not category.theme
        and all(uses[key] == 1 for key in own)
        and category.answer_text
        and own_name(category)
    ]


def _pattern_keys(category: Category) -> set[str]:
    return {
        " ".join((*words(pattern), *SPECIAL.findall(pattern), category.that, category.topic))
        for pattern in category.patterns
    }


def _questions(category: Category) -> list[str]:
    return [one if category.is_plain(one) else without_specials(one) for one in category.patterns]


def _text(category: Category) -> str:
    return " ".join((*_questions(category), category.answer_text))

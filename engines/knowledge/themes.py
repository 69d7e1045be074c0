"""The themes of the knowledge, as a menu for people."""

from collections.abc import Iterable

from msgspec import Struct

from core.language import language_of
from engines.knowledge.model import Category


class Theme(Struct, frozen=True):
    name: str
    questions: tuple[str, ...]
    """Those that can open a talk, with the ones in the reader's language first."""
    shipped: bool
    listed: bool
    """Whether it is worth showing to this reader."""


def themes_for(language: str, categories: Iterable[Category]) -> list[Theme]:
    grouped: dict[str, list[Category]] = {}
    for category in categories:
        if category.theme:
            grouped.setdefault(category.theme, []).append(category)
    themes = [_theme(name, members, language) for name, members in grouped.items()]
    return sorted(themes, key=lambda theme: theme.shipped)


def _theme(name: str, members: list[Category], language: str) -> Theme:
    openers = [question for category in members if (question := _opener(category))]
    native = [question for question in openers if language_of(question) in (language, "")]
    shipped = all(category.shipped for category in members)
    return Theme(name, tuple(dict.fromkeys(native or openers)), shipped, listed=bool(native))


def _opener(category: Category) -> str:
    if category.history or category.needs_context:
        return ""
    return next(filter(category.is_plain, category.patterns), "")

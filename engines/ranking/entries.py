"""Which categories can answer a question that is only like theirs, and under what wordings."""

import html
import re
from collections.abc import Sequence

from core.words import WORD, words
from engines.knowledge.model import Category
from engines.knowledge.syntax import without_specials
from engines.ranking.interface import Entry

_SYNONYM = re.compile(r"<template[^>]*>\s*<srai>([^<]*)</srai>\s*</template>", re.IGNORECASE)
_NEEDS_STAR = re.compile(r"<(?:star|sr)\b|<(?:person2?|gender|formal|inflect)\b[^>]*/>", re.I)


def entries_of(categories: Sequence[Category]) -> dict[Category, Entry]:
    """A category that only redirects to another lends that one its wordings."""
    wordings = {category: found for category in categories if (found := _wordings(category))}
    redirects = {
        category: html.unescape(synonym[1])
        for category in wordings
        if (synonym := _SYNONYM.fullmatch(category.template))
        and not (category.theme or category.history)
    }
    if redirects:
        _merge(wordings, redirects)
    return {
        category: Entry(
            tuple(dict.fromkeys(questions)),
            category.answer_text,
            category.theme,
            category.history,
            category.shipped,
        )
        for category, questions in wordings.items()
    }


def _wordings(category: Category) -> list[str]:
    if category.needs_context:
        return []
    plain = [pattern for pattern in category.patterns if category.is_plain(pattern)]
    if len(plain) < len(category.patterns):
        if _NEEDS_STAR.search(category.template):
            return []
        if not category.shipped:
            plain += [without_specials(each) for each in category.patterns if each not in plain]
    return [wording for wording in plain if WORD.search(wording)]


def _merge(wordings: dict[Category, list[str]], redirects: dict[Category, str]) -> None:
    owners = {
        (" ".join(words(wording)), category.shipped): category
        for category, own in wordings.items()
        if category not in redirects
        for wording in own
    }
    for synonym, target in redirects.items():
        if owner := owners.get((" ".join(words(target)), synonym.shipped)):
            wordings[owner] += wordings.pop(synonym)

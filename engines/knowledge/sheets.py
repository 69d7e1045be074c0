"""An FAQ sheet as categories."""

import re

from core.words import compose, fold
from engines.knowledge.entries import Entry, read_entries
from engines.knowledge.model import Category, Document, Knowledge

_WORD = re.compile(r"\w+")


def read_sheet(document: Document, knowledge: Knowledge) -> None:
    """Rows with the same answer and theme become one category with several wordings."""
    reported = len(knowledge.problems)
    entries = []
    for entry in read_entries(document, knowledge):
        if not entry.questions:
            knowledge.error(entry.file, entry.line, "an answer without a question")
        elif not entry.answers:
            knowledge.error(entry.file, entry.line, "a question without an answer")
        else:
            entries.append(entry)
    if not entries and len(knowledge.problems) == reported:
        knowledge.warn(document.name, 0, "there are no questions below the header")
    knowledge.categories += _categories(entries)


def _categories(entries: list[Entry]) -> list[Category]:
    """A question that has another answer elsewhere keeps its own row, and so its place in line.

    The matcher decides whether such questions are the same, and which answer is used.
    """
    asked = [(entry, text, _outline(text, entry)) for entry in entries for text in entry.questions]
    latest = {outline: entry.answers for entry, _, outline in asked}
    disputed = {outline for entry, _, outline in asked if latest[outline] != entry.answers}
    groups: dict[object, tuple[Entry, list[str]]] = {}
    for entry, question, outline in asked:
        key = entry if outline in disputed else (entry.answers, entry.theme)
        groups.setdefault(key, (entry, []))[1].append(question)
    return [
        Category(
            first.file,
            first.line,
            tuple(dict.fromkeys(wordings)),
            answers=first.answers,
            theme=first.theme,
        )
        for first, wordings in groups.values()
    ]


def _outline(question: str, entry: Entry) -> tuple[str, str]:
    return " ".join(_WORD.findall(fold(compose(question)))) or question, entry.theme

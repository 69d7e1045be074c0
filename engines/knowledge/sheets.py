"""An FAQ sheet as categories."""

from core.words import compose, fold
from engines.knowledge.entries import Entry, read_entries
from engines.knowledge.model import Category, Document, Knowledge


def read_sheet(document: Document, knowledge: Knowledge) -> None:
    """Rows with the same answer and theme become one category with several wordings."""
    reported = len(knowledge.problems)
    asked: dict[tuple[str, str], Entry] = {}
    groups: dict[tuple[tuple[str, ...], str], tuple[Entry, list[str]]] = {}
    for entry in read_entries(document, knowledge):
        if not entry.questions:
            knowledge.error(entry.file, entry.line, "an answer without a question")
        elif not entry.answers:
            knowledge.error(entry.file, entry.line, "a question without an answer")
        else:
            for question in entry.questions:
                key = (fold(compose(question)).rstrip("?!. ") or question, entry.theme)
                if key not in asked:
                    asked[key] = entry
                    groups.setdefault((entry.answers, entry.theme), (entry, []))[1].append(question)
                elif (first := asked[key]).answers != entry.answers:
                    knowledge.warn(
                        entry.file,
                        entry.line,
                        f"the same question has another answer at {first.file}:{first.line}, "
                        "and that one is used",
                    )
    if not groups and len(knowledge.problems) == reported:
        knowledge.warn(document.name, 0, "there are no questions below the header")
    knowledge.categories += (
        Category(first.file, first.line, tuple(wordings), answers=first.answers, theme=first.theme)
        for first, wordings in groups.values()
    )

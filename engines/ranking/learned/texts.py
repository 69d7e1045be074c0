"""The one form in which wordings and messages are compared."""

from core.language import language_of
from core.words import words
from engines.ranking.interface import Entry

MAX_WORDS = 64
FEW_WORDINGS = 4
"""An entry with no more than this is helped out by its answer and by its family."""

_MAX_CHARACTERS = 1000


def plain(text: str) -> str:
    """A text's first words, folded, with no punctuation or wildcards."""
    return " ".join(words(text[:_MAX_CHARACTERS])[:MAX_WORDS])


def entry_language(entry: Entry) -> str:
    """The language that an entry is asked in; nothing if that is both or neither."""
    languages = {language_of(question) for question in entry.questions} - {""}
    if len(languages) == 1:
        return languages.pop()
    # A Russian greeting may list "hi" among its wordings, and still answers in Russian.
    return language_of(entry.answer) if entry.shipped else ""

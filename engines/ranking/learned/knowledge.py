"""The entries as a table of distinct wordings: their own, their family's and their answer's."""

import re
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from engines.ranking.interface import Entry
from engines.ranking.learned.families import families
from engines.ranking.learned.groups import Groups
from engines.ranking.learned.lexicon import Lexicon
from engines.ranking.learned.texts import FEW_WORDINGS, entry_language, plain

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")
_ANSWER_SENTENCES = 3
_SHORTEST_SENTENCE = 4
_BROAD = 150
_MAX_ANSWERS = 5000
"""Past this many entries, answers would take longer to encode than they are worth."""


class Knowledge:
    def __init__(self, entries: Sequence[Entry], borrowed: Mapping[int, str]) -> None:
        self.entries = entries
        self.shipped = np.array([entry.shipped for entry in entries], np.bool_)
        self.languages = np.array([entry_language(entry) for entry in entries], "U2")
        peers = np.where(self.shipped, self.shipped.sum(), (~self.shipped).sum())
        self.breadth = np.log(np.minimum(peers, _BROAD))
        """The more an entry and its peers cover, the likelier they are to cover a message."""
        self.borrows = np.isin(np.arange(len(entries)), list(borrowed))

        self.rows: dict[str, int] = {}
        own = [self._add(map(plain, entry.questions)) for entry in entries]
        self.own = Groups.of(own)
        """Each entry's rows for the wordings that its author gave it."""
        self.written = len(self.rows)
        """Rows below this are somebody's own wordings."""

        with_answers = (~self.shipped).sum() <= _MAX_ANSWERS
        for index, (entry, rows) in enumerate(zip(entries, own, strict=True)):
            if index in borrowed:
                rows += self._add(self._unclaimed(_lent(borrowed[index])))
            if with_answers and not entry.shipped and 0 < self.own.sizes[index] <= FEW_WORDINGS:
                rows += self._add(self._unclaimed(_sentences(entry.answer)))
        self.texts = list(self.rows)
        self.wordings = Groups.of(own)
        """Each entry's rows of every kind."""
        self.owners = self.wordings.inverse(len(self.texts))
        self.lexicon = Lexicon(text.split() for text in self.texts)

    def rows_of(self, entries: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """Marks the rows that belong to any of the marked entries."""
        marked = np.zeros(len(self.texts), np.bool_)
        marked[self.wordings.members[entries[self.wordings.homes()]]] = True
        return marked

    def _add(self, texts: Iterator[str]) -> list[int]:
        rows = self.rows
        return [rows.setdefault(text, len(rows)) for text in dict.fromkeys(texts) if text]

    def _unclaimed(self, texts: Iterator[str]) -> Iterator[str]:
        return (text for text in texts if self.rows.get(text, self.written) >= self.written)


def _lent(family: str) -> Iterator[str]:
    for wordings in families()[family].values():
        yield from map(plain, wordings.direct + wordings.indirect)


def _sentences(answer: str) -> Iterator[str]:
    sentences = map(plain, _SENTENCE_END.split(answer, _ANSWER_SENTENCES)[:_ANSWER_SENTENCES])
    return (text for text in sentences if text.count(" ") + 1 >= _SHORTEST_SENTENCE)

"""Text as the matcher sees it: sentences of folded words that remember how they were typed."""

import re
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from core.lemmas import function_words
from core.words import WORD, compose, fold, signs, split_words
from engines.aiml.substitutions import Edit, Table

SPLITTERS = ".!?。？！"
SIGN = "'"
"""Stands before each sign of a text with no words, so that "*" is not taken for the wildcard."""
MAX_SENTENCES = 16
"""What follows is read as one last sentence."""

_ABBREVIATION = re.compile(
    r"mrs?|ms|dr|prof|st|vs|e\.g|i\.e|ул|пр|пер|кв|стр|корп|обл|им|напр|тыс|тел|см"
)
_INITIAL = re.compile(r"[a-zа-я]\.")
# Signs that belong to the word that they touch: "$5", "-3", "@name", "15%".
_LEADING = re.compile(r"(?<!\S)[-−+.]|[$€£₽¥№@#/_]")
_TRAILING = re.compile(r"[%$€£₽¥°+_]+|/(?!\S)| [%$€£₽¥](?=[.!?]|\Z)")
_PAIRS = dict(zip('([«“"', ')]»”"', strict=True))
_BRACKET = re.compile(r'[][()«»“”"]')


class Sentence(Struct, frozen=True, gc=False):
    words: list[str]
    source: str
    """The whole message after substitutions. The sentence is a stretch of it."""
    folded: str
    start: int
    end: int
    edits: Sequence[Edit] = ()

    @property
    def text(self) -> str:
        return self._typed(self.start, self.end).strip()

    def excerpt(self, first: int, stop: int) -> str:
        """What the person typed for `words[first:stop]`."""
        words, source, folded = self.words, self.source, self.folded
        if first == stop or words[0][0] == SIGN:
            return self.text if first < stop else ""
        start, end = self.start, self.end
        for word in words[:first]:
            start = folded.index(word, start) + len(word)
        for word in words[: stop - 1 : -1]:
            end = folded.rindex(word, start, end)
        start = folded.index(words[first], start)
        end = folded.rindex(words[stop - 1], start, end) + len(words[stop - 1])
        if start and source[start - 1] != " " and _LEADING.match(source, start - 1):
            start -= 1
        if trailing := _TRAILING.match(source, end):
            end = trailing.end()
        if _BRACKET.search(source, start, end):
            start, end = _balanced(source, start, end)
        return self._typed(start, end).strip() if self.edits else source[start:end]

    def _typed(self, start: int, end: int) -> str:
        """Undo the substitutions that lie wholly inside a stretch."""
        parts: list[str] = []
        done = start
        for edit in self.edits:
            new = self.source[edit.start : edit.end]
            core = edit.start + new.find(new.strip())
            if start <= core and core + len(new.strip() or new) <= end:
                parts += self.source[done : edit.start], edit.original
                done = edit.end
        return "".join((*parts, self.source[done:end]))


class Normaliser:
    def __init__(self, table: Table, splitters: str = SPLITTERS) -> None:
        self._table = table
        splitter = f"{re.escape(splitters)}\n"
        # From a splitter to the next word. It is tried at the first splitter of a run only.
        self._gap = re.compile(rf"[{splitter}](?<![{splitter}]{{2}})\W{{0,40}}+(?=\w)")
        self.has_splitter = re.compile(f"[{splitter}]").search
        self.recurring = lru_cache(maxsize=512)(self.sentences)
        """`sentences`, for texts that come again and again: topics, replies and redirects."""

    def whole(self, text: str) -> Sentence:
        """A text with no words, such as an emoji, is matched by its signs."""
        source, folded, edits = self._table.apply(compose(text))
        return Sentence(split_words(folded) or _signs(text), source, folded, 0, len(source), edits)

    def key(self, text: str) -> str:
        return " ".join(self.whole(text).words)

    def sentences(self, text: str, limit: int | None = None) -> list[Sentence]:
        source, folded, edits = self._table.apply(compose(text))
        sentences: list[Sentence] = []
        start = 0
        gap = self._gap.search(folded)
        while gap and len(sentences) + 1 != limit:
            spaced = gap[0].rfind(" ") + 1
            end = gap.start() + spaced if spaced else gap.end()
            if spaced or not _inside_word(folded, gap.start(), start):
                words = split_words(folded[start:end])
                if words and not _ends_abbreviation(gap, words[-1]):
                    sentences.append(Sentence(words, source, folded, start, end, edits))
                    start = end
            gap = self._gap.search(folded, gap.end())
        words = split_words(folded[start:])
        if words or not sentences:
            sentences.append(
                Sentence(words or _signs(text), source, folded, start, len(source), edits)
            )
        return sentences


def joined(sentences: Sequence[Sentence]) -> Sentence:
    first = sentences[0]
    words = [word for sentence in sentences for word in sentence.words]
    return Sentence(words, first.source, first.folded, first.start, sentences[-1].end, first.edits)


def unsubstituted(text: str) -> Sentence:
    folded = fold(text)
    return Sentence(split_words(folded), text, folded, 0, len(text))


def _signs(text: str) -> list[str]:
    return [SIGN + sign for sign in signs(text)]


def _ends_abbreviation(gap: re.Match[str], word: str) -> bool:
    """The full stop in "Dr. Who" and "J. Smith", but not that in "vitamin C. Do you want it?"."""
    if gap[0] not in (".", ". "):
        return False
    if not _INITIAL.fullmatch(f"{word}."):
        return bool(_ABBREVIATION.fullmatch(word))
    following = WORD.match(gap.string, gap.end())
    opens_sentence = word in "iя" or not following or following[0] in function_words()
    return bool(_INITIAL.match(gap.string, gap.end())) or not opens_sentence


def _inside_word(folded: str, place: int, start: int) -> bool:
    """Whether a sign is part of a number, an address or a user name."""
    before = max(folded.rfind(" ", start, place) + 1, start)
    return next(
        (word.start() < place for word in WORD.finditer(folded, before) if word.end() > place),
        False,
    )


def _balanced(source: str, start: int, end: int) -> tuple[int, int]:
    """Take in the bracket or quotation mark that pairs with one inside the stretch."""
    for opening, closing in _PAIRS.items():
        opened, closed = source.count(opening, start, end), source.count(closing, start, end)
        unpaired = opened % 2 if opening == closing else opened != closed
        if unpaired and opened >= closed and source.startswith(closing, end):
            end += 1
        elif unpaired and source.endswith(opening, 0, start):
            start -= 1
    return start, end

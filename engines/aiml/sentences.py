"""Text as the matcher sees it: sentences of folded words that remember how they were typed."""

import re
from collections.abc import Sequence

from msgspec import Struct

from core.words import WORD, compose, fold, signs
from engines.aiml.substitutions import Edit, Table

SPLITTERS = ".!?。？！"
MAX_SENTENCES = 16
"""What follows is read as one last sentence."""

# A full stop after one of these, or after an initial, does not end the sentence.
_ABBREVIATION = re.compile(
    r"mrs?|ms|dr|prof|st|vs|e\.g|i\.e|ул|пр|пер|кв|стр|корп|обл|им|напр|тыс|тел|см|[b-hj-zб-ю]"
)
# Signs that belong to the word that they touch: "$5", "-3", "@name", "15%".
_LEADING = re.compile(r"(?:(?<!\S)[-−+.]|[$€£₽¥№@#/])\Z")
_TRAILING = re.compile(r"[%$€£₽¥°+]*(?:/(?!\S))?")
_BARE_WORDS = re.compile(r"([a-zA-Z0-9а-яА-ЯёЁ ]*+)[.!? ]*")
_PAIRS = ("()", "[]", "«»", "“”", '""')


class Sentence(Struct, gc=False):
    words: list[str]
    source: str = ""
    """The whole message after substitutions. The sentence is a stretch of it."""
    start: int = 0
    end: int = 0
    edits: Sequence[Edit] = ()

    @property
    def text(self) -> str:
        return self._typed(self.start, self.end).strip()

    def excerpt(self, first: int, stop: int) -> str:
        """What the person typed for `words[first:stop]`."""
        if first == stop:
            return ""
        source = self.source
        if not self.edits and (bare := _BARE_WORDS.fullmatch(source, self.start, self.end)):
            return " ".join(bare[1].split()[first:stop])
        found = list(WORD.finditer(fold(source), self.start, self.end))
        if not found:
            return self.text
        start, end = found[first].start(), found[stop - 1].end()
        if _LEADING.search(source, max(start - 1, 0), start):
            start -= 1
        if trailing := _TRAILING.match(source, end):
            end = trailing.end()
        return self._typed(*_balanced(source, start, end)).strip()

    def _typed(self, start: int, end: int) -> str:
        """Undo the substitutions that lie wholly inside a stretch."""
        parts, done = [], start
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
        self._splitter = re.compile(f"[{re.escape(splitters)}\n]")
        self._inner_splitter = re.compile(
            rf"{self._splitter.pattern}[^\w{re.escape(splitters)}\n]*\w"
        )

    def whole(self, text: str) -> Sentence:
        """A text with no words, such as an emoji, is matched by its signs."""
        source, edits = self._table.apply(compose(text))
        words = WORD.findall(fold(source)) or [f"'{sign}" for sign in signs(text)]
        return Sentence(words, source, 0, len(source), edits)

    def unsubstituted(self, text: str) -> Sentence:
        return Sentence(WORD.findall(fold(text)), text, 0, len(text))

    def key(self, text: str) -> str:
        return " ".join(self.whole(text).words)

    def split(self, whole: Sentence, limit: int | None = MAX_SENTENCES) -> list[Sentence]:
        source = whole.source
        if not self._inner_splitter.search(source):
            return [whole]
        sentences: list[Sentence] = []
        first = start = previous_end = 0
        for index, found in enumerate(WORD.finditer(fold(source))):
            gap = source[previous_end : found.start()]
            if gap != " " and index and self._ends_sentence(whole.words[index - 1], gap):
                if len(sentences) + 1 == limit:
                    break
                end = previous_end + (gap.rfind(" ") + 1 or len(gap))
                sentences.append(
                    Sentence(whole.words[first:index], source, start, end, whole.edits)
                )
                first, start = index, end
            previous_end = found.end()
        return [*sentences, Sentence(whole.words[first:], source, start, len(source), whole.edits)]

    def sentences(self, text: str) -> list[Sentence]:
        return self.split(self.whole(text), limit=None)

    def _ends_sentence(self, word: str, gap: str) -> bool:
        if gap in (".", ". ") and _ABBREVIATION.fullmatch(word):
            return False
        return bool(self._splitter.search(gap))


def _balanced(source: str, start: int, end: int) -> tuple[int, int]:
    """Take in the bracket or quotation mark that pairs with one inside the stretch."""
    for opening, closing in _PAIRS:
        opened, closed = source.count(opening, start, end), source.count(closing, start, end)
        unpaired = opened % 2 if opening == closing else opened != closed
        if unpaired and opened >= closed and source.startswith(closing, end):
            end += 1
        elif unpaired and source.endswith(opening, 0, start):
            start -= 1
    return start, end

"""Substitution tables, applied in one pass with the longest entry winning."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from core.words import fold

_PLACEHOLDER = re.compile(r"\b[^\W\d]+\d\b")


class Edit(NamedTuple):
    """Where a replacement stands in the new text, and what stood there before."""

    start: int
    end: int
    original: str


class _Replacement(NamedTuple):
    text: str
    joins_left: bool
    joins_right: bool


class Table:
    """A space at the edge of an entry marks a word boundary, which neighbours may share."""

    def __init__(self, pairs: Sequence[tuple[str, str]], *, whole_words: bool = False) -> None:
        # Some tables swap in two steps, through words such as "your2" that a later entry undoes.
        second_steps = {fold(old).strip(): new.strip() for old, new in pairs}
        self._replacements: dict[str, _Replacement] = {}
        entries = []
        for old, new in pairs:
            if core := fold(old).strip():
                left, right = whole_words or old[0] == " ", whole_words or old[-1] == " "
                new = _PLACEHOLDER.sub(lambda word: second_steps.get(fold(word[0]), word[0]), new)
                self._replacements.setdefault(core, _replacement(new, left, right))
                entries.append(_steps(core, left, right))
        self._entry = re.compile(_as_tree(sorted(set(entries))) if entries else "(?!)")

    def apply(self, text: str) -> tuple[str, str, Sequence[Edit]]:
        """The new text, the same folded, and what was changed."""
        folded = fold(text)
        if not (first := self._entry.search(folded)):
            return text, folded, ()
        result, edits, done = "", [], 0
        for found in self._entry.finditer(folded, first.start()):
            new, joins_left, joins_right = self._replacements[found[0]]
            start, end = found.span()
            if joins_left and start > done and text[start - 1] == " ":
                start -= 1
            if joins_right and text[end : end + 1] == " ":
                end += 1
            result += text[done:start]
            edits.append(Edit(len(result), len(result) + len(new), text[max(start, done) : end]))
            result += new
            done = end
        result += text[done:]
        return result, fold(result), edits


def _replacement(new: str, left: bool, right: bool) -> _Replacement:
    """Punctuation that drops its boundary space joins its neighbour: " dot com " gives ".com "."""
    joins_left = left and _is_sign(new[:1])
    joins_right = right and _is_sign(new[-1:])
    new = new.lstrip() if left else new
    return _Replacement(new.rstrip() if right else new, joins_left, joins_right)


def _is_sign(character: str) -> bool:
    return bool(character.strip()) and not character.isalnum()


def _steps(core: str, left: bool, right: bool) -> tuple[str, ...]:
    """The entry as pieces of a regular expression. The left boundary is tested after the first
    character, so that the scan can skip to the characters that begin an entry."""
    first, *rest = map(re.escape, core)
    before = (r"(?<![\w'].)" if core[0].isalnum() else r"(?<!\S.)") if left else ""
    after = (r"(?!\w|'\w)" if core[-1].isalnum() else r"(?!\S)") if right else ""
    return (first, before, *rest, after)


def _as_tree(entries: Iterable[tuple[str, ...]]) -> str:
    """One expression with shared beginnings; a flat one would try hundreds of entries in turn."""
    longer, ending = [], []
    for step, group in groupby(entries, key=lambda steps: steps[0]):
        rests = [steps[1:] for steps in group]
        if any(rests):
            longer.append(step + _as_tree(filter(None, rests)))
        if not all(rests):
            ending.append(step)
    branches = longer + ending
    return branches[0] if len(branches) == 1 else f"(?:{'|'.join(branches)})"

"""Which columns of a table hold questions, answers and themes."""

import re
import tomllib
from collections.abc import Collection
from enum import IntEnum
from functools import cache
from itertools import groupby, zip_longest
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

import data
from core.words import compose, fold
from engines.knowledge.tables import MAX_COLUMNS, Row

_LONGEST_NAME = 80
_MOST_WORDS = 4
# These signs count as unknown words: "Question?" is a question, and "№ вопроса" a number.
_WORD = re.compile(r"[^\W\d_]+|\?|[№#](?!\s*\d)")
_HUMP = re.compile(r"(?<=[a-zа-я])(?=[A-ZА-Я][a-zа-я])")
_REMARK = re.compile(r"\(.*\)", re.DOTALL)
# "Тема вопроса" is a theme, and "Ответ на вопрос" an answer.
_ROLES = ("theme", "answer", "wordings", "question")


class Fit(IntEnum):
    """How surely a name tells a column's role, the surest first."""

    EXACT = 0
    WITH_REMARK = 1
    AMONG_UNKNOWN = 2
    SECOND_CHOICE = 3


class Column(Struct, frozen=True):
    position: int
    role: str
    language: str = ""
    fit: Fit = Fit.EXACT


class Block(Struct, frozen=True):
    """Columns that belong together. A sheet in two languages has two blocks."""

    questions: list[Column]
    answers: list[Column]
    theme: Column | None = None
    start: int = 0
    """No column of questions or answers stands before this one."""


class Layout(Struct, frozen=True):
    header: Row
    blocks: list[Block]
    unpaired: list[Column] = []
    """Answers in a language that has no questions."""
    rivals: list[tuple[Column, Column]] = []
    """A column that is read, and one that is not though its name fits as well."""

    @property
    def question(self) -> int:
        return self.blocks[0].questions[0].position

    @property
    def answer(self) -> int:
        return self.blocks[0].answers[-1].position

    def restated_by(self, row: Row) -> Layout | None:
        """The layout of a header further down, where one table was pasted below another."""
        if row.cell(self.question).endswith("?"):
            return None
        names = [row.cell(column) for column in row.filled()]
        # "Question 5, Answer 5" and "q, a" may well be rows.
        spelled_out = all(len(name) > 1 and not name[-1].isdigit() for name in names)
        if names == [self.header.cell(column) for column in self.header.filled()]:
            return layout_of(row) or self
        layout = layout_of(row) if spelled_out else None
        # So may "Another question, Short reply".
        return None if layout and layout._is_loose() else layout

    def _is_loose(self) -> bool:
        columns = (column for block in self.blocks for column in block.questions + block.answers)
        return any(column.fit is Fit.AMONG_UNKNOWN for column in columns)


def layout_of(header: Row, answer_words: Collection[str] = ()) -> Layout | None:
    """What a row says of the columns below it, if it is a header."""
    columns = [
        column
        for position, name in enumerate(header.cells[:MAX_COLUMNS])
        if (column := _column(position, name.strip(), answer_words))
    ]
    questions = _best(columns, "question") + _best(columns, "wordings")
    answers, themes = _best(columns, "answer"), _best(columns, "theme")
    if not questions or not answers:
        return None
    for language in sorted({each.language for each in questions} - {a.language for a in answers}):
        loose = [each for each in _in(language, columns) if each.fit < Fit.SECOND_CHOICE]
        answers += _best(loose, "answer")
    languages = [answer.language for answer in answers]
    by_language: dict[str, list[Column]] = {}
    for question in questions:
        language = question.language if question.language in languages else languages[0]
        by_language.setdefault(language, []).append(question)
    blocks = [
        Block(
            asked,
            answered,
            theme=next(iter(_in(language, themes) or themes), None),
            start=min(column.position for column in asked + answered),
        )
        for language, members in by_language.items()
        for asked, answered in _pairs(members, _in(language, answers))
    ]
    unpaired = [answer for answer in answers if answer.language not in by_language]
    read = questions + answers
    rivals = [
        (column, other)
        for column in read
        for other in _in(column.language, columns)
        if column.fit and (other.role, other.fit) == (column.role, column.fit) and other not in read
    ]
    return Layout(header, blocks, unpaired, rivals)


def _in(language: str, columns: list[Column]) -> list[Column]:
    return [column for column in columns if column.language == language]


def _best(columns: list[Column], role: str) -> list[Column]:
    found = [column for column in columns if column.role == role]
    fit = min((column.fit for column in found), default=Fit.EXACT)
    best = [column for column in found if column.fit is fit]
    return best if fit is Fit.EXACT else [c for c in best if c is _in(c.language, best)[0]]


def _pairs(
    questions: list[Column], answers: list[Column]
) -> list[tuple[list[Column], list[Column]]]:
    """Columns that take turns (question, answer, question, answer) are separate pairs."""
    ordered = sorted(questions + answers, key=lambda column: column.position)
    runs = [list(run) for _, run in groupby(ordered, lambda column: column.role == "answer")]
    if len(runs) % 2:
        return [(questions, answers)]
    first, second = runs[::2], runs[1::2]
    asked, answered = (second, first) if ordered[0].role == "answer" else (first, second)
    return list(zip(asked, answered, strict=True))


def _column(position: int, name: str, answer_words: Collection[str]) -> Column | None:
    if len(name) > _LONGEST_NAME:
        return None
    words = _WORD.findall(fold(_HUMP.sub(" ", compose(name))))
    meanings = [
        ("roles", "answer") if word in answer_words else _vocabulary().get(word) for word in words
    ]
    known = set(filter(None, meanings))
    # Where no language is named, the script still tells "Вопрос, Ответ" from "Question, Answer".
    script = "latin" if name.isascii() else "cyrillic"
    language = min((value for kind, value in known if kind == "languages"), default=script)
    if None not in meanings:
        for kind, fit in (("roles", Fit.EXACT), ("second_choices", Fit.SECOND_CHOICE)):
            for role in _ROLES:
                if (kind, role) in known:
                    return Column(position, role, language, fit)
        return None
    if (bare := _REMARK.sub("", name)) != name:
        column = _column(position, bare, answer_words)
        return column and replace(column, fit=max(column.fit, Fit.WITH_REMARK))
    if not name.endswith((".", "!", "?")) and (role := _role_among_unknown(words)):
        return Column(position, role, language, Fit.AMONG_UNKNOWN)
    return None


def _role_among_unknown(words: list[str]) -> str:
    """The role of the phrase's main word: in English the last, in Russian the nominative."""
    listed = _loose_words()
    if len(words) > _MOST_WORDS or listed["details"].intersection(words):
        return ""
    if len(words) > 1 and words[0] in listed["texts"]:
        _, role = _vocabulary().get(words[1], ("", ""))
        return role if role in ("question", "answer") else ""
    words = [word for word in words if _vocabulary().get(word, ("", ""))[0] != "languages"]
    for word, following in zip_longest(words, words[1:]):
        if not following or following in listed["links"] or not word.isascii():
            for role in ("question", "answer"):
                if word in listed[role]:
                    return role
    return ""


def _sections() -> dict[str, Any]:
    return tomllib.loads((data.ROOT / "sheet_columns.toml").read_text("utf-8"))


@cache
def _loose_words() -> dict[str, set[str]]:
    return {kind: set(listed.split()) for kind, listed in _sections()["among_unknown"].items()}


@cache
def _vocabulary() -> dict[str, tuple[str, str]]:
    """Each word of a header, with its section of the list and its meaning there."""
    sections = _sections()
    del sections["among_unknown"]
    filler = dict.fromkeys(sections.pop("filler").split(), ("filler", ""))
    return filler | {
        word: (kind, meaning)
        for kind, section in sections.items()
        for meaning, listed in section.items()
        for word in listed.split()
    }

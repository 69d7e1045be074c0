"""Which columns of a table hold questions, answers and themes."""

import re
import tomllib
from collections.abc import Collection
from functools import cache
from itertools import groupby

from msgspec import Struct

import data
from core.words import compose, fold
from engines.knowledge.tables import MAX_COLUMNS, Row

_LONGEST_NAME = 80
# These signs count as unknown words: "Question?" is a question, and "№ вопроса" a number.
_WORD = re.compile(r"[^\W\d_]+|\?|[№#](?!\s*\d)")
_HUMP = re.compile(r"(?<=[a-zа-я])(?=[A-ZА-Я][a-zа-я])")
_REMARK = re.compile(r"\(.*\)", re.DOTALL)
# "Тема вопроса" is a theme, and "Ответ на вопрос" an answer.
_ROLES = ("theme", "answer", "wordings", "question")


class Column(Struct, frozen=True):
    position: int
    role: str
    language: str = ""
    second_choice: bool = False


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

    @property
    def question(self) -> int:
        return self.blocks[0].questions[0].position

    @property
    def answer(self) -> int:
        return self.blocks[0].answers[-1].position

    def restated_by(self, row: Row) -> "Layout | None":
        """The layout of a header further down, where one table was pasted below another."""
        if row.cell(self.question).endswith("?"):
            return None
        names = [row.cell(column) for column in row.filled()]
        # "Question 5, Answer 5" and "q, a" may well be rows.
        spelled_out = all(len(name) > 1 and not name[-1].isdigit() for name in names)
        if names == [self.header.cell(column) for column in self.header.filled()]:
            return layout_of(row) or self
        return layout_of(row) if spelled_out else None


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
    return Layout(header, blocks, unpaired)


def _in(language: str, columns: list[Column]) -> list[Column]:
    return [column for column in columns if column.language == language]


def _best(columns: list[Column], role: str) -> list[Column]:
    found = [column for column in columns if column.role == role]
    return [column for column in found if not column.second_choice] or found[:1]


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
    meanings = [
        ("roles", "answer") if word in answer_words else _vocabulary().get(word)
        for word in _WORD.findall(fold(_HUMP.sub(" ", compose(name))))
    ]
    known = set(filter(None, meanings))
    if None in meanings:
        bare = _REMARK.sub("", name)
        column = _column(position, bare, answer_words) if bare != name else None
        return column and Column(position, column.role, column.language, second_choice=True)
    # Where no language is named, the script still tells "Вопрос, Ответ" from "Question, Answer".
    script = "latin" if name.isascii() else "cyrillic"
    language = min((value for kind, value in known if kind == "languages"), default=script)
    for kind in ("roles", "second_choices"):
        for role in _ROLES:
            if (kind, role) in known:
                return Column(position, role, language, kind == "second_choices")
    return None


@cache
def _vocabulary() -> dict[str, tuple[str, str]]:
    """Each word of a header, with its section of the list and its meaning there."""
    sections = tomllib.loads((data.ROOT / "sheet_columns.toml").read_text("utf-8"))
    filler = dict.fromkeys(sections.pop("filler").split(), ("filler", ""))
    return filler | {
        word: (kind, meaning)
        for kind, section in sections.items()
        for meaning, listed in section.items()
        for word in listed.split()
    }

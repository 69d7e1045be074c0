"""Test questions from a sheet: each row has a question, and what it is expected to lead to."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from rapidfuzz.process import extractOne

from core.errors import SetupError
from core.words import words
from engines.evaluation.trials import Trial
from engines.knowledge.columns import layout_of
from engines.knowledge.delimited import read_delimited
from engines.knowledge.entries import Entry, read_entries
from engines.knowledge.model import Category, Document, Knowledge, Problem
from engines.knowledge.syntax import without_markup
from engines.knowledge.tables import Table, TableError
from engines.knowledge.workbooks import is_workbook, read_workbook

_EXPECTED = (
    *("expected", "expect", "expectation", "label", "intent", "target"),
    *("ожидаемый", "ожидаемое", "ожидание", "ожидается", "эталон", "метка"),
)
_NO_ANSWER = frozenset({"", "oos", "none", "no answer", "unknown", "нет ответа", "не отвечать"})
_VARIANT_END = re.compile(r"</li>", re.IGNORECASE)
_HEADER_ROWS = 100
_CLOSE = 90


class _Names:
    """The categories that a cell may stand for: by a stored question, an answer or a source."""

    def __init__(self, categories: Sequence[Category]) -> None:
        self._named: dict[str, list[Category]] = {}
        self._questions = [one for each in categories if not each.shipped for one in each.patterns]
        for category in categories:
            variants = map(without_markup, _VARIANT_END.split(category.template))
            answers = (*(category.answers or variants), category.answer_text)
            for key in {*map(_key, (*category.patterns, *answers, category.source))} - {""}:
                self._named.setdefault(key, []).append(category)

    def categories(self, cell: str) -> tuple[Category, ...]:
        found = self._named.get(_key(cell), ())
        return tuple(each for each in found if not each.shipped) or tuple(found)

    def complaint(self, cell: str) -> str:
        close = extractOne(cell, self._questions, processor=_key, score_cutoff=_CLOSE)
        shown = " ".join(cell.split())[:80]
        return f'"{shown}" is no stored question or answer, so the row is left out' + (
            f'; did you mean "{close[0]}"?' if close else ""
        )


def read_trials(
    document: Document, categories: Sequence[Category]
) -> tuple[list[Trial], list[Problem]]:
    names, notes = _Names(categories), Knowledge()
    trials: list[Trial] = []
    for row in _rows(document, names, notes):
        expected = tuple(category for cell in row.answers for category in names.categories(cell))
        unknown = [cell for cell in row.answers if not names.categories(cell) and _expects(cell)]
        if not row.questions:
            notes.error(row.file, row.line, "an expectation without a question")
        elif unknown:
            notes.error(row.file, row.line, names.complaint(unknown[0]))
        else:
            trials += (Trial(question, expected) for question in row.questions)
    if not trials:
        causes = "; ".join(map(str, notes.problems[:3])) or "there are no rows below the header"
        raise SetupError(f"{document.name} holds no test question that can be used: {causes}")
    return trials, notes.problems


def _rows(document: Document, names: _Names, notes: Knowledge) -> Iterator[Entry]:
    header = partial(layout_of, answer_words=_EXPECTED)
    try:
        workbook = is_workbook(document.content)
        tables = read_workbook(document, notes) if workbook else [read_delimited(document, header)]
    except TableError as error:
        raise SetupError(f"{document.name}: {error}") from None
    if any(header(row) for table in tables for row in table.rows[:_HEADER_ROWS]):
        notes.problems.clear()
        yield from read_entries(document, notes, _EXPECTED)
    else:
        for table in tables:
            yield from _by_content(table, names, notes)


def _by_content(table: Table, names: _Names, notes: Knowledge) -> Iterator[Entry]:
    """With no header that is known, the expectations are the column that names categories."""
    columns = sorted({column for row in table.rows for column in row.filled()})
    naming = {c: sum(bool(names.categories(row.cell(c))) for row in table.rows) for c in columns}
    if len(columns) < 2 or not any(naming.values()):
        notes.error(
            table.file,
            0,
            "two columns are needed: test questions, and the stored question or answer "
            'that each should lead to; name them "Question" and "Expected"',
        )
        return
    # Test questions may be stored ones too, and then they are taken to stand on the left.
    expected = max(column for column in columns if naming[column] * 2 > max(naming.values()))
    asked = max((column for column in columns if column != expected), key=partial(_variety, table))
    rows = table.rows
    first = next(row for row in rows if row.cell(expected))
    if _expects(first.cell(expected)) and not names.categories(first.cell(expected)):
        text = f'taken for the header, as "{first.cell(expected)}" is no stored question or answer'
        notes.warn(table.file, first.line, text)
        rows = rows[rows.index(first) + 1 :]
    for row in rows:
        question, answer = row.cell(asked), row.cell(expected)
        if question or answer:
            yield Entry(table.file, row.line, (question,) * bool(question), (answer,), "")


def _variety(table: Table, column: int) -> int:
    """Questions differ from row to row, as notes do not, and are more than a number."""
    return sum(not cell.rstrip(".").isdigit() for cell in {row.cell(column) for row in table.rows})


def _expects(cell: str) -> bool:
    return " ".join(words(cell)) not in _NO_ANSWER


def _key(text: str) -> str:
    return " ".join(words(text)) or text.strip()

"""The rows of an FAQ sheet, each as its questions, answers and theme."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from functools import partial

from msgspec import Struct

from engines.knowledge.columns import Block, Column, find_blocks
from engines.knowledge.delimited import read_delimited
from engines.knowledge.model import Document, Knowledge
from engines.knowledge.tables import Row, Table, TableError
from engines.knowledge.workbooks import is_workbook, read_workbook

MAX_BYTES = 50 * 2**20
_HEADER_ROWS = 100
_NAME_THEM = 'name the columns "Question" and "Answer", or "Вопрос" and "Ответ"'
_LIST_SEPARATOR = re.compile(r"[\n;|]")


class Entry(Struct, frozen=True, gc=False):
    """A row. It has a question or an answer, and may lack the other."""

    file: str
    line: int
    questions: tuple[str, ...]
    answers: tuple[str, ...]
    theme: str


class _Layout(Struct, frozen=True):
    header: Row
    blocks: list[Block]


def read_entries(
    document: Document, knowledge: Knowledge, answer_words: Collection[str] = ()
) -> Iterator[Entry]:
    """Only problems go into `knowledge`. `answer_words` are more names for the answer column."""
    try:
        tables = _tables(document, knowledge, answer_words)
    except TableError as error:
        knowledge.error(document.name, 0, str(error))
        return
    layouts = [_named(table, answer_words) or _guessed(table, knowledge) for table in tables]
    for table, layout in zip(tables, layouts, strict=True):
        if layout:
            yield from _entries(table, layout, knowledge, answer_words)
        elif not any(layouts):
            knowledge.error(table.file, table.rows[0].line, _no_header(table))
        elif sum(len(_filled(row)) > 1 for row in table.rows) > 1:
            knowledge.warn(table.file, table.rows[0].line, _no_header(table))


def _tables(document: Document, knowledge: Knowledge, answer_words: Collection[str]) -> list[Table]:
    if len(document.content) > MAX_BYTES:
        raise TableError(f"larger than {MAX_BYTES >> 20} MB; split the file")
    if is_workbook(document.content):
        tables = read_workbook(document, knowledge)
    else:
        tables = [read_delimited(document, partial(find_blocks, answer_words=answer_words))]
    if not any(table.rows for table in tables):
        raise TableError("there are no rows to read")
    return [table for table in tables if table.rows]


def _filled(row: Row) -> list[int]:
    return [position for position, cell in enumerate(row.cells) if cell.strip()]


def _named(table: Table, answer_words: Collection[str]) -> _Layout | None:
    for row in table.rows[:_HEADER_ROWS]:
        if blocks := find_blocks(row, answer_words):
            return _Layout(row, blocks)
    return None


def _guessed(table: Table, knowledge: Knowledge) -> _Layout | None:
    """Two columns need no header when question marks show which is which."""
    sample = [row for row in table.rows[:_HEADER_ROWS] if len(_filled(row)) > 1]
    shapes = Counter(tuple(_filled(row)) for row in sample)
    if not shapes or len(pair := shapes.most_common(1)[0][0]) != 2:
        return None
    marks = {column: sum(row.cell(column).endswith("?") for row in sample) for column in pair}
    question, answer = sorted(pair, key=lambda column: -marks[column])
    if marks[question] * 2 < len(sample) or marks[question] == marks[answer]:
        return None
    knowledge.warn(
        table.file,
        sample[0].line,
        f"no header row, so column {question + 1} is read as questions "
        f"and column {answer + 1} as answers; {_NAME_THEM}",
    )
    header = Row(sample[0].line - 1, [""] * (max(pair) + 1))
    return _Layout(header, [Block([Column(question, "question")], [Column(answer, "answer")])])


def _no_header(table: Table) -> str:
    widest = max(table.rows[:_HEADER_ROWS], key=lambda row: len(_filled(row)))
    if len(_filled(widest)) == 1:
        hint = ", parted by a comma, a semicolon, a tab or |" if table.delimiter else ""
        return f"only one column was found; questions and answers need a column each{hint}"
    return f"no header row was found; {_NAME_THEM}"


def _entries(
    table: Table, layout: _Layout, knowledge: Knowledge, answer_words: Collection[str]
) -> Iterator[Entry]:
    for row in table.rows:
        if row.line <= layout.header.line:
            continue
        for block in layout.blocks:
            questions = tuple(text for column in block.questions for text in _wordings(row, column))
            answers = tuple(filter(None, (row.cell(column.position) for column in block.answers)))
            theme = row.cell(block.theme.position) if block.theme else ""
            if questions or answers:
                yield Entry(table.file, row.line, questions, answers, " ".join(theme.split()))


def _wordings(row: Row, column: Column) -> list[str]:
    """A question may be wrapped over several lines; lines that each ask something are a list."""
    cell = row.cell(column.position)
    parts = _LIST_SEPARATOR.split(cell) if column.role == "wordings" else cell.split("\n")
    lines = [" ".join(part.split()) for part in parts if part.strip()]
    if column.role == "wordings" or all(line.endswith("?") for line in lines):
        return lines
    return [" ".join(lines)]

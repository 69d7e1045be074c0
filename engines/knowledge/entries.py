"""The rows of an FAQ sheet, each as its questions, answers and theme."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from functools import partial

from msgspec import Struct

from core.words import fold
from engines.knowledge.columns import Block, Column, Layout, layout_of
from engines.knowledge.delimited import read_delimited
from engines.knowledge.model import Document, Knowledge
from engines.knowledge.tables import MAX_BYTES, Row, Table, TableError
from engines.knowledge.workbooks import is_workbook, read_workbook

_HEADER_ROWS = 100
_NAME_THEM = 'name the columns "Question" and "Answer", or "Вопрос" and "Ответ"'
_LIST_SEPARATOR = re.compile(r"[\n;|]")
_GROUP_BEFORE = re.compile(r"(?<![\d.:/-])\d{1,3}$")
_GROUP_AFTER = re.compile(r"\d{3}(?!\d)|\d\d? ?[^\d .:/-]")
# A program that saves in a narrow encoding writes "?" for what it lacks, such as ₽.
_LOST = re.compile(r"\?\? \?\?|\d \?")
_SCHEME = re.compile(r"^\w+:/*|/$")


class Entry(Struct, frozen=True, gc=False):
    """A row. It has a question or an answer, and may lack the other."""

    file: str
    line: int
    questions: tuple[str, ...]
    answers: tuple[str, ...]
    theme: str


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
            _report_unread(table, layout, knowledge)
            yield from _entries(table, layout, knowledge)
        elif not any(layouts):
            knowledge.error(table.file, table.rows[0].line, _no_header(table))
        elif sum(len(row.filled()) > 1 for row in table.rows) > 1:
            knowledge.warn(table.file, table.rows[0].line, _no_header(table))


def _tables(document: Document, knowledge: Knowledge, answer_words: Collection[str]) -> list[Table]:
    if len(document.content) > MAX_BYTES:
        raise TableError(f"larger than {MAX_BYTES >> 20} MB; split the file")
    if is_workbook(document.content):
        tables = read_workbook(document, knowledge)
    else:
        tables = [read_delimited(document, partial(layout_of, answer_words=answer_words))]
    if not any(table.rows for table in tables):
        raise TableError("there are no rows to read")
    return tables


def _named(table: Table, answer_words: Collection[str]) -> Layout | None:
    return next(filter(None, (layout_of(r, answer_words) for r in table.rows[:_HEADER_ROWS])), None)


def _guessed(table: Table, knowledge: Knowledge) -> Layout | None:
    """Two columns need no header when question marks show which is which."""
    sample = [row for row in table.rows[:_HEADER_ROWS] if len(row.filled()) > 1]
    shapes = Counter(tuple(row.filled()) for row in sample)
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
    return Layout(header, [Block([Column(question, "question")], [Column(answer, "answer")])])


def _no_header(table: Table) -> str:
    if all(len(row.filled()) == 1 for row in table.rows[:_HEADER_ROWS]):
        hint = ", parted by a comma, a semicolon, a tab or |" if table.delimiter else ""
        return f"only one column was found; questions and answers need a column each{hint}"
    return f"no header row was found; {_NAME_THEM}"


def _report_unread(table: Table, layout: Layout, knowledge: Knowledge) -> None:
    """Point out what looks like knowledge and will not be read."""
    header = layout.header
    for column in layout.unpaired:
        name = header.cell(column.position)
        knowledge.warn(table.file, header.line, f'"{name}" has no question column and is not read')
    for column, rival in layout.rivals:
        name, other = header.cell(column.position), header.cell(rival.position)
        text = f'"{name}" is read and "{other}" is not; name the right one "{column.role.title()}"'
        knowledge.warn(table.file, header.line, text)
    for row in table.rows[:_HEADER_ROWS]:
        complete = row.cell(layout.question).endswith("?") and row.cell(layout.answer)
        if complete and row.line < header.line:
            knowledge.warn(table.file, row.line, "a row above the header is not read")
    beside = layout.answer + 1
    # In a text file, cells past the header's end are left to `_mended`.
    if not header.cell(beside) and (beside < len(header.cells) or not table.delimiter):
        lines = (row.line for row in table.rows if row.line > header.line and row.cell(beside))
        if line := next(lines, 0):
            knowledge.warn(table.file, line, f"column {beside + 1} has no header and is not read")


def _entries(table: Table, layout: Layout, knowledge: Knowledge) -> Iterator[Entry]:
    section = ""
    spellings: dict[str, str] = {}
    usual_width = Counter(len(row.cells) for row in table.rows).most_common(1)[0][0]
    numbers_beside = _has_numbers_beside(table, layout)
    for row in table.rows:
        if row.line <= layout.header.line:
            continue
        if restated := layout.restated_by(row):
            layout = restated
            continue
        covered = table.banners.get(row.line, range(0))
        if layout.question in covered and layout.answer in covered:
            section = row.cell(covered[0])
            continue
        if table.delimiter and _overflows(row, layout, usual_width):
            fault = f'more cells than the header has: quote a text with "{table.delimiter}" in it'
            if not (mended := _mended(row, layout, table.delimiter)):
                knowledge.error(table.file, row.line, fault)
                continue
            knowledge.warn(table.file, row.line, f"{fault}; the answer is read to the row's end")
            row = mended
        elif table.delimiter in (",", ";") and _runs_on(row, layout, table, numbers_beside):
            fault = f'a text seems cut at "{table.delimiter}": put it in quotes'
            knowledge.warn(table.file, row.line, fault)
        for block in layout.blocks:
            if block.start >= len(row.cells):
                continue
            questions = tuple(text for column in block.questions for text in _wordings(row, column))
            answers = tuple(filter(None, (_answer(table, row, column) for column in block.answers)))
            theme = " ".join((row.cell(block.theme.position) if block.theme else section).split())
            theme = spellings.setdefault(fold(theme), theme)
            if damage := _damage(questions, answers, table.delimiter):
                knowledge.warn(table.file, row.line, damage)
            if questions or answers:
                yield Entry(table.file, row.line, questions, answers, theme)


def _overflows(row: Row, layout: Layout, usual_width: int) -> bool:
    """Whether an unquoted delimiter has pushed a row's cells to the right."""
    width = len(layout.header.cells)
    if "".join(row.cells[width:]).strip():
        return True
    # Some programs end every row with a delimiter, so empty cells count only in an odd row.
    return len(row.cells) > max(width, usual_width) and bool(row.cell(layout.answer + 1))


def _has_numbers_beside(table: Table, layout: Layout) -> bool:
    """Whether the column after the answers holds numbers of its own."""
    column = layout.answer
    return any(
        row.cell(column + 1)[:1].isdigit() and not row.cell(column)[-1:].isdigit()
        for row in table.rows
    )


def _runs_on(row: Row, layout: Layout, table: Table, numbers_beside: bool) -> bool:
    """Whether an unquoted delimiter has pushed the rest of a text into a column left empty."""
    column = layout.answer
    answer, rest = [*row.cells[column : column + 2], "", ""][:2]
    # A cell with the delimiter in it was quoted.
    if not rest.strip() or table.delimiter in answer + rest:
        return False
    if answer.startswith(" "):
        spaced = "".join(layout.header.cells[column : column + 1]).startswith(" ")
        return not spaced and answer[1:2].islower() and not row.cell(layout.question).endswith("?")
    if rest.startswith(" "):
        spaced = "".join(layout.header.cells[column + 1 : column + 2]).startswith(" ")
        return not spaced and (rest[1:2].islower() or not answer.endswith((".", "!", "?")))
    in_number = _GROUP_BEFORE.search(answer) and _GROUP_AFTER.match(rest)
    return table.delimiter == "," and bool(in_number) and not numbers_beside


def _damage(questions: tuple[str, ...], answers: tuple[str, ...], delimiter: str) -> str:
    """What seems to have gone wrong with a row's text when the file was typed or saved."""
    answer = " ".join(answers)
    if "\ufffd" in "".join((answer, *questions)) or ("?" in answer and _LOST.search(answer)):
        return 'characters seem lost ("\ufffd" or "?" is in their place); retype and save in UTF-8'
    below = answer.partition("\n")[2]
    if delimiter and below and re.search(rf"\?{re.escape(delimiter)}\S", below):
        return "the answer seems to hold the rows below it: look for a quote that is not closed"
    return ""


def _mended(row: Row, layout: Layout, delimiter: str) -> Row | None:
    """Where the row ends with question and answer, a question mark shows where they part."""
    start, last = layout.question, row.filled()[-1]
    ends = [column for column in range(start, last) if row.cell(column).endswith("?")]
    if layout.answer != start + 1 or "".join(layout.header.cells[start + 2 :]).strip() or not ends:
        return None
    question, answer = row.cells[start : ends[0] + 1], row.cells[ends[0] + 1 : last + 1]
    return Row(row.line, [*row.cells[:start], delimiter.join(question), delimiter.join(answer)])


def _wordings(row: Row, column: Column) -> list[str]:
    """A question may be wrapped over several lines; lines that each ask something are a list."""
    if not (cell := row.cell(column.position)):
        return []
    parts = _LIST_SEPARATOR.split(cell) if column.role == "wordings" else cell.split("\n")
    lines = [" ".join(part.split()) for part in parts if part.strip()]
    if column.role == "wordings" or all(line.endswith("?") for line in lines):
        return lines
    return [" ".join(lines)]


def _answer(table: Table, row: Row, column: Column) -> str:
    """The cell's text, and below it each hyperlink that the text does not spell out."""
    text = row.cell(column.position)
    addresses = table.links.get((row.line, column.position), ())
    hidden = dict.fromkeys(link for link in addresses if _SCHEME.sub("", link) not in text)
    return "\n".join((text, *hidden)).strip()

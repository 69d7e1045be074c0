"""CSV and TSV, as programs write them and as people type them.

The `csv` module will not do for reading: it drops the quotes of `"Acme" is open`, and after a
quote that is never closed it takes the rest of the file for one cell.
"""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from core.files import decode, misreading
from engines.knowledge.model import Document
from engines.knowledge.tables import Budget, Row, Table, TableError

_DELIMITERS = "\t;|,"
_SAMPLE_ROWS = 200
_SAMPLE_CHARACTERS = 200_000
_DECLARATION = re.compile(r'"?sep=([^\w\n"])"?[,;\t]*\n', re.IGNORECASE)
_OTHER_FORMAT = re.compile(r"\s*(<\?xml|<!doctype|<html|<table|%PDF|\{\\rtf)", re.IGNORECASE)
# A spreadsheet runs a cell that starts like this, unless an apostrophe stands before it.
_FORMULA = re.compile(r"'*\s*[=+\-@]")


def read_delimited(document: Document, is_header: Callable[[Row], object]) -> Table:
    text = decode(document.content).replace("\r\n", "\n").replace("\r", "\n").rstrip("\0\x1a")
    if "\0" in text or _OTHER_FORMAT.match(text):
        cause = "it holds zero bytes" if "\0" in text else "it starts like HTML, XML, PDF or RTF"
        raise TableError(f"neither CSV nor a workbook: {cause}; save it as XLSX or as CSV in UTF-8")
    if complaint := misreading(document.content, text):
        raise TableError(complaint)
    if declared := _DECLARATION.match(text):
        delimiter, text = declared[1], text[declared.end() :]
    else:
        sample = text[:_SAMPLE_CHARACTERS]
        delimiter = max(_DELIMITERS, key=lambda sign: _fit(sample, sign, is_header))
    return Table(document.name, list(_rows(text, delimiter)), delimiter)


def write_csv(rows: Iterable[Sequence[str]]) -> bytes:
    """A file that reads back to the same cells, and in which a spreadsheet runs no formula."""
    output = io.StringIO()
    csv.writer(output, quoting=csv.QUOTE_ALL).writerows(
        [f"'{cell}" if _FORMULA.match(cell) else cell for cell in row] for row in rows
    )
    return output.getvalue().encode("utf-8-sig")


def _fit(sample: str, delimiter: str, is_header: Callable[[Row], object]) -> tuple[bool, int]:
    """Whether this delimiter reveals a header, and how many rows it gives the same width."""
    rows = list(islice(_rows(sample, delimiter), _SAMPLE_ROWS))
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return any(map(is_header, rows)), max(widths.values(), default=0)


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    sign = re.escape(delimiter)
    quoted_or_plain = re.compile(
        rf'(?: *+"(?P<quoted>(?:[^"]++|"")*+)" *+|(?P<plain>[^{sign}\n]*+))(?P<end>{sign}|\n|\Z)'
    )
    empty_rows = re.compile(rf"[{sign}\n]*\n")
    cells: list[str] = []
    position, line, budget = 0, 1, Budget()
    while field := quoted_or_plain.match(text, position):
        # Excel may save a million empty rows below the data.
        if not cells and (gap := empty_rows.match(text, position)):
            position, line = gap.end(), line + gap[0].count("\n")
            continue
        cell = field["plain"] if field["plain"] is not None else field["quoted"].replace('""', '"')
        cells.append(cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell)
        position = field.end()
        budget.spend(cells=1)
        if field["end"] == delimiter:
            continue
        if "".join(cells).strip():
            budget.spend(rows=1)
            yield Row(line, cells)
        if not field["end"]:
            return
        cells, line = [], line + 1

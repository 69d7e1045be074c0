"""A table of texts, whichever kind of file held it."""

from msgspec import Struct

MAX_ROWS = 500_000
MAX_COLUMNS = 256
MAX_CELLS = 5_000_000


class TableError(Exception):
    """A table cannot be read; the text tells the operator why."""


class Row(Struct, frozen=True, gc=False):
    line: int
    """The number that a spreadsheet shows beside it."""
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column].strip() if column < len(self.cells) else ""


class Table(Struct, frozen=True):
    file: str
    rows: list[Row]
    """Only those with something in them."""
    delimiter: str = ""
    """Empty for a worksheet."""
    banners: dict[int, range] = {}
    """The rows that have a cell merged sideways, and the columns that it covers."""


def check_size(rows: int, cells: int) -> None:
    if rows > MAX_ROWS or cells > MAX_CELLS:
        raise TableError(f"more than {MAX_ROWS:,} rows or {MAX_CELLS:,} cells; split the file")

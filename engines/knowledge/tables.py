"""A table of texts, whichever kind of file held it."""

from msgspec import Struct

MAX_BYTES = 100 * 2**20
MAX_ROWS = 500_000
MAX_CELLS = 5_000_000
MAX_COLUMNS = 256
"""Columns past this one are not looked at."""


class TableError(Exception):
    """A table cannot be read; the text tells the operator why."""


class Row(Struct, frozen=True, gc=False):
    line: int
    """The number that a spreadsheet shows beside it."""
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column].strip() if column < len(self.cells) else ""

    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell.strip()]


class Table(Struct, frozen=True):
    file: str
    rows: list[Row]
    """Only those with something in them."""
    delimiter: str = ""
    """Empty for a worksheet."""
    banners: dict[int, range] = {}
    """The rows that have a cell merged sideways, and the columns that it covers."""
    links: dict[tuple[int, int], list[str]] = {}
    """Hyperlinks, by line and column."""


class Budget(Struct):
    """What one file may still grow into. Repeats and merges can make a small file a huge table."""

    rows: int = MAX_ROWS
    cells: int = MAX_CELLS
    characters: int = MAX_BYTES

    def spend(self, rows: int = 0, cells: int = 0, characters: int = 0) -> None:
        self.rows -= rows
        self.cells -= cells
        self.characters -= characters
        if self.rows < 0 or self.cells < 0 or self.characters < 0:
            raise TableError(
                f"more than {MAX_ROWS:,} rows, {MAX_CELLS:,} cells "
                f"or {MAX_BYTES >> 20} MB of text; split the file"
            )

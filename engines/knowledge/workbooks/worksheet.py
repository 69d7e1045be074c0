"""A worksheet while it is being read: sparse, so that a far-off cell costs nothing."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from msgspec import Struct

from core.language import language_of
from engines.knowledge.tables import MAX_COLUMNS, Budget, Row, Table

LINK_FORMULA = re.compile(
    r'(?:of:=)?\s*HYPERLINK\(\s*"([^"]+)"\s*(?:\)|[,;]\s*(?:"([^"]*)"\s*\))?)', re.IGNORECASE
)
"""Its groups are the address and, if it is plain text, the label."""
# A link to a file or to another cell is of no use in a chat.
_ADDRESS = re.compile(r"(https?|ftp|mailto|tel|tg):", re.IGNORECASE)


class Area(Struct, frozen=True):
    lines: range
    columns: range


class Worksheet(Struct):
    budget: Budget
    name: str = ""
    hidden: bool = False
    language: str = "en"
    """Russian once a cell is: the best guess at the author's locale."""
    rows: dict[int, list[str]] = {}
    merges: list[Area] = []
    links: list[tuple[Area, str]] = []

    def put(self, line: int, column: int, text: str) -> None:
        if column >= MAX_COLUMNS or not text.strip():
            return
        cells = self.rows.setdefault(line, [])
        missing = max(column + 1 - len(cells), 0)
        self.budget.spend(rows=not cells, cells=max(missing, 1), characters=len(text))
        if self.language != "ru" and not text.isascii() and language_of(text) == "ru":
            self.language = "ru"
        cells += [""] * missing
        cells[column] = text.replace("\r\n", "\n").replace("\r", "\n")

    def table(self, file: str) -> Table:
        """A cell that is merged downwards is repeated in each of its rows."""
        lines = sorted(self.rows)
        table = Table(file, [Row(line, self.rows[line]) for line in lines])
        for area, address in self.links:
            if _ADDRESS.match(address):
                for line in self._within(area, lines):
                    self.budget.spend(characters=len(address))
                    table.links.setdefault((line, area.columns.start), []).append(address)
        for area in self.merges:
            top, column = area.lines.start, area.columns.start
            text = "".join(self.rows.get(top, [])[column : column + 1])
            if text and len(area.columns) > 1:
                table.banners[top] = area.columns
            for line in self._within(area, lines):
                self.put(line, column, text)
                if addresses := table.links.get((top, column)):
                    self.budget.spend(characters=sum(map(len, addresses)))
                    table.links[line, column] = addresses
        return table

    def _within(self, area: Area, lines: list[int]) -> Iterator[int]:
        first, last = bisect_left(lines, area.lines.start), bisect_left(lines, area.lines.stop)
        self.budget.spend(cells=max(last - first, 1))
        return iter(lines[first:last])

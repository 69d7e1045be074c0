"""XLSX and XLSM: Office Open XML."""

import posixpath
import re
from collections.abc import Iterator
from functools import cache

from msgspec import Struct

from engines.knowledge.tables import Budget
from engines.knowledge.workbooks import numbers
from engines.knowledge.workbooks.archive import Archive, Element, name_of
from engines.knowledge.workbooks.worksheet import LINK_FORMULA, Area, Worksheet

_REFERENCE = re.compile(r"([A-Z]{1,3})\$?(\d+)")
_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")
_LAST_ROW = 2**20
_AREA_COST = 10
"""A merge or a link takes as much memory as this many cells."""
_TRUE = ("1", "true")


class _Relation(Struct, frozen=True):
    kind: str
    target: str


class _Book(Struct):
    """What all the worksheets of a file refer to."""

    strings: list[str] = []
    formats: dict[int, str] = {}
    counts_from_1904: bool = False


def read_xlsx(archive: Archive, budget: Budget) -> Iterator[Worksheet]:
    path = {part.kind: part.target for part in _relations(archive, "").values()}["officeDocument"]
    parts = _relations(archive, path)
    book = _Book()
    for part in parts.values():
        if part.kind == "styles" and part.target in archive:
            book.formats = _formats(archive, part.target)
        elif part.kind == "sharedStrings" and part.target in archive:
            for _, item in archive.elements(part.target, "si"):
                budget.spend(cells=1)
                book.strings.append(_rich_text(item))
    for name, element in archive.elements(path, "workbookPr", "sheet"):
        if name == "workbookPr":
            book.counts_from_1904 |= element.get("date1904") in _TRUE
        elif (listed := parts.get(_relation_id(element))) and listed.kind == "worksheet":
            hidden = element.get("state", "visible") != "visible"
            sheet = Worksheet(budget, element.get("name", ""), hidden)
            if not hidden:
                _fill(sheet, archive, listed.target, book)
            yield sheet


def _fill(sheet: Worksheet, archive: Archive, path: str, book: _Book) -> None:
    relations = _relations(archive, path)
    line = 0
    for name, element in archive.elements(path, "row", "mergeCell", "hyperlink"):
        sheet.budget.spend(cells=1 if name == "row" else _AREA_COST)
        if name == "row":
            line = int(element.get("r", line + 1))
            if line > _LAST_ROW:
                raise ValueError("no worksheet has such a row")
            if next(element.iter("{*}v", "{*}is", "{*}f"), None) is not None:
                _fill_row(sheet, line, element, book)
        elif name == "mergeCell":
            sheet.merges.append(_area(element.get("ref", "")))
        elif link := relations.get(_relation_id(element)):
            fragment = f"#{location}" if (location := element.get("location")) else ""
            sheet.links.append((_area(element.get("ref", "")), link.target + fragment))


def _fill_row(sheet: Worksheet, line: int, row: Element, book: _Book) -> None:
    column = -1
    for cell in row:
        reference = _REFERENCE.match(cell.get("r", ""))
        column = _column(reference[1]) if reference else column + 1
        text = ""
        for child in cell:
            name = name_of(child)
            if name == "is":
                text = _rich_text(child)
            elif name == "v" and child.text:
                text = _value(child.text, cell, book, sheet.language)
            elif name == "f" and (link := LINK_FORMULA.match(child.text or "")):
                text = link[2] or link[1]
                area = Area(range(line, line + 1), range(column, column + 1))
                sheet.links.append((area, link[1]))
        sheet.put(line, column, text)


def _value(stored: str, cell: Element, book: _Book, language: str) -> str:
    match cell.get("t", "n"):
        case "s":
            return book.strings[int(stored)]
        case "n":
            number_format = book.formats.get(int(cell.get("s", 0)), "")
            return numbers.show(float(stored), number_format, book.counts_from_1904, language)
        case "b":
            return "TRUE" if stored in _TRUE else "FALSE"
        case "d":
            return stored.removesuffix("Z").removesuffix("T00:00:00").replace("T", " ")
        case "e":
            return ""
        case _:
            return _unescaped(stored)


def _rich_text(item: Element) -> str:
    """All the runs of a text, without the hints on how to pronounce them."""
    runs = (run for child in item if name_of(child) != "rPh" for run in child.iter("{*}t"))
    return _unescaped("".join(run.text or "" for run in runs))


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)


def _formats(archive: Archive, path: str) -> dict[int, str]:
    """The number format of each cell style."""
    codes = dict(numbers.BUILT_IN)
    used: list[int] = []
    for name, element in archive.elements(path, "numFmt", "xf", "dxf"):
        parent = name_of(next(element.iterancestors(), element))
        if (parent, name) == ("numFmts", "numFmt"):
            codes[int(element.get("numFmtId", 0))] = element.get("formatCode", "")
        elif parent == "cellXfs":
            used.append(int(element.get("numFmtId", 0)))
    return {style: codes[number] for style, number in enumerate(used) if number in codes}


def _relations(archive: Archive, path: str) -> dict[str, _Relation]:
    folder, name = posixpath.split(path)
    listing = posixpath.join(folder, "_rels", f"{name}.rels")
    relations = {}
    for _, element in archive.elements(listing, "Relationship") if listing in archive else ():
        target = element.get("Target", "")
        if element.get("TargetMode") != "External":
            target = posixpath.normpath(posixpath.join(folder, target))
        kind = posixpath.basename(element.get("Type", ""))
        relations[element.get("Id", "")] = _Relation(kind, target)
    return relations


def _relation_id(element: Element) -> str:
    return next((value for key, value in element.items() if key.endswith("}id")), "")


def _area(reference: str) -> Area:
    corners = _REFERENCE.findall(reference)
    (left, top), (right, bottom) = corners[0], corners[-1]
    return Area(range(int(top), int(bottom) + 1), range(_column(left), _column(right) + 1))


@cache
def _column(letters: str) -> int:
    """A is 0, and AA is 26."""
    return (_column(letters[:-1]) + 1) * 26 + ord(letters[-1]) - ord("A") if letters else -1

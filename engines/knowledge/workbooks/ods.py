"""ODS: OpenDocument, which stores each cell's text as it is shown."""

from collections.abc import Iterator

from engines.knowledge.tables import MAX_COLUMNS, Budget
from engines.knowledge.workbooks.archive import Archive, Element, name_of
from engines.knowledge.workbooks.worksheet import LINK_FORMULA, Area, Worksheet

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_ADDRESS = "{http://www.w3.org/1999/xlink}href"
_VALUES = ("string-value", "date-value", "boolean-value", "value")
_SPACES = {"tab": "\t", "line-break": "\n"}


def read_ods(archive: Archive, budget: Budget) -> Iterator[Worksheet]:
    hidden_styles = set()
    sheet, line = Worksheet(budget), 1
    for name, element in archive.elements("content.xml", "style", "table-row", "table"):
        budget.spend(cells=1)
        if name == "table-row":
            lines = range(line, line + _count(element, "number-rows-repeated"))
            _fill_rows(sheet, lines, element)
            line = lines.stop
        elif name == "table":
            sheet.name = element.get(f"{_TABLE}name", "")
            sheet.hidden = element.get(f"{_TABLE}style-name") in hidden_styles
            yield sheet
            sheet, line = Worksheet(budget), 1
        elif any(child.get(f"{_TABLE}display") == "false" for child in element):
            hidden_styles.add(element.get(f"{_STYLE}name"))


def _fill_rows(sheet: Worksheet, lines: range, row: Element) -> None:
    column = 0
    for cell in row:
        stop = column + _count(cell, "number-columns-repeated")
        columns, column = range(column, min(stop, MAX_COLUMNS)), stop
        text = _cell_text(cell, sheet.budget) if name_of(cell) == "table-cell" else ""
        if not text.strip() or not columns:
            continue
        addresses = [link.get(_ADDRESS, "") for link in cell.iter(f"{_TEXT}a")]
        if formula := LINK_FORMULA.match(cell.get(f"{_TABLE}formula", "")):
            addresses.append(formula[1])
        height, width = _count(cell, "number-rows-spanned"), _count(cell, "number-columns-spanned")
        if height > 1 or width > 1:
            top, left = lines.start, columns.start
            sheet.merges.append(Area(range(top, top + height), range(left, left + width)))
        for position in columns:
            sheet.budget.spend(cells=len(addresses))
            area = Area(lines, range(position, position + 1))
            sheet.links += [(area, address) for address in addresses]
            for line in lines:
                sheet.put(line, position, text)


def _cell_text(cell: Element, budget: Budget) -> str:
    if cell.get(f"{_CALC}value-type") == "error":
        return ""
    if paragraphs := [_text(child, budget) for child in cell.iterchildren(f"{_TEXT}p")]:
        return "\n".join(paragraphs)
    return next(filter(None, (cell.get(_OFFICE + name) for name in _VALUES)), "")


def _text(element: Element, budget: Budget) -> str:
    name = name_of(element)
    if name == "s":
        count = max(int(element.get(f"{_TEXT}c", 1)), 0)
        budget.spend(characters=count)
        return " " * count
    inner = "".join(_text(child, budget) + (child.tail or "") for child in element)
    return _SPACES.get(name, element.text or "") + inner


def _count(element: Element, attribute: str) -> int:
    return min(max(int(element.get(_TABLE + attribute, 1)), 1), 2**31)

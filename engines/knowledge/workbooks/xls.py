"""XLS: the binary format of Excel 97-2003."""

import io
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from engines.knowledge.tables import Budget
from engines.knowledge.workbooks import numbers
from engines.knowledge.workbooks.worksheet import Area, Worksheet

if TYPE_CHECKING:
    from xlrd.book import Book
    from xlrd.sheet import Cell


def read_xls(content: bytes, budget: Budget) -> Iterator[Worksheet]:
    import xlrd

    try:
        book = xlrd.open_workbook(
            file_contents=content, logfile=io.StringIO(), formatting_info=True, ragged_rows=True
        )
    except Exception as error:  # xlrd meets damage with whatever its parsing happens to raise
        raise ValueError("not an XLS workbook") from error
    for source in book.sheets():
        sheet = Worksheet(budget, source.name, hidden=bool(source.visibility))
        for index in range(source.nrows):
            for column, kind in enumerate(source.row_types(index)):
                if kind not in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK, xlrd.XL_CELL_ERROR):
                    sheet.put(
                        index + 1, column, _text(source.cell(index, column), book, sheet.language)
                    )
        for top, bottom, left, right in source.merged_cells:
            sheet.merges.append(Area(range(top + 1, bottom + 1), range(left, right)))
        for link in source.hyperlink_list:
            if link.type == "url":
                sheet.links.append(_link(link))
        yield sheet


def _link(link: Any) -> tuple[Area, str]:
    area = Area(range(link.frowx + 1, link.lrowx + 2), range(link.fcolx, link.lcolx + 1))
    return area, "#".join(filter(None, (link.url_or_path, link.textmark)))


def _text(cell: Cell, book: Book, language: str) -> str:
    if isinstance(cell.value, float):
        key = book.xf_list[cell.xf_index or 0].format_key
        number_format = numbers.BUILT_IN.get(key) or book.format_map[key].format_str or ""
        return numbers.show(cell.value, number_format, bool(book.datemode), language)
    return cell.value if isinstance(cell.value, str) else "TRUE" if cell.value else "FALSE"

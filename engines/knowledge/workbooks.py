"""Excel and OpenDocument workbooks as tables."""

import io

from engines.knowledge.model import Document, Knowledge
from engines.knowledge.tables import Row, Table, TableError


def is_workbook(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_workbook(document: Document, knowledge: Knowledge) -> list[Table]:
    from python_calamine import CalamineError, load_workbook

    try:
        book = load_workbook(io.BytesIO(document.content))
        sheets = [
            book.get_sheet_by_name(name, load_merged_cells=False) for name in book.sheet_names
        ]
    except CalamineError as error:
        raise TableError("the workbook is damaged") from error
    return [
        Table(
            document.name,
            [
                Row(line, [str(cell) for cell in cells])
                for line, cells in enumerate(sheet.to_python(skip_empty_area=False), 1)
            ],
        )
        for sheet in sheets
    ]

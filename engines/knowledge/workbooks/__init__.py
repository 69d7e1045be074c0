"""Excel and OpenDocument workbooks as tables of the texts that their cells show.

python-calamine would read all three formats, but it has no number formats (15% arrives as 0.15)
and fills in the whole grid, so that one far-off cell costs a gigabyte.
"""

import zipfile
import zlib

from lxml import etree

from engines.knowledge.model import Document, Knowledge
from engines.knowledge.tables import Budget, Table, TableError
from engines.knowledge.workbooks.archive import Archive
from engines.knowledge.workbooks.ods import read_ods
from engines.knowledge.workbooks.worksheet import Worksheet
from engines.knowledge.workbooks.xls import read_xls
from engines.knowledge.workbooks.xlsx import read_xlsx

_ZIP, _COMPOUND_FILE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    etree.XMLSyntaxError,
    ArithmeticError,
    EOFError,
    LookupError,
    OSError,
    RuntimeError,
    ValueError,
)


def is_workbook(content: bytes) -> bool:
    """Go by the content: people rename files to make them fit."""
    return content.startswith((_ZIP, _COMPOUND_FILE))


def read_workbook(document: Document, knowledge: Knowledge) -> list[Table]:
    try:
        sheets = _worksheets(document.content)
    except _DAMAGE as error:
        raise TableError(
            "the workbook is damaged, has a password or is of an unknown kind; save it as XLSX"
        ) from error
    shown = [sheet for sheet in sheets if sheet.rows and not sheet.hidden]
    for sheet in sheets:
        if sheet.hidden:
            knowledge.warn(f"{document.name}[{sheet.name}]", 0, "hidden, so it is not read")
    return [
        sheet.table(f"{document.name}[{sheet.name}]" if len(shown) > 1 else document.name)
        for sheet in shown
    ]


def _worksheets(content: bytes) -> list[Worksheet]:
    if content.startswith(_COMPOUND_FILE):
        return list(read_xls(content, Budget()))
    archive = Archive(content)
    return list((read_ods if "content.xml" in archive else read_xlsx)(archive, Budget()))

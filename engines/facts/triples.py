"""A table of three columns: head, relation and tail."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from core.files import decode
from core.words import words
from engines.knowledge.delimited import read_delimited
from engines.knowledge.model import Document, Knowledge, Triple
from engines.knowledge.tables import Row, TableError

MAX_TRIPLES = 3_000_000
MAX_REPORTED = 100

_HEADER_WITHIN = 10
_RELATION_TITLE = re.compile(
    "relation(ship)?|predicate|property|attribute|field"
    "|отношение|связь|предикат|свойство|атрибут|характеристика|параметр"
)
_TAIL_TITLE = re.compile("tail|object|value|target|хвост|объект|значение")
_QUOTED = re.compile(r' *"((?:[^"]|"")*+)" *')
_OPEN_QUOTE = re.compile(r'(?:^|\t)"(?:[^"\t\n]|"")*+[\t\n]', re.MULTILINE)


def read_triples(document: Document, knowledge: Knowledge) -> None:
    """A row with no head goes on with the head above it, as under a merged cell."""
    name, head, before, faults = document.name, "", len(knowledge.triples), 0
    try:
        for row in _below_header(_rows(document)):
            cells = [cell.strip() for cell in row.cells]
            head = cells[0] or head
            if head and len(cells) > 2 and cells[1] and cells[2] and not any(cells[3:]):
                knowledge.triples.append(Triple(head, cells[1], cells[2], name, row.line))
            elif (faults := faults + 1) <= MAX_REPORTED:
                text = "the row is skipped: it should hold a head, a relation and a tail"
                knowledge.error(name, row.line, text)
            if len(knowledge.triples) > MAX_TRIPLES:
                raise TableError(f"there are more than {MAX_TRIPLES:,} triples")
    except TableError as error:
        del knowledge.triples[before:]
        knowledge.error(name, 0, str(error))
        return
    if faults > MAX_REPORTED:
        knowledge.error(name, 0, f"{faults - MAX_REPORTED:,} more rows are skipped")
    if not faults and len(knowledge.triples) == before:
        knowledge.warn(name, 0, "there are no triples in the file")


def _rows(document: Document) -> Iterable[Row]:
    """Plain lines are split directly, since a graph can be far longer than a sheet."""
    text = decode(document.content).replace("\r\n", "\n").replace("\r", "\n")
    if "\t" not in text or "\0" in text or _OPEN_QUOTE.search(text):
        return read_delimited(document, _is_header).rows
    return (
        Row(number, list(map(_unquoted, line.split("\t"))) if '"' in line else line.split("\t"))
        for number, line in enumerate(text.split("\n"), 1)
        if line.strip()
    )


def _unquoted(cell: str) -> str:
    return quoted[1].replace('""', '"') if (quoted := _QUOTED.fullmatch(cell)) else cell


def _is_header(row: Row) -> bool:
    relation, tail = (" ".join(words(row.cell(column))) for column in (1, 2))
    return bool(_RELATION_TITLE.fullmatch(relation) and _TAIL_TITLE.fullmatch(tail))


def _below_header(rows: Iterable[Row]) -> Iterator[Row]:
    """Without the header, where there is one, and the title above it."""
    rest = iter(rows)
    top = list(islice(rest, _HEADER_WITHIN))
    start = next((place + 1 for place, row in enumerate(top) if _is_header(row)), 0)
    above = (row for row in top[: max(start - 1, 0)] if len(row.filled()) > 2)
    return chain(above, top[start:], rest)

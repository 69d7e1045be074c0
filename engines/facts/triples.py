"""A table of three columns: head, relation and tail."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from core.files import decode, misreading
from core.words import words
from engines.knowledge.delimited import read_delimited
from engines.knowledge.model import Document, Knowledge, Triple
from engines.knowledge.tables import Row, TableError

MAX_TRIPLES = 3_000_000
MAX_REPORTED = 100

_HEADER_WITHIN = 10
_RELATION_TITLE = re.compile(
    "(r|rel|relation(ship)?s?|predicates?|propert(y|ies)|attributes?|fields?|keys?|parameters?)"
    "([ _](type|name))?|отношени[ея]|связ[ьи]|предикат|свойств[оа]|атрибуты?|характеристик[аи]"
    "|параметры?"
)
_TAIL_TITLE = re.compile(
    "t|(tail|object|value|target)s?([ _]entity)?|entity[ _]?2|хвост|объект|значени[ея]"
)
_ASIDE_TITLE = re.compile("|id|no|n|п п|номер|notes?|comments?|примечани[ея]|комментари[йи]")
_NUMBER = re.compile(r"\W*\d")
_QUOTED = re.compile(r' *"((?:[^"]|"")*+)" *')
_TWO_TABS = re.compile(r"\t[^\t\n]*+\t")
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
                knowledge.error(name, row.line, f"{text}, with a tab between them")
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
    if not _TWO_TABS.search(text) or "\0" in text or _OPEN_QUOTE.search(text):
        return read_delimited(document, _columns).rows
    if complaint := misreading(document.content, text):
        raise TableError(complaint)
    return (
        Row(number, list(map(_unquoted, line.split("\t"))) if '"' in line else line.split("\t"))
        for number, line in enumerate(text.split("\n"), 1)
        if line.strip()
    )


def _unquoted(cell: str) -> str:
    return quoted[1].replace('""', '"') if (quoted := _QUOTED.fullmatch(cell)) else cell


def _columns(header: Row) -> list[int]:
    """Of the head, the relation, the tail and any others that matter. None if it is no header."""
    titles = {column: " ".join(words(cell)) for column, cell in enumerate(header.cells)}
    relations = [column for column in titles if _RELATION_TITLE.fullmatch(titles[column])]
    tails = [column for column in titles if _TAIL_TITLE.fullmatch(titles[column])]
    if not relations or not tails or len(titles) < 3:
        return []
    # In "Object, Property, Value" the object is the head.
    named = relations[-1], tails[-1]
    rest = [column for column in titles if column not in named]
    head, *others = [n for n in rest if not _ASIDE_TITLE.fullmatch(titles[n])] or rest[:1]
    return [head, *named, *others]


def _below_header(rows: Iterable[Row]) -> Iterator[Row]:
    """Without the header, where there is one, and the title above it."""
    rest = iter(rows)
    top = list(islice(rest, _HEADER_WITHIN))
    for place, header in enumerate(top):
        if columns := _columns(header):
            above = (row for row in top[:place] if len(row.filled()) > 2)
            return _arranged(chain(above, top[place + 1 :], rest), columns, header.filled()[-1] + 1)
    if 2 * sum(bool(row.cell(2) and _NUMBER.match(row.cell(1))) for row in top) >= max(len(top), 1):
        raise TableError(
            "the second column holds numbers where relations should be; give each fact a row"
            " with a head, a relation and a tail, such as: kettle, price, 25"
        )
    return chain(top, rest)


def _arranged(rows: Iterator[Row], columns: list[int], width: int) -> Iterator[Row]:
    """Cells past the header's `width` are kept, so that their row is reported."""
    if columns == [0, 1, 2] and width == len(columns):
        return rows
    return (Row(row.line, [*map(row.cell, columns), *row.cells[width:]]) for row in rows)

"""The zipped XML that XLSX and ODS files are made of."""

import io
import zipfile
from collections.abc import Iterator

from lxml import etree

from engines.knowledge.tables import TableError

MAX_UNPACKED = 200 * 2**20
_MAX_ELEMENT = 8 * 2**20
_CHUNK = 2**16

type Element = etree._Element


class Archive:
    def __init__(self, content: bytes) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(content))
        self._parts = {_key(part.filename): part for part in self._zip.infolist()}
        self._unpacked = 0

    def __contains__(self, path: str) -> bool:
        return _key(path) in self._parts

    def elements(self, path: str, *names: str) -> Iterator[tuple[str, Element]]:
        """Each element of these names, with its name. It is emptied once the next is asked for."""
        part = self._parts[_key(path)]
        self._unpacked += part.file_size
        if self._unpacked > MAX_UNPACKED:
            raise TableError(f"unpacks to more than {MAX_UNPACKED >> 20} MB; split the file")
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile("other methods unpack with no bound on memory")
        tags = [f"{{*}}{name}" for name in names]
        parser = etree.XMLPullParser(tag=tags, resolve_entities=False)
        held = 0
        with self._zip.open(part) as stream:
            while chunk := stream.read(_CHUNK):
                parser.feed(chunk)
                held += len(chunk)
                if held > _MAX_ELEMENT:
                    raise TableError(f"one row takes more than {_MAX_ELEMENT >> 20} MB")
                for _, element in parser.read_events():
                    yield name_of(element), element
                    _forget(element)
                    held = 0
        parser.close()


def name_of(element: Element) -> str:
    """Without the namespace, which differs between editions of a format."""
    return str(element.tag).rpartition("}")[2]


def _key(path: str) -> str:
    return path.replace("\\", "/").lstrip("/").lower()


def _forget(element: Element) -> None:
    element.clear()
    while (parent := element.getparent()) is not None:
        while element.getprevious() is not None:
            del parent[0]
        element = parent

"""Sets, maps, substitutions and properties, as Pandorabots, Program AB and Program-Y keep them."""

import re
from collections.abc import Iterator
from pathlib import PurePath
from typing import Literal

import msgspec

from core.files import decode, misreading
from engines.knowledge.model import Document, Knowledge

Kind = Literal["set", "map", "substitution", "properties", "defaults", "pronouns"]

TABLES = ("normal", "denormal", "person", "person2", "gender")

_BY_SUFFIX: dict[str, Kind] = {
    ".set": "set",
    ".map": "map",
    ".substitution": "substitution",
    ".properties": "properties",
    ".pdefaults": "defaults",
}
_BY_FOLDER: dict[str, Kind] = {"sets": "set", "maps": "map"}
_BY_STEM: dict[str, Kind] = {
    **dict.fromkeys(TABLES, "substitution"),
    "properties": "properties",
    "predicates": "defaults",
    "defaults": "defaults",
    "pronouns": "pronouns",
}
_QUOTED_PAIR = re.compile(r'\s*"(.*?)"\s*,\s*"(.*)"\s*,?\s*')
_KEYED_PAIR = re.compile(r"\s*(.*?)\s*:\s*(.*?)\s*")
_COMMENT = re.compile(r"\s*(#\s|#$|;;|$)")


def kind_of(name: str) -> Kind | None:
    path = PurePath(name.lower())
    if path.suffix != ".txt":
        return _BY_SUFFIX.get(path.suffix)
    folders = (_BY_FOLDER[folder] for folder in reversed(path.parts) if folder in _BY_FOLDER)
    return next(folders, _BY_STEM.get(path.stem))


def read_lookup(document: Document, kind: Kind, knowledge: Knowledge) -> None:
    name = PurePath(document.name).stem.lower()
    rows = list(_rows(document, kind, knowledge))
    pairs = [(row[0], row[1]) for row in rows if len(row) > 1]
    match kind:
        case "set":
            knowledge.sets.setdefault(name, []).extend(map(" ".join, rows))
        case "pronouns":
            knowledge.pronouns.update(row[0].lower() for row in rows)
        case "map":
            knowledge.maps.setdefault(name, {}).update(pairs)
        case "substitution":
            knowledge.substitutions.setdefault(name, []).extend(pairs)
        case "properties":
            knowledge.properties.update((key.lower(), value) for key, value in pairs)
        case "defaults":
            knowledge.defaults.update((key.lower(), value) for key, value in pairs)


def _rows(document: Document, kind: Kind, knowledge: Knowledge) -> Iterator[list[str]]:
    text = decode(document.content)
    if complaint := misreading(document.content, text):
        knowledge.error(document.name, 0, complaint)
        return
    if text.lstrip().startswith("[") and not document.name.lower().endswith(".txt"):
        yield from _json_rows(text, document.name, knowledge)
        return
    pair = _QUOTED_PAIR if kind == "substitution" else _KEYED_PAIR
    for number, line in enumerate(text.splitlines(), start=1):
        if _COMMENT.match(line):
            continue
        if kind in ("set", "pronouns"):
            yield [line.strip()]
        elif found := pair.fullmatch(line):
            yield [part.replace('\\"', '"') for part in found.groups()]
        else:
            form = '" from "," to "' if kind == "substitution" else "key:value"
            knowledge.warn(document.name, number, f"the line is skipped: it should read {form}")


def _json_rows(text: str, file: str, knowledge: Knowledge) -> Iterator[list[str]]:
    try:
        rows = msgspec.json.decode(text, type=list[list[str | int | float] | str])
    except msgspec.DecodeError as error:
        knowledge.error(file, 0, f"this should be a JSON list of lists: {error}")
        return
    for row in rows:
        yield [row] if isinstance(row, str) else [str(cell) for cell in row]

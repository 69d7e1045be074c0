"""Find the knowledge files under the operator's paths and hand each to its reader."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import file_digest
from pathlib import Path
from typing import NamedTuple

import data
from core.errors import SetupError
from engines.knowledge.aiml_files import read_aiml
from engines.knowledge.lookups import Kind, kind_of, read_lookup
from engines.knowledge.model import Document, Knowledge, SentFile

MAX_FILE_BYTES = 200 * 2**20

AIML_SUFFIXES = {".aiml", ".xml"}
_SHEETS = {".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods"}
YAML_SUFFIXES = {".yml", ".yaml"}
SUFFIXES = AIML_SUFFIXES | _SHEETS | YAML_SUFFIXES
_SHIPPED = ("smalltalk", "skills/aiml")


class File(NamedTuple):
    name: str
    """What it goes by in reports."""
    path: Path
    kind: Kind | None
    content: bytes | None = None
    """That of a sent file, which is on no disk."""


def load(
    paths: Iterable[Path], *, builtin: bool = True, sent: Iterable[SentFile] = ()
) -> Knowledge:
    """Files are read in the order of the paths, by name within a folder, and then the sent ones.

    A sent file stands in for its namesake on disk, until that one is edited.
    """
    knowledge = Knowledge()
    seen: dict[Path, str] = {}
    unplaced = {file.name.lower(): file for file in sent}
    for path in paths:
        taken = set(seen.values())
        files = [
            _or_sent(
                file._replace(name=file.path.as_posix()) if file.name in taken else file,
                unplaced,
                knowledge,
            )
            for file in files_at(path)
            if file.path.resolve() not in seen
        ]
        seen.update((file.path.resolve(), file.name) for file in files)
        _read(files, knowledge)
    _read(
        [File(each.name, Path(each.name), None, each.content) for each in unplaced.values()],
        knowledge,
    )
    if seen and not knowledge.categories and not knowledge.triples:
        causes = "; ".join(map(str, knowledge.problems[:3]))
        raise SetupError(f"the knowledge holds no question with an answer. {causes}".strip())
    for folder in _SHIPPED if builtin else ():
        files = [
            file._replace(name=f"{folder}/{file.name}") for file in files_at(data.ROOT / folder)
        ]
        _read(files, knowledge, shipped=True)
    return knowledge


def files_at(path: Path) -> list[File]:
    if not path.exists():
        raise SetupError(f"{path}: there is no such file or folder")
    folder = path if path.is_dir() else path.parent
    suffixes = SUFFIXES | (set() if path.is_dir() else {".txt"})
    files = []
    for file in _walk(path, frozenset()):
        name = file.relative_to(folder).as_posix()
        kind = kind_of(f"{folder.resolve().name}/{name}")
        if kind or file.suffix.lower() in suffixes:
            files.append(File(name, file, kind))
    if not files:
        raise SetupError(f"{path}: expected AIML, a sheet (CSV, TSV, XLSX, ODS) or YAML")
    return files


def digest(file: Path) -> str:
    with file.open("rb") as content:
        return file_digest(content, "sha256").hexdigest()


def _or_sent(file: File, unplaced: dict[str, SentFile], knowledge: Knowledge) -> File:
    if namesake := unplaced.pop(file.path.name.lower(), None):
        with suppress(OSError):
            if digest(file.path) != namesake.replaces:
                knowledge.warn(
                    file.name, 0, "it was edited after a copy was sent, so is used again"
                )
                return file
        return file._replace(content=namesake.content)
    return file


def _walk(path: Path, above: frozenset[Path]) -> Iterator[Path]:
    """Links are followed, unless they lead back up."""
    if not path.is_dir():
        yield path
    elif path.resolve() not in above:
        for child in sorted(path.glob("*")):
            # Hidden files, editors' locks, and Program AB's CSV copy of its AIML.
            if not child.name.startswith((".", "~$")) and child.name not in ("aimlif", "__MACOSX"):
                yield from _walk(child, above | {path.resolve()})


def _document(file: File, knowledge: Knowledge) -> Document | None:
    if file.content is not None:
        return Document(file.name, file.content)
    try:
        if file.path.stat().st_size <= MAX_FILE_BYTES:
            return Document(file.name, file.path.read_bytes())
        knowledge.error(file.name, 0, f"the file is over {MAX_FILE_BYTES >> 20} MB; split it")
    except OSError as error:
        knowledge.error(file.name, 0, f"the file cannot be read: {error.strerror}")
    return None


def _read(files: Iterable[File], knowledge: Knowledge, *, shipped: bool = False) -> None:
    yaml_documents = []
    for file in files:
        suffix = file.path.suffix.lower()
        if not (document := _document(file, knowledge)):
            continue
        if suffix in AIML_SUFFIXES:
            read_aiml(document, knowledge, shipped=shipped)
        elif suffix in YAML_SUFFIXES:
            yaml_documents.append(document)
        elif f".{file.path.name}".lower().endswith((".triples.tsv", ".triples.csv")):
            from engines.facts.triples import read_triples

            read_triples(document, knowledge)
        elif file.kind:
            read_lookup(document, file.kind, knowledge)
        else:
            from engines.knowledge.sheets import read_sheet

            read_sheet(document, knowledge)
    if yaml_documents:
        from engines.knowledge.yaml_files import read_yaml

        read_yaml(yaml_documents, knowledge)

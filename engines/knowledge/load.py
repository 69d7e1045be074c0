"""Find the knowledge files under the operator's paths and hand each to its reader."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import data
from core.errors import SetupError
from engines.knowledge.aiml_files import read_aiml
from engines.knowledge.lookups import kind_of, read_lookup
from engines.knowledge.model import Document, Knowledge

MAX_FILE_BYTES = 200 * 2**20

_AIML = {".aiml", ".xml"}
_SHEETS = {".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods"}
_YAML = {".yml", ".yaml"}
_SHIPPED = ("smalltalk", "skills/aiml")


def load(paths: Iterable[Path], *, builtin: bool = True) -> Knowledge:
    """Files are read in the order of the paths, and by name within a folder."""
    knowledge = Knowledge()
    seen: set[Path] = set()
    for path in paths:
        files = [(name, file) for name, file in _files(path) if file.resolve() not in seen]
        seen.update(file.resolve() for _, file in files)
        _read(_documents(files, knowledge), knowledge)
    if seen and not knowledge.categories:
        causes = "; ".join(map(str, knowledge.problems[:3]))
        raise SetupError(f"the knowledge holds no question with an answer. {causes}".strip())
    for folder in _SHIPPED if builtin else ():
        files = [(f"{folder}/{name}", file) for name, file in _files(data.ROOT / folder)]
        _read(_documents(files, knowledge), knowledge, shipped=True)
    return knowledge


def _files(path: Path) -> list[tuple[str, Path]]:
    """Each file with the name that it goes by in reports."""
    if path.is_dir():
        named = [(file.relative_to(path).as_posix(), file) for file in sorted(path.rglob("*"))]
        files = [(name, file) for name, file in named if file.is_file() and _belongs(name)]
    elif path.exists():
        readable = _is_knowledge(path.name) or path.suffix.lower() == ".txt"
        files = [(path.name, path)] if readable else []
    else:
        raise SetupError(f"{path}: there is no such file or folder")
    if not files:
        raise SetupError(f"{path}: expected AIML, a sheet (CSV, TSV, XLSX, ODS) or YAML")
    return files


def _belongs(name: str) -> bool:
    """Leave out hidden files, editors' locks and Program AB's CSV copy of its AIML."""
    strays = (".", "~$", "aimlif", "__macosx")
    return _is_knowledge(name) and not any(
        part.startswith(strays) for part in name.lower().split("/")
    )


def _is_knowledge(name: str) -> bool:
    return Path(name).suffix.lower() in _AIML | _SHEETS | _YAML or kind_of(name) is not None


def _documents(files: Iterable[tuple[str, Path]], knowledge: Knowledge) -> Iterator[Document]:
    for name, file in files:
        try:
            if file.stat().st_size > MAX_FILE_BYTES:
                knowledge.error(name, 0, f"the file is over {MAX_FILE_BYTES >> 20} MB; split it")
            else:
                yield Document(name, file.read_bytes())
        except OSError as error:
            knowledge.error(name, 0, f"the file cannot be read: {error.strerror}")


def _read(documents: Iterable[Document], knowledge: Knowledge, *, shipped: bool = False) -> None:
    yaml_documents = []
    for document in documents:
        suffix = Path(document.name).suffix.lower()
        if suffix in _AIML:
            read_aiml(document, knowledge, shipped=shipped)
        elif suffix in _YAML:
            yaml_documents.append(document)
        elif kind := kind_of(document.name):
            read_lookup(document, kind, knowledge)
        else:
            from engines.knowledge.sheets import read_sheet

            read_sheet(document, knowledge)
    if yaml_documents:
        from engines.knowledge.yaml_files import read_yaml

        read_yaml(yaml_documents, knowledge)

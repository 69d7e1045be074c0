"""Tell each source's format, and hand it to its reader."""

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path

from core.errors import SetupError
from engines.dialogues import cornell
from engines.dialogues.json_lines import looks_like_json_lines, read_json_lines
from engines.dialogues.model import Dialogue
from engines.dialogues.telegram import EXPORT, read_export
from engines.knowledge.load import SUFFIXES, load

MAX_FILE_BYTES = 2**30
PROBLEMS_SHOWN = 20

_JSON_LINES = {".jsonl", ".ndjson"}
_EXPORTS_IN_HTML = ("messages.html", "export_results.html")

log = logging.getLogger(__name__)


def read_dialogues(sources: Sequence[Path], chat: str | None = None) -> list[Dialogue]:
    """Every dialogue that has a reply. `chat` names one chat of a Telegram export."""
    read: dict[Path, list[Dialogue]] = {}
    for source in sources:
        if not source.exists():
            raise SetupError(f"{source}: there is no such file or folder")
        parts = {part.resolve(): part for part in _parts(source)}
        for key, part in parts.items():
            if key not in read:
                read[key] = [one for one in _read(part, chat) if len(one.turns) > one.given]
        if not any(read[key] for key in parts):
            raise SetupError(
                f"{source} holds no message with a reply; expected JSON lines, knowledge as for "
                f"--kb, the Cornell corpus or Telegram Desktop's {EXPORT}"
            )
    return [dialogue for found in read.values() for dialogue in found]


def _parts(source: Path) -> list[Path]:
    """Files of dialogues, and knowledge. A folder of knowledge is one part: its files interlink."""
    if not source.is_dir():
        return [source.with_name(cornell.LINES) if source.name == cornell.CONVERSATIONS else source]
    files = [
        file
        for file in sorted(source.rglob("*"))
        if file.is_file() and not any(p.startswith(".") for p in file.relative_to(source).parts)
    ]
    # The rest of an export is the files that people sent, which are no part of the talk.
    exports = {file.parent for file in files if file.name in (EXPORT, *_EXPORTS_IN_HTML)}
    own = [file for file in files if exports.isdisjoint(file.parents)]
    parts = [
        file for file in own if file.suffix.lower() in _JSON_LINES or file.name == cornell.LINES
    ]
    parts += [one / EXPORT for one in sorted(exports) if exports.isdisjoint(one.parents)]
    knowledge = [file for file in own if file.suffix.lower() in SUFFIXES]
    return parts + ([source] if knowledge and not exports else knowledge)


def _read(file: Path, chat: str | None) -> Iterator[Dialogue]:
    if file.name in _EXPORTS_IN_HTML or (file.name == EXPORT and not file.exists()):
        raise SetupError(
            f"{file.parent} is a Telegram export in HTML; export it again, and under Format "
            "choose Machine-readable JSON"
        )
    if file.name == cornell.LINES:
        return cornell.read_cornell(_content(file), _content(file.with_name(cornell.CONVERSATIONS)))
    if file.is_dir() or file.suffix.lower() not in {*_JSON_LINES, ".json"}:
        return _read_knowledge(file)
    content = _content(file)
    if file.suffix.lower() in _JSON_LINES or looks_like_json_lines(content):
        return read_json_lines(str(file), content)
    return read_export(str(file), content, chat)


def _read_knowledge(path: Path) -> Iterator[Dialogue]:
    from engines.dialogues.categories import dialogues_of

    knowledge = load([path], builtin=False)
    for problem in knowledge.problems[:PROBLEMS_SHOWN]:
        log.warning("%s", problem)
    return dialogues_of(knowledge)


def _content(file: Path) -> bytes:
    try:
        if file.stat().st_size > MAX_FILE_BYTES:
            raise SetupError(f"{file} is over {MAX_FILE_BYTES >> 30} GB; split it, or export less")
        return file.read_bytes()
    except OSError as error:
        raise SetupError(f"{file} cannot be read: {error.strerror}") from None

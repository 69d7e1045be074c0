"""Tell each source's format, and hand it to its reader."""

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path

from core.errors import SetupError
from engines.dialogues import cornell
from engines.dialogues.json_lines import looks_like_json_lines, read_json_lines
from engines.dialogues.model import Dialogue
from engines.dialogues.telegram import EXPORT, read_export
from engines.knowledge.load import load

MAX_FILE_BYTES = 2**30
PROBLEMS_SHOWN = 20

_JSON_LINES = {".jsonl", ".ndjson"}
_KNOWLEDGE = {".aiml", ".xml", ".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".yml", ".yaml"}

log = logging.getLogger(__name__)


def read_dialogues(sources: Sequence[Path], chat: str | None = None) -> list[Dialogue]:
    """Every dialogue that has a reply. `chat` names one chat of a Telegram export."""
    dialogues: list[Dialogue] = []
    for source in dict.fromkeys(sources):
        if not source.exists():
            raise SetupError(f"{source}: there is no such file or folder")
        found = [one for one in _read(source, chat) if len(one.turns) > one.given]
        if not found:
            raise SetupError(
                f"{source} holds no message with a reply; expected JSON lines, knowledge as for "
                f"--kb, the Cornell corpus or Telegram Desktop's {EXPORT}"
            )
        dialogues += found
    return dialogues


def _read(source: Path, chat: str | None) -> Iterator[Dialogue]:
    if not source.is_dir():
        yield from _read_file(source, chat)
    elif (source / EXPORT).is_file():
        # The rest of an export is the files that people sent, which are no part of the talk.
        yield from _read_file(source / EXPORT, chat)
    else:
        files = [
            file
            for file in sorted(source.rglob("*"))
            if file.is_file() and not any(p.startswith(".") for p in file.relative_to(source).parts)
        ]
        for file in files:
            if file.suffix.lower() in _JSON_LINES or file.name in (EXPORT, cornell.LINES):
                yield from _read_file(file, chat)
        if any(file.suffix.lower() in _KNOWLEDGE for file in files):
            yield from _read_knowledge(source)


def _read_file(file: Path, chat: str | None) -> Iterator[Dialogue]:
    if file.name in (cornell.LINES, cornell.CONVERSATIONS):
        lines, conversations = file.with_name(cornell.LINES), file.with_name(cornell.CONVERSATIONS)
        return cornell.read_cornell(_content(lines), _content(conversations))
    if file.suffix.lower() not in {*_JSON_LINES, ".json"}:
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

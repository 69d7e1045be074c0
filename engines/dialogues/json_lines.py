"""One dialogue a line: `{"turns": [...]}`, with `speakers` and `theme` where they are known."""

import re
from collections.abc import Iterator

import msgspec
from msgspec import Struct

from core.errors import SetupError
from core.files import decode
from engines.dialogues.model import Dialogue, spoken

_TURNS = re.compile(r'"turns"\s*:')
_OPENING_BYTES = 8192


class _Line(Struct):
    turns: list[str]
    speakers: list[str | int | None] | None = None
    theme: str | None = None


def looks_like_json_lines(content: bytes) -> bool:
    """Also true of dialogues saved as one array, so that the error names the right format."""
    opening = content[:_OPENING_BYTES].replace(b"\0", b"")  # UTF-16, as PowerShell writes.
    return _TURNS.search(opening.decode("latin-1")) is not None


def read_json_lines(name: str, content: bytes) -> Iterator[Dialogue]:
    for number, text in enumerate(decode(content).split("\n"), 1):
        if not text.strip():
            continue
        try:
            line = msgspec.json.decode(text, type=_Line)
        except (msgspec.DecodeError, RecursionError) as error:
            raise SetupError(
                f'{name}:{number}: expected one dialogue a line, as {{"turns": ["Hi", "Hello"]}} '
                f"({error})"
            ) from None
        speakers = line.speakers or [None] * len(line.turns)
        if len(speakers) != len(line.turns):
            raise SetupError(f"{name}:{number}: `speakers` needs one name for each turn")
        names = ("" if speaker is None else str(speaker) for speaker in speakers)
        yield spoken(zip(names, line.turns, strict=True), line.theme or "")

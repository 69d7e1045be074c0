"""One dialogue a line: `{"turns": [...]}`, with `speakers` and `theme` where they are known."""

import re
from collections.abc import Iterator

import msgspec
from msgspec import Struct

from core.errors import SetupError
from core.files import decode
from engines.dialogues.model import Dialogue, spoken

_OPENING = re.compile(rb'\A[^\n{]{0,8}\s*\{[^\n]{0,4096}?"turns"\s*:')


class _Line(Struct):
    turns: list[str]
    speakers: list[str | int | None] | None = None
    theme: str | None = None


def looks_like_json_lines(content: bytes) -> bool:
    return _OPENING.match(content) is not None


def read_json_lines(name: str, content: bytes) -> Iterator[Dialogue]:
    for number, text in enumerate(decode(content).split("\n"), 1):
        if not text.strip():
            continue
        try:
            line = msgspec.json.decode(text, type=_Line)
        except (msgspec.DecodeError, RecursionError) as error:
            raise SetupError(
                f'{name}:{number}: expected {{"turns": ["Hi", "Hello"]}} on one line ({error})'
            ) from None
        speakers = line.speakers or [None] * len(line.turns)
        if len(speakers) != len(line.turns):
            raise SetupError(f"{name}:{number}: `speakers` needs one name for each turn")
        names = ("" if speaker is None else str(speaker) for speaker in speakers)
        yield spoken(zip(names, line.turns, strict=True), line.theme or "")

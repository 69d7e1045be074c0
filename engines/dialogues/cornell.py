"""The Cornell Movie-Dialogs format: a file of lines, and a file that lists them in order."""

import re
from collections.abc import Iterator

from engines.dialogues.model import Dialogue, spoken

LINES = "movie_lines.txt"
CONVERSATIONS = "movie_conversations.txt"

_SEPARATOR = "+++$+++"
_LINE_ID = re.compile(r"L\d+")
_EMPHASIS = re.compile(r"</?[biu]>", re.IGNORECASE)


def read_cornell(lines: bytes, conversations: bytes) -> Iterator[Dialogue]:
    said = {
        # Many films have a Jack, so a speaker is a name and a film.
        row[0]: (f"{row[3].title()} ({row[2]})", _EMPHASIS.sub("", row[4]))
        for row in _rows(lines, 5)
    }
    for row in _rows(conversations, 4):
        turns: list[tuple[str, str]] = []
        for line in _LINE_ID.findall(row[3]):
            if line in said and said[line][1]:
                turns.append(said[line])
            else:
                # What follows a lost line does not answer what came before it.
                yield spoken(turns)
                turns = []
        yield spoken(turns)


def _rows(content: bytes, width: int) -> Iterator[list[str]]:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = content.decode("windows-1252", errors="ignore")
    for line in text.split("\n"):
        row = [cell.strip() for cell in line.split(_SEPARATOR, width - 1)]
        if len(row) == width:
            yield row

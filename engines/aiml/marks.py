"""Rich media inside rendered text.

Templates pass plain strings through `<srai>`, `<uppercase>` and the rest, so a button or a style
travels as one private-use character that indexes a list. Those characters are removed from
whatever comes from outside, which is why a user's text can never become markup.
"""

import re

from msgspec import Struct
from msgspec.structs import replace

from core.reply import Button, Media, Message, Span, Style

_FIRST_MARK = 0xF0000
_MARK = re.compile("([\U000f0000-\U000ffffd])")
_KEPT_SPACE = "\ufdd0"
_SPACES = re.compile(r" *\n *| {2,}")
_BLANK_LINES = re.compile(r"\n{3,}")


class Open(Struct, frozen=True):
    style: Style
    url: str = ""


class Close(Struct, frozen=True):
    """Ends the latest `Open`."""


class Break(Struct, frozen=True):
    """Starts a new message."""

    delay: float = 0


Mark = Open | Close | Break | Button | Media | Message


def verbatim(text: str) -> str:
    """Shield a text's spaces from being collapsed."""
    return without_marks(text).replace(" ", _KEPT_SPACE)


def without_marks(text: str) -> str:
    return text if text.isascii() else _MARK.sub("", text).replace(_KEPT_SPACE, " ")


def plain(rendered: str) -> str:
    """Rendered text as a value: on one line, and with no rich media."""
    text = without_marks(rendered)
    return " ".join(text.split()) if "  " in text or "\n" in text else text.strip()


class Marks:
    def __init__(self) -> None:
        self._marks: list[Mark] = []

    def add(self, mark: Mark) -> str:
        self._marks.append(mark)
        return chr(_FIRST_MARK + len(self._marks) - 1)

    def messages(self, rendered: str) -> tuple[Message, ...]:
        if not self._marks:
            text = _tidy(rendered).strip().replace(_KEPT_SPACE, " ")
            return (Message(text),) if text else ()
        composer = _Composer()
        for index, piece in enumerate(_MARK.split(rendered)):
            if index % 2 == 0:
                composer.write(piece)
            elif (number := ord(piece) - _FIRST_MARK) < len(self._marks):
                composer.mark(self._marks[number])
        composer.finish()
        return tuple(composer.messages)


class _Composer:
    def __init__(self) -> None:
        self.messages: list[Message] = []
        self._draft = Message()
        self._open: list[tuple[Open, int]] = []

    def write(self, piece: str) -> None:
        text, piece = self._draft.text, _tidy(piece)
        if not text or text.endswith("\n\n"):
            piece = piece.lstrip()
        elif text[-1] in " \n":
            piece = piece.lstrip(" ")
        text = text.rstrip(" ") if piece.startswith("\n") else text
        self._draft = replace(self._draft, text=text + piece)

    def mark(self, mark: Mark) -> None:
        match mark:
            case Open():
                self._open.append((mark, len(self._draft.text)))
            case Close() if self._open:
                self._style(*self._open.pop())
            case Break():
                self.finish()
                self._draft = Message(delay=self._draft.delay + mark.delay)
            case Button():
                self._draft = replace(self._draft, buttons=(*self._draft.buttons, mark))
            case Media():
                if self._draft.media:
                    self.finish()
                self._draft = replace(self._draft, media=mark)
            case Message():
                self.finish()
                self.messages.append(mark)

    def finish(self) -> None:
        for opened, start in self._open:
            self._style(opened, start)
        self._open = [(opened, 0) for opened, _ in self._open]
        draft = self._draft
        text = draft.text.rstrip().replace(_KEPT_SPACE, " ")
        if text or draft.media or draft.buttons:
            self.messages.append(replace(draft, text=text))
            self._draft = Message()

    def _style(self, opened: Open, start: int) -> None:
        draft = self._draft
        if start < (end := len(draft.text.rstrip())):
            span = Span(opened.style, start, end, opened.url)
            self._draft = replace(draft, spans=(*draft.spans, span))


def _tidy(text: str) -> str:
    if "\n" not in text and "  " not in text:
        return text
    return _BLANK_LINES.sub("\n\n", _SPACES.sub(lambda run: run[0].strip(" ") or " ", text))

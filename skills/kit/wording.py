"""Messages put together from pieces, so that a service's text is never read as markup."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from core.reply import Button, Media, Message, Span, Style

_WEB_ADDRESS = re.compile(r"https?://[^\s/?#]+\S*")


class Styled(NamedTuple):
    text: str
    style: Style
    url: str = ""


Piece = str | Styled


def is_web_address(url: str) -> bool:
    return bool(_WEB_ADDRESS.fullmatch(url))


def link(text: str, url: str | None) -> Piece:
    return Styled(text, "link", url) if url and is_web_address(url) else text


def clip(text: str, length: int) -> str:
    text = text.strip()
    return text if len(text) <= length else text[: length - 1].rsplit(" ", 1)[0] + "…"


def compose(
    *lines: Piece | list[Piece], buttons: Iterable[Button] = (), media: Media | None = None
) -> Message:
    """A line is a piece or a list of them. Empty lines are left out."""
    text, spans = "", []
    for line in filter(None, lines):
        text += "\n" if text else ""
        for piece in line if isinstance(line, list) else [line]:
            start = len(text)
            text += piece if isinstance(piece, str) else piece.text
            if isinstance(piece, Styled) and piece.text:
                spans.append(Span(piece.style, start, len(text), piece.url))
    return Message(text, tuple(spans), tuple(buttons), media)

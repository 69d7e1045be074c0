"""Cutting a long message into ones that Telegram takes."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from core.reply import Message, Span

MAX_TEXT = 4096
"""Code points, as Telegram counts them."""
MAX_SPANS = 100

_JOINS_PREVIOUS = "\u0300-\u036f\u200d\u20e3\ufe0f\U0001f3fb-\U0001f3ff"
# Best first. Each matches up to the last such place.
_BREAKS = [
    re.compile(f".*(?:{place})", re.DOTALL)
    for place in (
        r"(?=\n[^\S\n]*\n)",
        r"(?=\n)",
        r"""[.!?…]["»”)]?(?=\s)|[。！？](?=.)""",
        r"(?=[^\S\u00a0])",
        f"[^\u200d](?=[^{_JOINS_PREVIOUS}])",
    )
]
_VISIBLE = re.compile(r"\S")


def split(message: Message, limit: int = MAX_TEXT) -> Iterator[Message]:
    """Only white space is lost. Spans follow their text, and buttons go under the last part."""
    text = message.text.rstrip()
    spans = sorted(message.spans, key=lambda span: span.start)
    start = 0
    while visible := _VISIBLE.search(text, start):
        start = visible.start()
        spans = [span for span in spans if span.end > max(start, span.start)]
        end = start + limit
        if len(spans) > MAX_SPANS and start < spans[MAX_SPANS].start:
            end = min(end, spans[MAX_SPANS].start)
        end = len(text) if end >= len(text) else _last_break(text, start, end)
        part = text[start:end].rstrip()
        buttons = message.buttons if end == len(text) else ()
        yield Message(part, _clipped(spans, start, start + len(part)), buttons)
        start = end


def _last_break(text: str, start: int, end: int) -> int:
    """A break in the first half would make for many short messages."""
    half = (start + end + 1) // 2
    for pattern in _BREAKS:
        if found := pattern.match(text, half, end + 1):
            return found.end()
    return end


def _clipped(spans: list[Span], start: int, end: int) -> tuple[Span, ...]:
    return tuple(
        replace(span, start=max(span.start, start) - start, end=min(span.end, end) - start)
        for span in spans
        if span.start < end
    )

"""What a dialogue is once its file is read."""

from collections.abc import Iterable

from msgspec import Struct


class Dialogue(Struct, frozen=True, gc=False):
    turns: tuple[str, ...]
    speakers: tuple[str, ...] = ()
    """A name for each turn, or none at all."""
    theme: str = ""
    given: int = 1
    """How many opening turns are only context. Each later turn is a reply to learn."""
    scripted: bool = False
    """It is a written question and answer, and not a record of talk."""


def spoken(turns: Iterable[tuple[str, str]], theme: str = "") -> Dialogue:
    """A dialogue of (speaker, text) turns, without the blank ones."""
    said = [(speaker.strip(), text.strip()) for speaker, text in turns if text.strip()]
    speakers = tuple(speaker for speaker, _ in said)
    return Dialogue(tuple(text for _, text in said), speakers if any(speakers) else (), theme)

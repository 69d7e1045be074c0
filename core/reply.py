"""What an engine is asked, and what it proposes in return."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from core.memory import Memory

Style = Literal["bold", "italic", "underline", "strikethrough", "code", "pre", "link"]


class Question(Struct, frozen=True):
    text: str
    language: str
    """The language to answer in."""
    memory: Memory = Memory()
    person: str = ""
    """Tells this person from everyone else."""
    quoted: str = ""
    """The text of the message that this one replies to."""
    location: tuple[float, float] | None = None
    """A shared latitude and longitude."""
    chat: str = ""


class Outcome(StrEnum):
    ANSWERED = "answered"
    SUGGESTED = "suggested"
    UNKNOWN = "unknown"


class Span(Struct, frozen=True):
    """A styled stretch of a message's text. Formatting is kept apart, so text stays text."""

    style: Style
    start: int
    end: int
    url: str = ""


class Button(Struct, frozen=True):
    """Opens `url`, or else sends `say` as if the person had typed it."""

    label: str
    say: str = ""
    url: str = ""


class Media(Struct, frozen=True):
    kind: Literal["photo", "video", "document"]
    url: str = ""
    content: bytes = b""
    """A picture or a file that the bot made, in place of an address."""
    spares: tuple[Message, ...] = ()
    """What to send in place of the whole message, in turn, if this cannot be shown."""
    name: str = ""
    """A document's file name."""


class Message(Struct, frozen=True):
    text: str = ""
    spans: tuple[Span, ...] = ()
    buttons: tuple[Button, ...] = ()
    media: Media | None = None
    delay: float = 0
    """Seconds to pause before it."""

    def plain(self) -> str:
        """The message where nothing can be tapped: addresses and buttons are spelled out."""
        text = self.text
        for span in sorted(self.spans, key=lambda span: -span.end):
            if span.url and span.url != self.text[span.start : span.end]:
                text = f"{text[: span.end]} ({span.url}){text[span.end :]}"
        buttons = " ".join(
            f"[{button.label}: {button.url}]" if button.url else f"[{button.label}]"
            for button in self.buttons
            if button.url or f"{button.label}\n" not in f"{self.text}\n"
        )
        media = self.media or Media("photo")
        attached = (
            media.content.decode("utf-8-sig", "replace") if media.kind == "document" else media.url
        )
        return "\n".join(filter(None, (attached, text, buttons)))


class Candidate(Struct, frozen=True):
    question: str
    source: str
    score: float
    shipped: bool = False


class Reply(Struct, frozen=True):
    messages: tuple[Message, ...] = ()
    outcome: Outcome = Outcome.ANSWERED
    candidates: tuple[Candidate, ...] = ()
    memory: Memory | None = None
    """The chat's memory as it should be if this reply is used; nothing if it is to stay."""
    explanation: tuple[str, ...] = ()
    """Why this reply won, in lines for the operator."""

    @property
    def text(self) -> str:
        return "\n".join(message.plain() for message in self.messages)

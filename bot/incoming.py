"""A message to the bot, whichever way it came."""

from collections.abc import Awaitable, Callable
from typing import Literal

from msgspec import Struct

Attachment = Literal["", "sticker", "photo", "voice", "other"]


class Upload(Struct, frozen=True):
    name: str
    size: int
    fetch: Callable[[], Awaitable[bytes]]
    """Downloads it, or raises `UserError`."""


class Incoming(Struct, frozen=True):
    text: str
    """A command comes as `/name argument`, without the bot's name."""
    chat: str
    person: str = ""
    topic: str = ""
    group: bool = False
    is_admin: Callable[[], Awaitable[bool]] | None = None
    """Asks whether the sender may change the chat's settings. Nothing means that they may."""
    hears_all: Callable[[], Awaitable[bool]] | None = None
    """Asks whether the bot is sent every message of this group. Nothing means that it is."""
    language: str = ""
    """The language code of the sender's app."""
    attachment: Attachment = ""
    """What came with the text. A sticker's text is its emoji."""
    quoted: str = ""
    quotes_bot: bool = False
    location: tuple[float, float] | None = None
    upload: Upload | None = None
    """A file that came in a private chat."""
    receipt: str = ""
    """Names a delivery that may be repeated, so that it is answered once."""

    @property
    def sender(self) -> str:
        return self.person or self.chat

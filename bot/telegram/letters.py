"""What is kept of an update while it waits in the inbox. Stored as JSON under these names."""

from msgspec import Struct, json

from bot.incoming import Attachment
from bot.store.protocol import Letter


class File(Struct, frozen=True):
    """It stays with Telegram until it is asked for."""

    id: str
    name: str
    size: int


class Said(Struct, frozen=True, omit_defaults=True, tag="said"):
    """A message to the bot, or a press of one of its buttons."""

    sender: int
    """A user, or the chat on whose behalf somebody wrote."""
    message: int
    text: str = ""
    """For a press, the button's label."""
    button: str = ""
    """The data of the button that was pressed."""
    topic: int | None = None
    language: str = ""
    attachment: Attachment = ""
    album: str = ""
    quoted: str = ""
    quotes_bot: bool = False
    location: tuple[float, float] | None = None
    file: File | None = None


class Moved(Struct, frozen=True, tag="moved"):
    """A group became a supergroup."""

    old: int
    new: int


_DECODER = json.Decoder(Said | Moved)


def seal(chat: int, number: int, content: Said | Moved) -> Letter:
    return Letter(str(chat), number, json.encode(content))


def unseal(letter: Letter) -> Said | Moved:
    content: Said | Moved = _DECODER.decode(letter.body)
    return content

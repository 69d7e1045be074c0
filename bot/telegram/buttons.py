"""What a button says. It carries 64 bytes, so longer words wait in the chat's records."""

from collections.abc import Iterable, Iterator
from hashlib import blake2b

from bot.recall import DAY
from bot.store.protocol import Change, Records
from core.reply import Button, Message

MAX_DATA = 64
LIFETIME = 30 * DAY

_STORED = "#"


def data_for(button: Button) -> str:
    words = _words(button)
    if len(words) <= MAX_DATA and not words.startswith(_STORED.encode()):
        return words.decode()
    return _STORED + blake2b(words, digest_size=12).hexdigest()


def to_store(messages: Iterable[Message]) -> Iterator[Change]:
    for message in messages:
        for button in message.buttons:
            if not button.url and (data := data_for(button)).startswith(_STORED):
                yield Change(f"button:{data}", _words(button), LIFETIME)
        if message.media:
            yield from to_store(message.media.spares)


async def words_for(data: str, records: Records, chat: str) -> str:
    """Nothing if they have expired."""
    if not data.startswith(_STORED):
        return data
    (words,) = await records.read(chat, [f"button:{data}"])
    return words.decode() if words else ""


def _words(button: Button) -> bytes:
    return (button.say or button.label).encode(errors="replace")

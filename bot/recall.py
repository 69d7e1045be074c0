"""A message's memory, as records in the store."""

import logging
from typing import Any

from msgspec import DecodeError, json

from bot.incoming import Incoming
from bot.store.protocol import Change, Records
from core.memory import Dialogue, Memory, Person, Preferences, Thread

DAY = 24 * 60 * 60
IDLE_LIFETIME = 7 * DAY
# Telegram gives up on an update after a day.
RECEIPT_LIFETIME = DAY

_DECODERS: list[json.Decoder[Any]] = [
    json.Decoder(kind) for kind in (Preferences, Thread, Person, Dialogue)
]
_LIFETIMES = (None, IDLE_LIFETIME, None, IDLE_LIFETIME)
_BLANK = b"{}"

log = logging.getLogger(__name__)


async def recall(records: Records, incoming: Incoming) -> Memory | None:
    """Nothing if this delivery has been answered already."""
    *values, answered = await records.read(incoming.chat, _names(incoming))
    if answered:
        return None
    return Memory(*map(_decode, _DECODERS, values, strict=True))


async def remember(records: Records, incoming: Incoming, before: Memory, after: Memory) -> None:
    """Save what changed together with the receipt, so that no turn is applied twice."""
    *names, receipt = _names(incoming)
    changes = [Change(receipt, b"1", RECEIPT_LIFETIME)] if incoming.receipt else []
    for name, field, lifetime in zip(names, Memory.__struct_fields__, _LIFETIMES, strict=True):
        if (record := getattr(after, field)) != getattr(before, field):
            value = json.encode(record)
            changes.append(Change(name, None if value == _BLANK else value, lifetime))
    if changes:
        await records.write(incoming.chat, changes)


async def forget_in(records: Records, incoming: Incoming) -> None:
    """Erase a person from one thread. Its history goes whole, as their words are all through it."""
    _, *names, _ = _names(incoming)
    await records.write(incoming.chat, [Change(name, None) for name in names])


def _decode(decoder: json.Decoder[Any], value: bytes | None) -> Any:
    try:
        return decoder.decode(value or _BLANK)
    except DecodeError, UnicodeError:
        log.error("A stored %s is damaged, so the chat goes on without it", decoder.type.__name__)
        return decoder.decode(_BLANK)


def _names(incoming: Incoming) -> tuple[str, ...]:
    return (
        "preferences",
        f"thread:{incoming.topic}",
        f"person:{incoming.person}",
        f"dialogue:{incoming.topic}:{incoming.person}",
        f"answered:{incoming.receipt}",
    )

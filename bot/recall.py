"""A message's memory, as records in the store."""

from msgspec import json

from bot.incoming import Incoming
from bot.store.protocol import Change, Records
from core.memory import Dialogue, Memory, Person, Preferences, Record, Thread

DAY = 24 * 60 * 60
IDLE_LIFETIME = 7 * DAY
# Telegram gives up on an update after a day.
RECEIPT_LIFETIME = DAY

_KINDS: tuple[type[Record], ...] = (Preferences, Thread, Person, Dialogue)
_DECODERS = [json.Decoder(kind) for kind in _KINDS]
_LIFETIMES = (None, IDLE_LIFETIME, None, IDLE_LIFETIME)
_BLANK = b"{}"


async def recall(records: Records, incoming: Incoming) -> Memory | None:
    """Nothing if this delivery has been answered already."""
    *values, answered = await records.read(incoming.chat, _names(incoming))
    if answered:
        return None
    parts = [
        decoder.decode(value or _BLANK) for decoder, value in zip(_DECODERS, values, strict=True)
    ]
    return Memory(*parts)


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


def _names(incoming: Incoming) -> tuple[str, ...]:
    return (
        "preferences",
        f"thread:{incoming.topic}",
        f"person:{incoming.person}",
        f"dialogue:{incoming.topic}:{incoming.person}",
        f"answered:{incoming.receipt}",
    )

"""Where a person has left something, so that all of it can be erased."""

from bot.incoming import Incoming
from bot.recall import forget_in
from bot.store.protocol import Tables
from bot.upkeep.scope import SHARED
from bot.upkeep.unanswered import Unanswered

_TABLE = "places"


async def note_place(store: Tables, incoming: Incoming) -> None:
    """It is kept with the person's private chat, which Telegram names by the person's id."""
    await store.put_rows(incoming.sender, _TABLE, {f"{incoming.chat} {incoming.topic}": b"1"})


async def erase(store: Tables, unanswered: Unanswered, incoming: Incoming) -> None:
    person = incoming.sender
    places = {f"{incoming.chat} {incoming.topic}", *await store.rows(person, _TABLE)}
    scopes = {SHARED}
    for chat, _, topic in (place.rpartition(" ") for place in places):
        await forget_in(store, Incoming("", chat, incoming.person, topic))
        scopes.add(chat)
    for scope in scopes:
        await unanswered.remove(
            miss for miss in await unanswered.all(scope) if miss.person == person
        )
    # An admin who writes as the group itself goes by the group's id.
    if not (incoming.group and person == incoming.chat):
        await store.erase(person)

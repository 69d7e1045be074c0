"""Where a person has left something, so that all of it can be erased."""

from bot.incoming import Incoming
from bot.recall import forget_in
from bot.store.protocol import Change, Tables
from bot.upkeep.scope import SHARED
from bot.upkeep.unanswered import Unanswered

_TABLE = "places"
_MOVED = "moved-to"


async def note_place(store: Tables, incoming: Incoming) -> None:
    """It is kept with the person's private chat, which Telegram names by the person's id."""
    await store.put_rows(incoming.sender, _TABLE, {f"{incoming.chat} {incoming.topic}": b"1"})


async def note_move(store: Tables, chat: str, new_chat: str) -> None:
    """A group that became a supergroup is still listed under its old id."""
    await store.write(chat, [Change(_MOVED, new_chat.encode())])


async def erase(store: Tables, unanswered: Unanswered, incoming: Incoming) -> None:
    person = incoming.sender
    places = {f"{incoming.chat} {incoming.topic}", *await store.rows(person, _TABLE)}
    scopes = {SHARED}
    for chat, _, topic in (place.rpartition(" ") for place in places):
        (moved_to,) = await store.read(chat, [_MOVED])
        for each in (chat, moved_to.decode()) if moved_to else (chat,):
            await forget_in(store, Incoming("", each, incoming.person, topic))
            scopes.add(each)
    for scope in scopes:
        theirs = [miss for miss in await unanswered.all(scope) if miss.person == person]
        await unanswered.remove(theirs, scope, everywhere=True)
    # An admin who writes as the group itself goes by the group's id.
    if not (incoming.group and person == incoming.chat):
        await store.erase(person)

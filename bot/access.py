"""Who may talk to the bot, and who runs it."""

from msgspec import Struct

TERMINAL = "terminal"
"""The chat, and the person, at the operator's own keyboard."""


class Access(Struct, frozen=True):
    owners: frozenset[str] = frozenset()
    allowed: frozenset[str] = frozenset()
    """People and chats. With none, everybody is allowed."""

    def is_owner(self, person: str) -> bool:
        return person in self.owners or person == TERMINAL

    def allows(self, chat: str, person: str) -> bool:
        return (
            not self.allowed or not self.allowed.isdisjoint((chat, person)) or self.is_owner(person)
        )

"""What a command is given."""

from collections.abc import Awaitable, Callable, Iterable
from typing import TYPE_CHECKING

from msgspec import Struct

from bot.incoming import Incoming
from bot.upkeep.scope import SHARED
from core.catalogue import translate
from core.errors import UserError
from core.memory import Memory
from core.reply import Button, Message, Question, Reply

if TYPE_CHECKING:
    from bot.conversation import Conversation
    from bot.upkeep.desk import Desk


class Call(Struct, frozen=True):
    conversation: Conversation
    incoming: Incoming
    question: Question
    """Its text is the command's argument."""
    awaited: bool = False
    """The text is a message that the command asked for."""

    @property
    def desk(self) -> Desk:
        if not self.conversation.desk:
            raise UserError("unknown-command")
        return self.conversation.desk

    def action(self) -> tuple[str, str]:
        """The argument's first word in lower case, and the rest."""
        first, _, rest = self.question.text.partition(" ")
        return first.lower(), rest.strip()

    def text(self, key: str, **arguments: object) -> str:
        return translate(self.question.language, key, **arguments)

    async def is_admin(self) -> bool:
        return self.incoming.is_admin is None or await self.incoming.is_admin()

    async def require_admin(self) -> None:
        if not await self.is_admin():
            raise UserError("admins-only")

    def is_owner(self) -> bool:
        return not self.incoming.group and self.conversation.access.is_owner(self.incoming.sender)

    def require_owner(self) -> None:
        if not self.is_owner():
            raise UserError("owners-only")

    async def scope(self) -> str:
        """What the sender may manage from here: their group as its admin, or all as an owner."""
        if self.incoming.group:
            await self.require_admin()
            return self.incoming.chat
        self.require_owner()
        return SHARED


Command = Callable[[Call], Awaitable[Reply]]


def reply(*lines: str, buttons: Iterable[Button] = (), memory: Memory | None = None) -> Reply:
    return Reply((Message("\n".join(lines), buttons=tuple(buttons)),), memory=memory)

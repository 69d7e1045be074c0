"""What a command is given."""

from collections.abc import Awaitable, Callable, Iterable
from typing import TYPE_CHECKING

from msgspec import Struct

from bot.incoming import Incoming
from core.catalogue import translate
from core.errors import UserError
from core.memory import Memory
from core.reply import Button, Message, Question, Reply

if TYPE_CHECKING:
    from bot.conversation import Conversation


class Call(Struct, frozen=True):
    conversation: "Conversation"
    incoming: Incoming
    question: Question
    """Its text is the command's argument."""

    def text(self, key: str, **arguments: object) -> str:
        return translate(self.question.language, key, **arguments)

    async def is_admin(self) -> bool:
        return self.incoming.is_admin is None or await self.incoming.is_admin()

    async def require_admin(self) -> None:
        if not await self.is_admin():
            raise UserError("admins-only")


Command = Callable[[Call], Awaitable[Reply]]


def reply(*lines: str, buttons: Iterable[Button] = (), memory: Memory | None = None) -> Reply:
    return Reply((Message("\n".join(lines), buttons=tuple(buttons)),), memory=memory)

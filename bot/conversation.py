"""The one way in: a message comes, a reply is made and delivered, and memory is saved."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from bot.access import Access
from bot.commands import ALL_COMMANDS, COMMANDS, EXTRA_COMMANDS, Audience, files, teach
from bot.commands.call import Call, reply
from bot.incoming import Incoming
from bot.questions import (
    MAX_MESSAGE,
    language_for,
    language_of_command,
    question_from,
    with_exchange,
)
from bot.recall import recall, remember
from bot.store.protocol import StoreError, Tables
from bot.upkeep.desk import Desk
from bot.upkeep.traces import note_place
from bot.upkeep.unprompted import Unprompted
from core.catalogue import translate
from core.errors import UserError
from core.language import language_of
from core.memory import Memory
from core.reply import Message, Outcome, Reply
from engines.interface import Engine
from engines.knowledge.themes import Theme

if TYPE_CHECKING:
    from skills.toolbox import Toolbox

_COMMAND = re.compile(r"/([a-zA-Z]\w{0,31})(?:@\w+)?(?:\s+(.*))?", re.DOTALL)
_OPEN_TO_STRANGERS = re.compile(r"\s*/(id|privacy|forget)\b", re.IGNORECASE)
_EVERYBODY = Access()

log = logging.getLogger(__name__)


class Conversation:
    def __init__(
        self,
        store: Tables,
        engines: Mapping[str, Engine],
        mode: str = "aiml",
        *,
        themes: Callable[[str], Sequence[Theme]] = lambda language: (),
        skills: Toolbox | None = None,
        desk: Desk | None = None,
        access: Access = _EVERYBODY,
    ) -> None:
        self.engines = engines
        self.themes = themes
        self.desk = desk
        self.access = access
        self.owners = access.owners
        self.allows = access.allows
        self.commands = frozenset((*ALL_COMMANDS, *(skills.names if skills else ())))
        self.notices: asyncio.Queue[tuple[str, Message]] = asyncio.Queue(maxsize=100)
        """Messages that nobody asked for, each with its chat."""
        self._store = store
        self._mode = mode
        self._skills = skills
        self._unprompted = Unprompted(desk) if desk else None

    async def respond(
        self, incoming: Incoming, deliver: Callable[[Reply], Awaitable[None]] | None = None
    ) -> Reply:
        """Memory is saved after delivery, so a crash may repeat a reply but never loses one."""
        before = await recall(self._store, incoming)
        if before is None:
            return Reply()
        answer = await self._guarded(incoming, before)
        if deliver:
            await deliver(answer)
        after = answer.memory or before
        if incoming.group and not before.dialogue.requests and after.dialogue != before.dialogue:
            await note_place(self._store, incoming)
        await remember(self._store, incoming, before, after)
        return answer

    async def converse(self, incoming: Incoming, text: str, memory: Memory) -> Reply:
        """Put a text to the chat's mode, and add the exchange to the history."""
        question = question_from(incoming, text, memory, language_of(text))
        answer = await self.engines[self.mode_of(memory)].answer(question)
        if self.desk:
            self.desk.observe(incoming, question, answer)
        memory = with_exchange(answer.memory or memory, question, answer)
        if self._skills:
            answer = await self._skills.translate_reply(answer, question.language, question.person)
        return replace(answer, memory=memory)

    async def overhear(self, incoming: Incoming) -> Reply | None:
        """A group's message that was not addressed to the bot. None of it is kept."""
        memory = await recall(self._store, replace(incoming, receipt=""))
        if not (self._unprompted and memory and memory.preferences.listening):
            return None
        text = incoming.text[:MAX_MESSAGE]
        return await self._unprompted.volunteer(
            question_from(incoming, text, memory, language_of(text))
        )

    async def search(self, text: str, language: str) -> list[tuple[str, Message]]:
        language = language_for(Incoming(text, "", language=language), Memory(), language_of(text))
        return await self._unprompted.search(text, language) if self._unprompted else []

    async def tell_owners(self, key: str, details: str) -> None:
        for owner in self.owners:
            incoming = Incoming("", owner, owner)
            language = language_for(incoming, await recall(self._store, incoming) or Memory(), "")
            if not self.notices.full():
                self.notices.put_nowait((owner, Message(f"{translate(language, key)}\n{details}")))

    def mode_of(self, memory: Memory) -> str:
        # A chosen mode may have been switched off since.
        return memory.preferences.mode if memory.preferences.mode in self.engines else self._mode

    def menu(self, language: str, audience: Audience = "member") -> list[tuple[str, str]]:
        names = (
            *COMMANDS,
            *(self._skills.names if self._skills else ()),
            *EXTRA_COMMANDS[audience],
        )
        return [(name, translate(language, f"command-{name}")) for name in names]

    def examples(self, command: str, language: str) -> list[str]:
        is_skill = self._skills and command in self._skills.names
        return self._skills.examples(command, language) if self._skills and is_skill else []

    async def _guarded(self, incoming: Incoming, memory: Memory) -> Reply:
        """The one error boundary: whatever goes wrong, the chat gets words from the catalogue."""
        awaited = memory.dialogue.awaiting
        if awaited:
            memory = replace(memory, dialogue=replace(memory.dialogue, awaiting=""))
        try:
            answer = await self._route(incoming, memory, awaited)
            return answer if answer.memory else replace(answer, memory=memory)
        except StoreError:
            raise
        except UserError as error:
            key, arguments = error.key, error.arguments
        except Exception:
            log.exception("A message could not be answered")
            key, arguments = "apology", {}
        language = language_for(incoming, memory, language_of_command(incoming.text))
        message = Message(translate(language, key, **arguments))
        return Reply((message,), Outcome.UNKNOWN, memory=memory)

    async def _route(self, incoming: Incoming, memory: Memory, awaited: str) -> Reply:
        text = incoming.text.strip()
        if not self.allows(incoming.chat, incoming.sender) and not _OPEN_TO_STRANGERS.match(text):
            raise UserError("not-allowed")
        if incoming.upload and self.access.is_owner(incoming.sender):
            call = Call(self, incoming, question_from(incoming, "", memory, ""))
            return await files.receive(call, incoming.upload)
        if len(text) > MAX_MESSAGE:
            raise UserError("too-long", limit=MAX_MESSAGE)
        if command := _COMMAND.fullmatch(text):
            return await self._run(command[1].lower(), command[2] or "", incoming, memory)
        if incoming.location and self._skills and "weather" in self._skills.names:
            return await self._run(
                awaited if awaited in self._skills.names else "weather", "", incoming, memory
            )
        if not text:
            kind = incoming.attachment or ("other" if incoming.location else "none")
            # Whoever asked for words is still waiting for them.
            waiting = replace(memory, dialogue=replace(memory.dialogue, awaiting=awaited))
            words = translate(language_for(incoming, memory, ""), f"attachment-{kind}")
            return reply(words, memory=waiting)
        if awaited and incoming.attachment != "sticker":
            return await self._run(awaited, text, incoming, memory, awaited=True)
        if (
            self.desk
            and incoming.quotes_bot
            and incoming.person == incoming.chat
            and incoming.group
        ):
            call = Call(self, incoming, question_from(incoming, text, memory, ""))
            if resumed := await teach.resume(call):
                return resumed
        answer = await self.converse(incoming, text, memory)
        if incoming.attachment == "sticker" and answer.outcome is not Outcome.ANSWERED:
            return reply(translate(language_for(incoming, memory, ""), "attachment-sticker"))
        return answer

    async def _run(
        self, name: str, argument: str, incoming: Incoming, memory: Memory, *, awaited: bool = False
    ) -> Reply:
        question = question_from(incoming, argument, memory, language_of_command(argument))
        if name in ALL_COMMANDS:
            return await ALL_COMMANDS[name](Call(self, incoming, question, awaited))
        if self._skills and name in self._skills.names:
            return await self._skills.run(name, question)
        raise UserError("unknown-command")

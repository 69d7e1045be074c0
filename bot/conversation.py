"""The one way in: a message comes, a reply is made and delivered, and memory is saved."""

import logging
import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from bot.commands import COMMANDS
from bot.commands.call import Call, reply
from bot.incoming import Incoming
from bot.recall import recall, remember
from bot.store.protocol import Records, StoreError
from core.catalogue import translate
from core.errors import UserError
from core.language import DEFAULT_LANGUAGE, LANGUAGES, language_of
from core.memory import REMEMBERED_TURNS, Memory
from core.reply import Message, Outcome, Question, Reply
from engines.interface import Engine
from engines.knowledge.themes import Theme

if TYPE_CHECKING:
    from skills.toolbox import Toolbox

MAX_MESSAGE = 4096
"""Characters, as in Telegram."""

_COMMAND = re.compile(r"/([a-zA-Z]\w{0,31})(?:@\w+)?(?:\s+(.*))?", re.DOTALL)

log = logging.getLogger(__name__)


class Conversation:
    def __init__(
        self,
        records: Records,
        engines: Mapping[str, Engine],
        mode: str = "aiml",
        *,
        themes: Callable[[str], Sequence[Theme]] = lambda language: (),
        skills: "Toolbox | None" = None,
    ) -> None:
        self.engines = engines
        self.themes = themes
        self._records = records
        self._mode = mode
        self._skills = skills

    async def respond(
        self, incoming: Incoming, deliver: Callable[[Reply], Awaitable[None]] | None = None
    ) -> Reply:
        """Memory is saved after delivery, so a crash may repeat a reply but never loses one."""
        before = await recall(self._records, incoming)
        if before is None:
            return Reply()
        answer = await self._guarded(incoming, before)
        if deliver:
            await deliver(answer)
        await remember(self._records, incoming, before, answer.memory or before)
        return answer

    async def converse(self, incoming: Incoming, text: str, memory: Memory) -> Reply:
        """Put a text to the chat's mode, and add the exchange to the history."""
        question = _question(incoming, text, memory, language_of(text))
        answer = await self.engines[self.mode_of(memory)].answer(question)
        memory = _with_exchange(answer.memory or memory, question, answer)
        if self._skills:
            answer = await self._skills.translate_reply(answer, question.language)
        return replace(answer, memory=memory)

    def mode_of(self, memory: Memory) -> str:
        # A chosen mode may have been switched off since.
        return memory.preferences.mode if memory.preferences.mode in self.engines else self._mode

    def menu(self, language: str) -> list[tuple[str, str]]:
        names = (*COMMANDS, *(self._skills.names if self._skills else ()))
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
        language = _language(incoming, memory, _language_of_command(incoming.text))
        message = Message(translate(language, key, **arguments))
        return Reply((message,), Outcome.UNKNOWN, memory=memory)

    async def _route(self, incoming: Incoming, memory: Memory, awaited: str) -> Reply:
        text = incoming.text.strip()
        if len(text) > MAX_MESSAGE:
            raise UserError("too-long", limit=MAX_MESSAGE)
        if command := _COMMAND.fullmatch(text):
            return await self._run(command[1].lower(), command[2] or "", incoming, memory)
        if incoming.location and self._skills and "weather" in self._skills.names:
            return await self._run(awaited or "weather", "", incoming, memory)
        if not text:
            kind = incoming.attachment or ("other" if incoming.location else "none")
            raise UserError(f"attachment-{kind}")
        if awaited and incoming.attachment != "sticker":
            return await self._run(awaited, text, incoming, memory)
        answer = await self.converse(incoming, text, memory)
        if incoming.attachment == "sticker" and answer.outcome is not Outcome.ANSWERED:
            return reply(translate(_language(incoming, memory, ""), "attachment-sticker"))
        return answer

    async def _run(self, name: str, argument: str, incoming: Incoming, memory: Memory) -> Reply:
        question = _question(incoming, argument, memory, _language_of_command(argument))
        if name in COMMANDS:
            return await COMMANDS[name](Call(self, incoming, question))
        if self._skills and name in self._skills.names:
            return await self._skills.run(name, question)
        raise UserError("unknown-command")


def _question(incoming: Incoming, text: str, memory: Memory, written_in: str) -> Question:
    language = _language(incoming, memory, written_in)
    person = incoming.person or incoming.chat
    return Question(text, language, memory, person, incoming.quoted, incoming.location)


def _language(incoming: Incoming, memory: Memory, written_in: str) -> str:
    language = (
        memory.preferences.language
        or written_in
        or memory.dialogue.language
        or incoming.language[:2]
    )
    return language if language in LANGUAGES else DEFAULT_LANGUAGE


def _language_of_command(text: str) -> str:
    """Latin letters say nothing here: Russians too type "/rate usd" and "/mode aiml"."""
    return "ru" if language_of(text) == "ru" else ""


def _with_exchange(memory: Memory, question: Question, answer: Reply) -> Memory:
    said = "\n".join([message.text for message in answer.messages])[-MAX_MESSAGE:]
    thread, dialogue = memory.thread, memory.dialogue
    return Memory(
        memory.preferences,
        replace(thread, history=(*thread.history, question.text, said)[-REMEMBERED_TURNS:]),
        memory.person,
        replace(
            dialogue,
            requests=(*dialogue.requests, question.text)[-REMEMBERED_TURNS:],
            responses=(*dialogue.responses, said)[-REMEMBERED_TURNS:],
            language=question.language,
        ),
    )

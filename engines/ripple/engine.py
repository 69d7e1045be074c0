"""The ripple mode as an engine. Its models load when a chat first uses it."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from random import Random
from typing import TYPE_CHECKING

from msgspec.structs import replace

from core.catalogue import translate
from core.errors import SetupError
from core.memory import Memory, Mood
from core.reply import Candidate, Message, Outcome, Question, Reply
from engines.aiml.engine import AimlEngine
from engines.aiml.turn import Services
from engines.knowledge.model import Knowledge
from engines.ripple import KIND, VERSION
from engines.ripple.drafts import Rehearsal
from engines.trained.folder import TrainedModel

if TYPE_CHECKING:
    from engines.encoder import Encoder
    from engines.ripple.chooser import Chooser

log = logging.getLogger(__name__)


class RippleEngine:
    def __init__(
        self,
        aiml: AimlEngine,
        knowledge: Knowledge,
        models: Mapping[str, TrainedModel],
        encoder: Callable[[], Encoder | None],
        services: Services | None = None,
        random: Random | None = None,
    ) -> None:
        if model := models.get(KIND):
            model.require_version(VERSION)
        self._aiml = aiml
        self._knowledge = knowledge
        self._models = models
        self._encoder = encoder
        self._services = services
        self._random = random or Random()
        self._chooser: Chooser | None = None
        self._loading = asyncio.Lock()

    async def ready(self) -> Chooser:
        async with self._loading:
            self._chooser = self._chooser or await asyncio.to_thread(self._load)
        return self._chooser

    async def answer(self, question: Question) -> Reply:
        try:
            chooser = await self.ready()
        except SetupError as error:
            log.error("The ripple mode answers as the aiml mode: %s", error)
            return await self._aiml.answer(question)
        rehearsal = Rehearsal(self._aiml, question, self._random)
        drafts = await rehearsal.drafts()
        choice = await asyncio.to_thread(chooser.choose, question, drafts)
        if draft := choice.option.draft:
            reply = await rehearsal.perform(draft, self._services)
        else:
            dialogue = replace(question.memory.dialogue, offers=())
            found = Candidate(question.text, "dialogues", choice.option.closeness)
            memory = replace(question.memory, dialogue=dialogue)
            reply = Reply(
                (Message(choice.option.reading.text),), candidates=(found,), memory=memory
            )
        if reply.outcome is Outcome.UNKNOWN and choice.hurting:
            sympathy = Message(translate(question.language, "ripple-sympathy"))
            reply = replace(reply, messages=(sympathy, *reply.messages))
        return replace(
            reply,
            memory=_with_mood(reply.memory or question.memory, choice.mood),
            explanation=(*reply.explanation, *choice.explanation),
        )

    def _load(self) -> Chooser:
        from engines.ripple.chooser import Chooser

        return Chooser(self._knowledge, self._models, self._encoder())


def _with_mood(memory: Memory, mood: Mood) -> Memory:
    return replace(memory, dialogue=replace(memory.dialogue, mood=mood))

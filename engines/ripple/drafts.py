"""The replies that the knowledge could give to a message: one for each way through its choices.

Drafts are rehearsed with the skills switched off, and a reply carries its own changes to memory.
So a draft that loses leaves no trace, and only the winner's skills are ever called.
"""

import asyncio
from collections import deque
from random import Random
from typing import TYPE_CHECKING

from msgspec import Struct

from core.reply import Question, Reply
from engines.aiml.engine import AimlEngine, Rankings, Trial
from engines.aiml.turn import Services

if TYPE_CHECKING:
    from _typeshed import SupportsLenAndGetItem

MAX_DRAFTS = 16


class Draft(Struct, frozen=True):
    reply: Reply
    picks: list[int]
    needs_skill: bool


class _Script(Random):
    """Makes the given picks first, and goes on at random."""

    def __init__(self, picks: list[int], random: Random) -> None:
        super().__init__(0)
        self.picks = list(picks)
        self.sizes: list[int] = []
        self._random = random

    def choice[T](self, seq: SupportsLenAndGetItem[T]) -> T:
        if len(self.sizes) == len(self.picks):
            self.picks.append(self._random.randrange(len(seq)))
        self.sizes.append(len(seq))
        return seq[self.picks[len(self.sizes) - 1] % len(seq)]


class Rehearsal:
    def __init__(self, engine: AimlEngine, question: Question, random: Random) -> None:
        self._engine = engine
        self._question = question
        self._random = random
        self._rankings: Rankings = {}

    async def drafts(self) -> list[Draft]:
        drafts: list[Draft] = []
        plans: deque[list[int]] = deque([[]])
        while plans and len(drafts) < MAX_DRAFTS:
            script = _Script(plan := plans.popleft(), self._random)
            drafts.append(await self._draft(script))
            for step in range(len(plan), min(len(script.sizes), len(plan) + MAX_DRAFTS)):
                size = script.sizes[step]
                others = self._random.sample(range(size), min(size, MAX_DRAFTS))
                plans += ([*script.picks[:step], n] for n in others if n != script.picks[step])
            await asyncio.sleep(0)
        return drafts

    async def perform(self, draft: Draft, services: Services | None) -> Reply:
        if not draft.needs_skill:
            return draft.reply
        trial = Trial(_Script(draft.picks, self._random), services, self._rankings)
        return await self._engine.answer(self._question, trial)

    async def _draft(self, script: _Script) -> Draft:
        asked = []

        async def note(name: str, question: Question) -> Reply:
            asked.append(name)
            return Reply()

        reply = await self._engine.answer(self._question, Trial(script, note, self._rankings))
        return Draft(reply, script.picks, bool(asked))

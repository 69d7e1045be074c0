"""The parts of upkeep in one place, and the round that keeps them current."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping

from msgspec import Struct

from bot.incoming import Incoming
from bot.store.protocol import StoreError, Tables
from bot.upkeep.library import BrokenKnowledgeError, Library
from bot.upkeep.statistics import Statistics
from bot.upkeep.taught import Taught
from bot.upkeep.unanswered import Unanswered
from core.reply import Outcome, Question, Reply
from engines.aiml import offers
from engines.aiml.choice import LEARNED
from engines.aiml.layers import Layer
from engines.ranking.grouping import Grouper

ROUND_SECONDS = 1

log = logging.getLogger(__name__)


class Desk(Struct, frozen=True):
    store: Tables
    library: Library
    taught: Taught
    unanswered: Unanswered
    statistics: Statistics
    grouper: Grouper
    outside_services: Mapping[str, str]
    """Each use of another service, with the providers that it may go to."""

    async def layer_for(self, question: Question) -> Layer:
        return await self.taught.layer(self.library.current, question)

    def observe(self, incoming: Incoming, question: Question, reply: Reply) -> None:
        """Counts and misses wait in memory for the next round, so a reply waits for neither."""
        group = incoming.chat if incoming.group else ""
        text, dialogue = question.text, question.memory.dialogue
        if reply.outcome is not Outcome.ANSWERED:
            self.statistics.note(group, False, "", "")
            if not (dialogue.offers and offers.declined(text)) and not incoming.attachment:
                self.unanswered.note(text, incoming.sender, group)
            return
        # A lesson's question is what the person typed.
        best = reply.candidates[0] if reply.candidates else None
        stored = (
            best.question
            if best and not best.shipped and not best.source.startswith(f"{LEARNED}:")
            else ""
        )
        self.statistics.note(
            group, True, stored, reply.memory.thread.theme if reply.memory and stored else ""
        )
        if dialogue.offers and (picked := offers.accepted(text, dialogue.offers)):
            self.unanswered.note(dialogue.requests[-1], incoming.sender, group, picked)

    async def save(self) -> None:
        await self.statistics.save()
        await self.unanswered.save()

    async def keep_current(self, tell_owners: Callable[[str, str], Awaitable[None]]) -> None:
        """Runs until it is cancelled. A long reload holds up neither saving nor teaching."""

        async def reload() -> None:
            try:
                await self.library.catch_up()
            except BrokenKnowledgeError as faults:
                log.error("The changed knowledge is not used, and the old stays:\n%s", faults)
                await tell_owners("file-broken", str(faults))

        await asyncio.gather(*map(_rounds, (self.save, self.taught.catch_up, reload)))


async def _rounds(step: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(ROUND_SECONDS)
        try:
            await step()
        except StoreError:
            # Whoever is answering messages has said so already.
            continue
        except Exception:
            log.exception("A round of upkeep failed")

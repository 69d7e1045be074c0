"""Answers that nobody addressed the bot for: in a group that it listens to, and inline."""

import asyncio
from hashlib import blake2b
from itertools import islice

from bot.store.protocol import Change
from bot.upkeep.desk import Desk
from core.reply import Message, Question, Reply
from core.words import words
from engines.aiml.layers import Found

VERY_SURE = 0.85
FEWEST_WORDS = 2
QUIET_SECONDS = 5 * 60
"""For so long an answer is not volunteered again in the same chat."""
INLINE_RESULTS = 10


class Unprompted:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._deciding = asyncio.Lock()

    async def volunteer(self, question: Question) -> Reply | None:
        """Nothing of the message is kept."""
        if len(words(question.text)) < FEWEST_WORDS:
            return None
        layer = await self._desk.layer_for(question)
        found = await layer.find(question.text, question.language)
        if not found or found[0].confidence < VERY_SURE:
            return None
        category = found[0].category
        if not (reply := Reply(await layer.answer_of(category, question.language))).messages:
            return None
        # Another category may give the same words, and this one may give others.
        digests = (blake2b(each.encode(), digest_size=8) for each in (reply.text, category.title))
        records = [f"volunteered:{digest.hexdigest()}" for digest in digests]
        async with self._deciding:
            if any(await self._desk.store.read(question.chat, records)):
                return None
            said = [Change(record, b"1", QUIET_SECONDS) for record in records]
            await self._desk.store.write(question.chat, said)
        self._desk.statistics.note(question.chat, True, category.title, category.theme)
        return reply

    async def search(self, text: str, language: str) -> list[tuple[str, Message]]:
        """The shared answers for what has been typed so far, each with its question."""
        layer = await self._desk.layer_for(Question(text, language))
        ranked = await layer.find(text, language) if words(text) else []
        begun = await asyncio.to_thread(layer.beginning_with, text, INLINE_RESULTS)
        # A half-typed word means nothing to ranking.
        ordered: list[Found] = [*(each for each in ranked if each.confidence), *begun, *ranked]
        firsts: dict[str, Found] = {}
        for each in ordered:
            firsts.setdefault(each.category.title, each)
        results = []
        for each in islice(firsts.values(), INLINE_RESULTS):
            messages = await layer.answer_of(each.category, language)
            if worded := [message for message in messages if message.text]:
                whole = worded[0] if len(worded) == 1 else Message(Reply(messages).text)
                results.append((each.question, whole))
        return results

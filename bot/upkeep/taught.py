"""Answers that were taught in a chat. Their text is literal, never AIML."""

import asyncio
import re
import secrets
import time
from collections.abc import Callable, Iterable, Mapping, Sequence

from cachetools import LRUCache
from msgspec import json
from msgspec.structs import replace

from bot.store.protocol import Change, Tables
from bot.upkeep.scope import SHARED
from core.errors import UserError
from core.memory import Record
from core.reply import Question
from core.words import fold, words
from engines.aiml.layers import Layer
from engines.knowledge.model import Category
from engines.ranking.index import Index

MAX_SHARED_ANSWERS = 2000
MAX_GROUP_ANSWERS = 300
MAX_WORDINGS = 50
MAX_QUESTION = 500

_TABLE = "taught"
_VERSION = "taught-version"
_LAYERS_KEPT = 64


class Teaching(Record, frozen=True):
    questions: tuple[str, ...] = ()
    answer: str = ""
    same_as: str = ""
    """In place of an answer: the stored question whose answer these wordings get."""
    time: float = 0


class Taught:
    def __init__(
        self, store: Tables, indexer: Callable[[Sequence[Category]], Index | None]
    ) -> None:
        self.shared_version = ""
        """Changes with the shared answers. A group's version is in its preferences."""
        self._store = store
        self._indexer = indexer
        self._layers: LRUCache[tuple[Layer, str, str], Layer] = LRUCache(_LAYERS_KEPT)

    async def catch_up(self) -> None:
        """Notice what another process has taught."""
        (version,) = await self._store.read(SHARED, [_VERSION])
        self.shared_version = (version or b"").decode()

    async def all(self, scope: str) -> dict[str, Teaching]:
        """By their keys, oldest first. A key is random, so an old button finds no new answer."""
        rows = await self._store.rows(scope, _TABLE)
        teachings = ((key, json.decode(row, type=Teaching)) for key, row in rows.items())
        return dict(sorted(teachings, key=lambda pair: pair[1].time))

    async def teach(self, scope: str, teaching: Teaching, replacing: str = "") -> tuple[str, str]:
        """Gives its key and the scope's new version.

        Wordings of the same answer are kept together, and a question has only one answer.
        """
        known = await self.all(scope)
        changes: dict[str, Teaching | None] = (
            {replacing: None} if known.pop(replacing, None) else {}
        )
        key, questions = replacing or secrets.token_hex(4), teaching.questions
        asked = set(map(_gist, questions))
        for other, old in known.items():
            rest = tuple(question for question in old.questions if _gist(question) not in asked)
            if (old.answer, old.same_as) == (teaching.answer, teaching.same_as):
                key, questions = other, (*rest, *questions)
            elif rest != old.questions:
                changes[other] = replace(old, questions=rest) if rest else None
        questions = tuple({_gist(question): question for question in questions}.values())
        limit = MAX_SHARED_ANSWERS if scope == SHARED else MAX_GROUP_ANSWERS
        if key not in known and len(known) - list(changes.values()).count(None) >= limit:
            raise UserError("teach-full", limit=limit)
        if len(questions) > MAX_WORDINGS or max(map(len, questions)) > MAX_QUESTION:
            raise UserError("teach-too-much", wordings=MAX_WORDINGS, length=MAX_QUESTION)
        changes[key] = replace(teaching, questions=questions, time=time.time())
        return key, await self._change(scope, changes)

    async def delete(self, scope: str, key: str) -> str:
        """Gives the scope's new version."""
        return await self._change(scope, {key: None})

    async def layer(self, base: Layer, question: Question) -> Layer:
        """What a chat is answered from: the files, the shared answers, and then its own."""
        own = question.memory.preferences.taught
        for scope, current in ((SHARED, self.shared_version), (question.chat, own)):
            if current:
                base = await self._over(base, scope, current)
        return base

    def drop_layers(self) -> None:
        self._layers.clear()

    async def _over(self, base: Layer, scope: str, version: str) -> Layer:
        if (layer := self._layers.get((base, scope, version))) is None:
            teachings = (await self.all(scope)).values()
            categories = await asyncio.to_thread(categories_of, teachings, base)
            layer = base.under(categories, self._indexer(categories)) if categories else base
            for stale in [key for key in self._layers if key[1] == scope]:
                del self._layers[stale]
            self._layers[base, scope, version] = layer
        return layer

    async def _change(self, scope: str, changes: Mapping[str, Teaching | None]) -> str:
        rows = {key: json.encode(value) if value else None for key, value in changes.items()}
        await self._store.put_rows(scope, _TABLE, rows)
        version = secrets.token_hex(4)
        if scope == SHARED:
            await self._store.write(SHARED, [Change(_VERSION, version.encode())])
            self.shared_version = version
        return version


def categories_of(teachings: Iterable[Teaching], base: Layer) -> list[Category]:
    """Wordings whose stored question has since gone are left out."""
    teachings = list(teachings)
    targets = stored_questions(base, {each.same_as for each in teachings if each.same_as})
    categories = []
    for number, teaching in enumerate(teachings, start=1):
        if teaching.answer:
            categories.append(
                Category(_TABLE, number, teaching.questions, answers=(teaching.answer,))
            )
        elif target := targets.get(teaching.same_as):
            wordings = teaching.questions if target.answers else map(_no_aiml, teaching.questions)
            categories.append(replace(target, patterns=(_no_aiml(teaching.same_as), *wordings)))
    return categories


def stored_questions(layer: Layer, wanted: set[str]) -> dict[str, Category]:
    return {
        wording: category
        for category in (layer.categories if wanted else ())
        if not (category.shipped or category.needs_context)
        for pattern in category.patterns
        if (wording := category.wording(pattern)) in wanted
    }


def _no_aiml(wording: str) -> str:
    return re.sub(r"[*^<>]|(?<!\w)[_#$]", " ", wording)


def _gist(question: str) -> str:
    return re.sub(r"[\s.,!?]+", " ", fold(question)).strip() if words(question) else question

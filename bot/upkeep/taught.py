"""Answers that were taught in a chat. Their text is literal, never AIML."""

import asyncio
import re
import secrets
import time
from collections.abc import Iterable, Mapping, Sequence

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
from engines.ranking.layered import Indexer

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

    @property
    def title(self) -> str:
        """The one wording that other people are shown."""
        return self.same_as or self.questions[0]

    def follows(self, older: Teaching) -> bool:
        """Attaching wordings to a taught answer leaves that answer as it is."""
        return bool(self.answer or older.same_as)


class Taught:
    def __init__(self, store: Tables, indexer: Indexer) -> None:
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

        A wording has only one answer. Teaching an answer's title again changes that whole answer.
        """
        known = await self.all(scope)
        changes: dict[str, Teaching | None] = {}
        key, questions = replacing, teaching.questions
        asked = set(map(gist, questions))
        for other, old in known.items():
            rest = tuple(question for question in old.questions if gist(question) not in asked)
            if not key and gist(old.title) == gist(teaching.title) and teaching.follows(old):
                key, questions = other, (*questions, *rest)
            elif other != key and gist(old.title) in asked:
                # Its other wordings are not for showing, so none of them can become its title.
                changes[other], questions = None, (*questions, *rest)
            elif other != key and rest != old.questions:
                changes[other] = replace(old, questions=rest) if rest else None
        key = key or secrets.token_hex(4)
        questions = tuple({gist(question): question for question in questions}.values())
        limit = MAX_SHARED_ANSWERS if scope == SHARED else MAX_GROUP_ANSWERS
        if key not in known and len(known) - list(changes.values()).count(None) >= limit:
            raise UserError("teach-full", limit=limit)
        check_wordings(questions)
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
            layer = base.under(categories, self._indexer) if categories else base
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


def check_wordings(questions: Sequence[str]) -> None:
    if len(questions) > MAX_WORDINGS or any(len(each) > MAX_QUESTION for each in questions):
        raise UserError("teach-too-much", wordings=MAX_WORDINGS, length=MAX_QUESTION)


def categories_of(teachings: Iterable[Teaching], base: Layer) -> list[Category]:
    """Attached wordings join the answer that their question has now, if it still has one."""
    teachings = list(teachings)
    by_title = {
        gist(each.title): Category(
            _TABLE, number, each.questions, answers=(each.answer,), titled=True
        )
        for number, each in enumerate(teachings, start=1)
        if each.answer
    }
    attached = [each for each in teachings if each.same_as]
    stored = stored_questions(base, [each.same_as for each in attached])
    for each in attached:
        title = gist(each.same_as)
        if title in stored and title not in by_title:
            by_title[title] = replace(stored[title], patterns=(each.same_as,), titled=True)
        if target := by_title.get(title):
            patterns = (*target.patterns, *each.questions)
            literal = patterns if target.answers else tuple(map(_no_aiml, patterns))
            by_title[title] = replace(target, patterns=literal)
    return list(by_title.values())


def stored_questions(layer: Layer, questions: Iterable[str]) -> dict[str, Category]:
    """The categories that answer these questions, each under the question's gist."""
    wanted = set(map(gist, questions))
    return {
        key: category
        for category in (layer.categories if wanted else ())
        if not (category.shipped or category.needs_context)
        for pattern in category.patterns
        if (key := gist(category.wording(pattern))) in wanted
    }


def _no_aiml(wording: str) -> str:
    return re.sub(r"[*^<>]|(?<!\w)[_#$]", " ", wording)


def gist(question: str) -> str:
    """What stays the same when only a question's capitals and punctuation change."""
    return re.sub(r"[\s.,!?]+", " ", fold(question)).strip() if words(question) else question

"""The questions that the bot could not answer, kept for a while for those who can teach it."""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import Iterable
from hashlib import blake2b

from msgspec import json

from bot.recall import DAY
from bot.store.protocol import Tables
from bot.upkeep.scope import SHARED
from bot.upkeep.taught import MAX_QUESTION
from core.memory import Record
from core.words import words

LIFETIME = 30 * DAY
MAX_KEPT = 500
MAX_OF_ONE_PERSON = 25

_TABLE = "unanswered"


class Miss(Record, frozen=True):
    text: str = ""
    person: str = ""
    """Never shown. It is kept so that /forget can find the question."""
    group: str = ""
    picked: str = ""
    """The stored question that the person chose from "did you mean"."""
    time: float = 0

    @property
    def key(self) -> str:
        """A question that one person repeats is kept once, and once more with their pick."""
        gist = " ".join((self.group, self.person, self.picked, *words(self.text)))
        return blake2b(gist.encode(), digest_size=6).hexdigest()

    @property
    def scopes(self) -> tuple[str, ...]:
        return (SHARED, self.group) if self.group else (SHARED,)


class Unanswered:
    def __init__(self, store: Tables) -> None:
        self._store = store
        self._saving = asyncio.Lock()
        self._unsaved: dict[str, Miss] = {}

    def note(self, text: str, person: str, group: str, picked: str = "") -> None:
        if len(text) <= MAX_QUESTION and words(text):
            miss = Miss(" ".join(text.split()), person, group, picked, time.time())
            self._unsaved[miss.key] = miss
            if len(self._unsaved) > 10 * MAX_KEPT:
                del self._unsaved[next(iter(self._unsaved))]

    async def save(self) -> None:
        """Also waits for a saving that is under way, so that a read after it misses nothing."""
        async with self._saving:
            fresh, self._unsaved = self._unsaved, {}
            rows: dict[str, dict[str, bytes]] = defaultdict(dict)
            for key, miss in fresh.items():
                for scope in miss.scopes:
                    rows[scope][key] = json.encode(miss)
            for scope, new in rows.items():
                await self._store.put_rows(scope, _TABLE, new, LIFETIME)
                await self._trimmed(scope)

    async def all(self, scope: str) -> list[Miss]:
        """Newest first."""
        await self.save()
        return await self._trimmed(scope)

    async def remove(self, misses: Iterable[Miss], scope: str, *, everywhere: bool) -> None:
        """From the scope's list and, if need be, from the other that has them."""
        keys: dict[str, list[str]] = defaultdict(list)
        for miss in misses:
            for each in {scope, *miss.scopes} if everywhere else {scope}:
                keys[each].append(miss.key)
        for each, gone in keys.items():
            await self._store.put_rows(each, _TABLE, dict.fromkeys(gone), LIFETIME)

    async def _trimmed(self, scope: str) -> list[Miss]:
        rows = await self._store.rows(scope, _TABLE)
        misses = {key: json.decode(row, type=Miss) for key, row in rows.items()}
        kept: list[Miss] = []
        gone, shares, oldest = [], Counter[str](), time.time() - LIFETIME
        for key, miss in sorted(misses.items(), key=lambda pair: -pair[1].time):
            shares[miss.person] += 1
            if (
                len(kept) < MAX_KEPT
                and shares[miss.person] <= MAX_OF_ONE_PERSON
                and miss.time > oldest
            ):
                kept.append(miss)
            else:
                gone.append(key)
        if gone:
            await self._store.put_rows(scope, _TABLE, dict.fromkeys(gone), LIFETIME)
        return kept

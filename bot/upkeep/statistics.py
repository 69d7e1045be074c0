"""Daily counts. They hold stored questions and themes, never what a person wrote."""

import asyncio
from collections import Counter, defaultdict
from datetime import date, timedelta

from bot.recall import DAY
from bot.store.protocol import Tables
from bot.upkeep.scope import SHARED
from engines.knowledge.syntax import without_specials

DAYS_KEPT = 90

MESSAGES = "messages"
ANSWERED = "answered"
QUESTION = "question:"
THEME = "theme:"

_LONGEST_NAME = 200


class Statistics:
    def __init__(self, store: Tables) -> None:
        self._store = store
        self._saving = asyncio.Lock()
        self._unsaved: Counter[tuple[str, bool, str, str]] = Counter()

    def note(self, group: str, answered: bool, question: str, theme: str) -> None:
        self._unsaved[group, answered, question, theme] += 1

    async def save(self) -> None:
        """Also waits for a saving that is under way, so that a read after it misses nothing."""
        async with self._saving:
            fresh, self._unsaved = self._unsaved, Counter()
            counts: dict[str, Counter[str]] = defaultdict(Counter)
            for (group, answered, question, theme), times in fresh.items():
                names = (
                    MESSAGES,
                    answered and ANSWERED,
                    question and QUESTION + without_specials(question),
                    theme and THEME + theme,
                )
                for scope in filter(None, (SHARED, group)):
                    counts[scope].update({name[:_LONGEST_NAME]: times for name in names if name})
            for scope, more in counts.items():
                await self._store.count(scope, _table(date.today()), more, DAYS_KEPT * DAY)

    async def days(self, scope: str, number: int) -> dict[date, Counter[str]]:
        """The latest days, today first."""
        await self.save()
        counts = {}
        for day in (date.today() - timedelta(days=ago) for ago in range(number)):
            rows = await self._store.rows(scope, _table(day))
            counts[day] = Counter({name: int(value) for name, value in rows.items()})
        return counts


def _table(day: date) -> str:
    return f"statistics:{day}"

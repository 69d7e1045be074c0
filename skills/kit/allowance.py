"""One person's share of each provider's quota."""

from functools import cached_property
from typing import TYPE_CHECKING

from core.errors import UserError
from core.http import DAY, MINUTE

if TYPE_CHECKING:
    from cachetools import TTLCache

MAX_TALLIES = 50_000


class Allowance:
    def __init__(self, per_minute: int, per_day: int) -> None:
        self._per_minute = per_minute
        self._per_day = per_day

    def spend(self, person: str, provider: str, cost: int) -> None:
        """Count a request, or refuse it. `cost` is its weight in the day's quota."""
        # A tally is changed in place: storing it anew would put off the end of its period.
        minute, day = (tallies.setdefault((person, provider), [0]) for tallies in self._tallies)
        if self._per_day and day[0] >= self._per_day:
            raise UserError("skill-limit-day")
        if self._per_minute and minute[0] >= self._per_minute:
            raise UserError("skill-limit-minute")
        minute[0] += 1
        day[0] += cost

    @cached_property
    def _tallies(self) -> "list[TTLCache[tuple[str, str], list[int]]]":
        from cachetools import TTLCache

        return [TTLCache(MAX_TALLIES, period) for period in (MINUTE, DAY)]

"""One person's share of each provider's quota. It is kept in the vault, so replicas share it."""

import asyncio
import math
import time
from typing import TYPE_CHECKING

from msgspec import Struct, json

from core.errors import UserError
from core.http import DAY, MINUTE

if TYPE_CHECKING:
    from skills.kit.call import Vault


class Tally(Struct, frozen=True, array_like=True):
    spent: int
    until: float


class Allowance:
    def __init__(
        self, vault: Vault, per_minute: int, per_day: int, name: str = "allowance"
    ) -> None:
        self._vault = vault
        self._name = name
        self._per_minute = per_minute
        self._per_day = per_day
        self._counting = asyncio.Lock()

    async def spend(self, person: str, provider: str, cost: int = 1) -> None:
        """Count a request, or refuse it. `cost` is its weight in the day's quota."""
        if not (self._per_minute or self._per_day):
            return
        name = f"{self._name}:{provider}:{person}"
        async with self._counting:
            stored, now = await self._vault.get(name), time.time()
            kept = json.decode(stored, type=list[Tally]) if stored else [Tally(0, 0)] * 2
            minute, day = (
                tally if tally.until > now else Tally(0, now + period)
                for tally, period in zip(kept, (MINUTE, DAY), strict=True)
            )
            if self._per_day and day.spent >= self._per_day:
                raise UserError("skill-limit-day")
            if self._per_minute and minute.spent >= self._per_minute:
                raise UserError("skill-limit-minute")
            tallies = Tally(minute.spent + 1, minute.until), Tally(day.spent + cost, day.until)
            await self._vault.put(name, json.encode(tallies), math.ceil(day.until - now))

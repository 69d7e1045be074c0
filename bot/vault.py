"""Values that belong to the bot as a whole, such as a provider's token."""

from bot.store.protocol import Change, Records
from bot.upkeep.scope import SHARED


class Vault:
    def __init__(self, records: Records) -> None:
        self._records = records

    async def get(self, name: str) -> bytes | None:
        return (await self._records.read(SHARED, [name]))[0]

    async def put(self, name: str, value: bytes, lifetime: int | None) -> None:
        await self._records.write(SHARED, [Change(name, value, lifetime)])

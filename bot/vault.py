"""Values that belong to the bot as a whole, such as a provider's token."""

from bot.store.protocol import Change, Records

_NO_CHAT = "bot"


class Vault:
    def __init__(self, records: Records) -> None:
        self._records = records

    async def get(self, name: str) -> bytes | None:
        return (await self._records.read(_NO_CHAT, [name]))[0]

    async def put(self, name: str, value: bytes, lifetime: int | None) -> None:
        await self._records.write(_NO_CHAT, [Change(name, value, lifetime)])

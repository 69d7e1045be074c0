"""Records that last as long as the process, for `govorun ask`."""

from collections.abc import Sequence

from bot.store.protocol import Change


class TransientRecords:
    """Lifetimes are ignored: the shortest is far longer than a run."""

    def __init__(self) -> None:
        self._chats: dict[str, dict[str, bytes | None]] = {}

    async def read(self, chat: str, names: Sequence[str]) -> Sequence[bytes | None]:
        return list(map(self._chats.get(chat, {}).get, names))

    async def write(self, chat: str, changes: Sequence[Change]) -> None:
        records = self._chats.setdefault(chat, {})
        for name, value, _ in changes:
            records[name] = value

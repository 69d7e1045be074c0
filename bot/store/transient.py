"""Records that last as long as the process, for `govorun ask`."""

from collections.abc import Mapping, Sequence

from bot.store.protocol import Change


class TransientRecords:
    """Lifetimes are ignored: the shortest is far longer than a run."""

    def __init__(self) -> None:
        self._chats: dict[str, dict[str, bytes | None]] = {}
        self._tables: dict[str, dict[str, dict[str, bytes]]] = {}

    async def read(self, chat: str, names: Sequence[str]) -> Sequence[bytes | None]:
        return list(map(self._chats.get(chat, {}).get, names))

    async def write(self, chat: str, changes: Sequence[Change]) -> None:
        records = self._chats.setdefault(chat, {})
        for name, value, _ in changes:
            records[name] = value

    async def rows(self, chat: str, table: str) -> Mapping[str, bytes]:
        return self._tables.get(chat, {}).get(table, {})

    async def put_rows(
        self, chat: str, table: str, rows: Mapping[str, bytes | None], lifetime: int | None = None
    ) -> None:
        merged = {**await self.rows(chat, table), **rows}
        kept = {key: value for key, value in merged.items() if value is not None}
        self._tables.setdefault(chat, {})[table] = kept

    async def count(self, chat: str, table: str, counts: Mapping[str, int], lifetime: int) -> None:
        rows = await self.rows(chat, table)
        sums = {key: b"%d" % (int(rows.get(key, 0)) + more) for key, more in counts.items()}
        await self.put_rows(chat, table, sums)

    async def erase(self, chat: str) -> None:
        self._chats.pop(chat, None)
        self._tables.pop(chat, None)

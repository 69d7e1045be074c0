"""The knowledge in use. It is replaced whole, and only by knowledge that is ready and no worse."""

import asyncio
import gc
import logging
import secrets
from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from msgspec import msgpack

from bot.settings import Settings
from bot.store.protocol import Change, Tables
from bot.upkeep.scope import SHARED
from core.errors import SetupError, UserError
from engines.aiml.brain import Brain
from engines.aiml.layers import Layer
from engines.knowledge.load import digest, files_at, load
from engines.knowledge.model import Category, Knowledge, Problem, SentFile
from engines.ranking.index import Index

FAULTS_SHOWN = 10

_TABLE = "files"
_VERSION = "files-version"

log = logging.getLogger(__name__)


class BrokenKnowledgeError(Exception):
    """Its text lists what would be lost, a line for each fault."""


def load_brain(settings: Settings, sent: Sequence[SentFile] = ()) -> Brain:
    # Loading makes many objects and no garbage, so collecting would only slow it, and every later
    # collection too.
    gc.disable()
    try:
        return Brain(load(settings.kb, builtin=settings.builtin, sent=sent))
    finally:
        gc.freeze()
        gc.enable()


class Library:
    current: Layer
    index: Index | None

    def __init__(
        self,
        settings: Settings,
        store: Tables,
        indexer: Callable[[Sequence[Category]], Index | None],
        publish: Callable[[Layer], None],
    ) -> None:
        self._settings = settings
        self._store = store
        self._indexer = indexer
        self._publish = publish
        self._loaded_from: object = None
        self._last_seen: object = None
        self._changing = asyncio.Lock()

    async def open(self) -> None:
        self._loaded_from = await self._sources()
        brain = load_brain(self._settings, list((await self.sent_files()).values()))
        self._use(brain, self._indexer(brain.knowledge.categories))

    async def catch_up(self) -> None:
        """Reload once a change has settled, since a file may be saved in several steps."""
        async with self._changing:
            seen, self._last_seen = self._last_seen, await self._sources()
            if seen == self._last_seen != self._loaded_from:
                sent = await self.sent_files()
                self._loaded_from = seen
                self._use(*await self._prepared(sent))
                log.info("The knowledge was reloaded")

    async def sent_files(self) -> dict[str, SentFile]:
        rows = await self._store.rows(SHARED, _TABLE)
        return {name: msgpack.decode(rows[name], type=SentFile) for name in sorted(rows)}

    async def as_sent(self, name: str, content: bytes) -> SentFile:
        def namesakes() -> list[str]:
            files = {file.path for path in self._settings.kb for file in files_at(path)}
            return [digest(file) for file in files if file.name.lower() == name.lower()]

        try:
            digests = await asyncio.to_thread(namesakes)
        except (SetupError, OSError) as error:
            raise BrokenKnowledgeError(error) from None
        if len(digests) > 1:
            raise UserError("file-ambiguous", name=name)
        return SentFile(name, content, *digests)

    async def change_file(self, name: str, file: SentFile | None) -> None:
        """Add, replace or remove a sent file."""
        async with self._changing:
            before = await self._files_on_disk()
            sent = {**await self.sent_files(), name: file}
            prepared = await self._prepared({name: each for name, each in sent.items() if each})
            version = secrets.token_hex(4).encode()
            await self._store.put_rows(
                SHARED, _TABLE, {name: msgpack.encode(file) if file else None}
            )
            await self._store.write(SHARED, [Change(_VERSION, version)])
            self._loaded_from = version, before
            self._use(*prepared)

    async def draft(self, sent: Mapping[str, SentFile]) -> Brain:
        """The knowledge as it would be with these sent files."""
        settings = self._settings
        try:
            brain = await asyncio.to_thread(
                lambda: Brain(load(settings.kb, builtin=settings.builtin, sent=list(sent.values())))
            )
        except SetupError as error:
            raise BrokenKnowledgeError(error) from None
        if faults := _new_errors(self.current.brain.knowledge, brain.knowledge):
            raise BrokenKnowledgeError("\n".join(map(str, faults[:FAULTS_SHOWN])))
        return brain

    async def _prepared(self, sent: Mapping[str, SentFile]) -> tuple[Brain, Index | None]:
        brain = await self.draft(sent)
        if index := self._indexer(brain.knowledge.categories):
            await index.ready()
        # The first knowledge was frozen, and would otherwise never be freed.
        gc.unfreeze()
        return brain, index

    def _use(self, brain: Brain, index: Index | None) -> None:
        self.index = index
        self.current = Layer(brain, index, brain.knowledge.categories)
        self._publish(self.current)

    async def _sources(self) -> object:
        (version,) = await self._store.read(SHARED, [_VERSION])
        return version, await self._files_on_disk()

    async def _files_on_disk(self) -> object:
        # Asking is the one way that works on mounted volumes and swapped links alike.
        def stamps() -> object:
            try:
                files = [file.path for path in self._settings.kb for file in files_at(path)]
                return [(file, (stat := file.stat()).st_mtime_ns, stat.st_size) for file in files]
            except (SetupError, OSError) as error:
                return str(error)

        return await asyncio.to_thread(stamps)


def _new_errors(old: Knowledge, new: Knowledge) -> list[Problem]:
    """An old fault may have moved to another line, and should not hold up every edit."""
    known = Counter((problem.file, problem.text) for problem in old.problems)
    fresh = []
    for problem in new.problems:
        known[problem.file, problem.text] -= 1
        if problem.severity == "error" and known[problem.file, problem.text] < 0:
            fresh.append(problem)
    return fresh

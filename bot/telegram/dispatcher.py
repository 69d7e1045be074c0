"""Sorting updates: into a chat's lane, into an errand, or away."""

import asyncio
import logging
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from telegram import Update

from bot.conversation import Conversation
from bot.operation.metrics import DROPPED, UPDATES
from bot.store.peers import Peers
from bot.store.protocol import Letter, Store, StoreError
from bot.telegram import flood
from bot.telegram.answering import Answering
from bot.telegram.api import Api
from bot.telegram.backoff import until_stored
from bot.telegram.errands import Errands
from bot.telegram.inline import answer_query
from bot.telegram.lanes import Lanes
from bot.telegram.letters import Moved, Said, seal, unseal
from bot.telegram.menus import Menus
from bot.telegram.updates import Overheard, content_of
from bot.upkeep.traces import note_move

GRACE = 8
"""Seconds to finish in. Docker waits for ten."""

_PARSED_AT_ONCE = 20
_LAST_IN_LINE = 2**62

log = logging.getLogger(__name__)


class Dispatcher:
    def __init__(
        self, api: Api, conversation: Conversation, store: Store, peers: Peers, *, flood_guard: bool
    ) -> None:
        self.lanes = Lanes(
            store, str(api.me.id), lambda letter: until_stored(partial(self._in_turn, letter))
        )
        self.answering = Answering(api, conversation, store)
        self.menus = Menus(api, conversation)
        self._api = api
        self._conversation = conversation
        self._store = store
        self._flood_guard = flood_guard
        self._peers = peers
        self._errands = Errands()

    async def accept(self, updates: Sequence[dict[str, Any]]) -> None:
        """Once this returns, the updates are stored and may be confirmed."""
        letters = []
        for count, update in enumerate(updates, 1):
            letters.append(await self._letter_from(update))
            if count % _PARSED_AT_ONCE == 0:
                await asyncio.sleep(0)
        if any(letters):
            await self.lanes.post([letter for letter in letters if letter])

    async def handle(self, update: dict[str, Any]) -> None:
        """Once this returns, the update is dealt with. It raises only a `StoreError`."""
        if letter := await self._letter_from(update):
            # What polling left in the inbox came first.
            await self.lanes.idle(letter.chat)
            await self._in_turn(letter)

    async def close(self, *others: asyncio.Task[Any]) -> None:
        """Finish the replies in flight. What is not finished stays in the inbox or at Telegram."""
        tasks = [*self.lanes.close(), *self._errands.tasks, *others]
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*tasks, return_exceptions=True), GRACE)

    async def _letter_from(self, update: dict[str, Any]) -> Letter | None:
        with _dropped_on_failure(update.get("update_id")):
            UPDATES.inc()
            return await self._sort(Update.de_json(update))
        return None

    async def _sort(self, update: Update) -> Letter | None:
        """Only what awaits an answer becomes a letter. Nothing else is ever stored."""
        api, conversation, number = self._api, self._conversation, update.update_id
        if query := update.inline_query:
            self._errands.run(query.from_user.id, partial(answer_query, api, conversation, query))
        if press := update.callback_query:
            # At once, and not in the chat's turn: the button spins until then.
            acknowledge = partial(api.call, "answerCallbackQuery", callback_query_id=press.id)
            self._errands.run(press.from_user.id, acknowledge)
        content = content_of(update, api.me, conversation.commands)
        if not content or not update.effective_chat:
            return None
        chat = update.effective_chat.id
        if isinstance(content, Overheard):
            if conversation.allows(str(chat), str(content.said.sender)):
                self._errands.run(chat, partial(self._overhear, chat, number, content.said))
            return None
        if isinstance(content, Said):
            date = update.message.date.timestamp() if update.message else time.time()
            if self._is_stranger(chat, content) or await self._floods(chat, number, content, date):
                return None
        if str(chat) in self.menus.unmet:
            self._errands.run(chat, partial(self.menus.publish_for, str(chat)))
        return seal(chat, number, content)

    def _is_stranger(self, chat: int, said: Said) -> bool:
        """In private a stranger is told so. In a group only /id is answered, to be let in by."""
        if chat > 0 or said.text.lower().split(maxsplit=1)[:1] == ["/id"]:
            return False
        return not self._conversation.allows(str(chat), str(said.sender))

    async def _floods(self, chat: int, update: int, said: Said, date: float) -> bool:
        if not self._flood_guard or str(said.sender) in self._conversation.owners:
            return False
        verdict = await flood.judge(self._peers, chat, said.sender, update, date)
        if verdict is flood.Verdict.WARN:
            self._errands.run(said.sender, partial(self.answering.warn_of_flood, chat, said))
        if verdict is not flood.Verdict.PASS:
            DROPPED.labels("flood").inc()
        return verdict is not flood.Verdict.PASS

    async def _overhear(self, chat: int, update: int, said: Said) -> None:
        # In turn, or two people who ask the same would both be answered.
        async with self._peers.lock(f"overheard:{chat}"):
            await self.answering.overhear(chat, update, said)

    async def _in_turn(self, letter: Letter) -> None:
        """A press of a button does not queue behind messages, and may be at another replica."""
        with _dropped_on_failure(letter.number):
            async with self._peers.lock(letter.chat):
                await self._open(letter)

    async def _open(self, letter: Letter) -> None:
        chat = int(letter.chat)
        match unseal(letter):
            case Said() as said:
                if (new := await self.answering.answer(chat, letter.number, said)) != chat:
                    await self.lanes.post([seal(chat, _LAST_IN_LINE, Moved(chat, new))])
            case Moved(old, new) if chat == old:
                await self._move(str(old), str(new))
            case Moved(old, new):
                # What was asked before the move still needs its memory where it was.
                await self.lanes.idle(str(old))
                async with self._peers.lock(str(old)):
                    await self._move(str(old), str(new))

    async def _move(self, chat: str, new_chat: str) -> None:
        await self._store.move(chat, new_chat)
        await note_move(self._store, chat, new_chat)


@contextmanager
def _dropped_on_failure(update: object) -> Iterator[None]:
    try:
        yield
    except StoreError:
        raise
    except Exception:
        DROPPED.labels("error").inc()
        log.exception("Update %s failed, and is dropped to let its chat go on", update)

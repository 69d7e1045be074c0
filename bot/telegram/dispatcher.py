"""From a batch of updates to their replies, however the updates came."""

import asyncio
import logging
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from telegram import ChatMember, Update
from telegram.error import BadRequest, TelegramError

from bot.conversation import Conversation
from bot.incoming import Incoming
from bot.store.protocol import Letter, Store
from bot.telegram import buttons
from bot.telegram.api import Api, reason
from bot.telegram.backoff import until_stored
from bot.telegram.lanes import Lanes
from bot.telegram.letters import Moved, Said, seal, unseal
from bot.telegram.outlet import Outlet
from bot.telegram.updates import letter_from
from core.language import DEFAULT_LANGUAGE
from core.reply import Reply

GRACE = 8
"""Seconds to finish in. Docker waits for ten."""

_PARSED_AT_ONCE = 20
_LAST_IN_LINE = 2**62

log = logging.getLogger(__name__)


class Dispatcher:
    def __init__(self, api: Api, conversation: Conversation, store: Store) -> None:
        self.lanes = Lanes(store, str(api.me.id), self._handle)
        self._api = api
        self._conversation = conversation
        self._store = store
        self._commands = {name for name, _ in conversation.menu(DEFAULT_LANGUAGE)}
        self._errands: set[asyncio.Task[None]] = set()

    async def accept(self, updates: Sequence[dict[str, Any]]) -> None:
        """Once this returns, the updates may be confirmed."""
        letters = []
        for count, update in enumerate(updates, 1):
            try:
                if press := update.get("callback_query"):
                    self._run_errand(self._acknowledge(press["id"]))
                letters.append(letter_from(Update.de_json(update), self._api.me, self._commands))
            except Exception:
                log.exception("Update %s cannot be read, and is skipped", update.get("update_id"))
            if count % _PARSED_AT_ONCE == 0:
                await asyncio.sleep(0)
        if any(letters):
            await self.lanes.post([letter for letter in letters if letter])

    async def close(self) -> None:
        """Finish the replies in flight. What is not finished stays in the inbox."""
        tasks = [*self.lanes.close(), *self._errands]
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*tasks, return_exceptions=True), GRACE)

    def _run_errand(self, errand: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(errand)
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)

    async def _acknowledge(self, press: str) -> None:
        """At once, and not in the chat's turn: the button spins until then."""
        with suppress(TelegramError):
            await self._api.call("answerCallbackQuery", callback_query_id=press)

    async def _handle(self, letter: Letter) -> None:
        match unseal(letter):
            case Said() as said:
                await self._answer(letter, said)
            case Moved(old, new):
                if letter.chat != str(old):
                    # What was asked before the move still needs its memory where it was.
                    await self.lanes.idle(str(old))
                await until_stored(partial(self._store.move, str(old), str(new)))

    async def _answer(self, letter: Letter, said: Said) -> None:
        chat = int(letter.chat)
        outlet = Outlet(self._api, chat, said.topic, said.message if chat < 0 else None)
        delivered = False

        async def deliver(reply: Reply) -> None:
            nonlocal delivered
            if changes := list(buttons.to_store(reply.messages)):
                await self._store.write(letter.chat, changes)
            await outlet.send(reply.messages)
            delivered = True

        async def attempt() -> None:
            # When it is only the saving that failed, the chat is spared a second reply.
            incoming = await self._incoming(letter, said)
            await self._conversation.respond(incoming, None if delivered else deliver)

        outlet.start_typing()
        try:
            await until_stored(attempt)
        finally:
            outlet.stop_typing()
        if outlet.chat != chat:
            await self.lanes.post([seal(chat, _LAST_IN_LINE, Moved(chat, outlet.chat))])

    async def _incoming(self, letter: Letter, said: Said) -> Incoming:
        chat, text = int(letter.chat), said.text
        if said.button:
            text = await buttons.words_for(said.button, self._store, letter.chat) or text
        # The pictures of an album come one by one, and one reaction is enough.
        delivery = f"album-{said.album}" if said.album and not text else letter.number
        return Incoming(
            text,
            letter.chat,
            person=str(said.sender),
            topic=str(said.topic or ""),
            group=chat < 0,
            is_admin=partial(_is_admin, self._api, chat, said.sender) if chat < 0 else None,
            language=said.language,
            attachment=said.attachment,
            quoted=said.quoted,
            location=said.location,
            receipt=f"{self._api.me.id}:{delivery}",
        )


async def _is_admin(api: Api, chat: int, sender: int) -> bool:
    if sender < 0:
        # Only an admin can write as the group itself. Anybody can write as their own channel.
        return sender == chat
    try:
        try:
            member = await api.call("getChatMember", chat_id=chat, user_id=sender)
        except BadRequest:
            # A bot that is no admin itself may be told only the whole list.
            admins = await api.call("getChatAdministrators", chat_id=chat)
            return any(admin["user"]["id"] == sender for admin in admins)
    except TelegramError as error:
        log.warning("A group's admins could not be looked up: %s", reason(error))
        return False
    return member["status"] in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)

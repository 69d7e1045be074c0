"""From what a chat said to the reply in that chat."""

import logging
from functools import partial

from telegram import ChatMember
from telegram.error import BadRequest, TelegramError

from bot.conversation import Conversation
from bot.incoming import Incoming, Upload
from bot.operation.metrics import BUSY, REPLIES, REPLY_SECONDS
from bot.store.protocol import Records
from bot.telegram import buttons
from bot.telegram.api import Api, reason
from bot.telegram.backoff import until_stored
from bot.telegram.letters import File, Said
from bot.telegram.outlet import Outlet
from bot.telegram.updates import app_language
from core.catalogue import translate
from core.errors import UserError
from core.reply import Message, Reply

log = logging.getLogger(__name__)


class Answering:
    def __init__(self, api: Api, conversation: Conversation, records: Records) -> None:
        self._api = api
        self._conversation = conversation
        self._records = records

    async def answer(self, chat: int, update: int, said: Said) -> int:
        """Gives the chat's id, which is a new one if it has turned out to be a supergroup."""
        outlet = self._outlet(chat, said)
        delivered = False

        async def deliver(reply: Reply) -> None:
            nonlocal delivered
            await self._send(outlet, reply)
            delivered = True
            REPLIES.labels(reply.outcome.value).inc()

        async def attempt() -> None:
            # When it is only the saving that failed, the chat is spared a second reply.
            incoming = await self._incoming(chat, update, said)
            await self._conversation.respond(incoming, None if delivered else deliver)

        outlet.start_typing()
        try:
            with BUSY.track_inprogress(), REPLY_SECONDS.time():
                await until_stored(attempt)
        finally:
            outlet.stop_typing()
        return outlet.chat

    async def overhear(self, chat: int, update: int, said: Said) -> None:
        if reply := await self._conversation.overhear(await self._incoming(chat, update, said)):
            await self._send(self._outlet(chat, said), reply)

    async def warn_of_flood(self, chat: int, said: Said) -> None:
        notice = Message(translate(app_language(said.language), "flood"))
        await self._outlet(chat, said).send([notice])

    async def send_notices(self) -> None:
        """Runs until cancelled."""
        while True:
            chat, notice = await self._conversation.notices.get()
            try:
                await self._send(Outlet(self._api, int(chat), None, None), Reply((notice,)))
            except Exception:
                log.exception("A notice could not be sent")

    def _outlet(self, chat: int, said: Said) -> Outlet:
        return Outlet(self._api, chat, said.topic, said.message if chat < 0 else None)

    async def _send(self, outlet: Outlet, reply: Reply) -> None:
        if changes := list(buttons.to_store(reply.messages)):
            await self._records.write(str(outlet.chat), changes)
        await outlet.send(reply.messages)

    async def _incoming(self, chat: int, update: int, said: Said) -> Incoming:
        api, text, file = self._api, said.text, said.file
        if said.button:
            text = await buttons.words_for(said.button, self._records, str(chat)) or text
        # The pictures of an album come one by one, and one reaction is enough.
        delivery = f"album-{said.album}" if said.album and not (text or file) else update
        return Incoming(
            text,
            str(chat),
            person=str(said.sender),
            topic=str(said.topic or ""),
            group=chat < 0,
            is_admin=partial(_is_admin, api, chat, said.sender) if chat < 0 else None,
            hears_all=partial(_hears_all, api, chat) if chat < 0 else None,
            language=said.language,
            attachment=said.attachment,
            quoted=said.quoted,
            quotes_bot=said.quotes_bot,
            location=said.location,
            upload=Upload(file.name, file.size, partial(_fetch, api, file)) if file else None,
            receipt=f"{api.me.id}:{delivery}",
        )


async def _fetch(api: Api, file: File) -> bytes:
    try:
        return await api.download(file.id)
    except (TelegramError, OSError) as error:
        # Not the error's own text: a file's address or path holds the token.
        log.warning("A file could not be fetched (%s)", type(error).__name__)
        raise UserError("upload-failed") from None


async def _hears_all(api: Api, chat: int) -> bool:
    # Asked anew, since the operator may have switched privacy mode a minute ago.
    me = await api.call("getMe")
    return bool(me.get("can_read_all_group_messages")) or await _is_admin(api, chat, api.me.id)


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

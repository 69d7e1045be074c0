"""Sending a reply to the place where the question was asked."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

from msgspec.structs import replace
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from bot.telegram import rendering
from bot.telegram.api import Api, reason
from bot.telegram.splitting import split
from core.reply import Media, Message

MAX_DELAY = 5
TYPING_AFTER = 1.0
TYPING_AGAIN = 4.5
ABOVE_BUTTONS = "👇"
"""Telegram takes no buttons without a text."""

# The chat is at fault, so no other form of the message would do better.
_CLOSED = ("chat not found", "thread not found", "topic_closed", "topic_deleted", "to send text")

log = logging.getLogger(__name__)


class Outlet:
    def __init__(self, api: Api, chat: int, topic: int | None, reply_to: int | None) -> None:
        self.chat = chat
        """Changes if the group turns out to have become a supergroup."""
        self._api = api
        self._topic = topic
        self._reply_to = reply_to
        self._typing: asyncio.TimerHandle | asyncio.Task[None] | None = None

    def start_typing(self, after: float | None = None) -> None:
        """Only a slow reply is announced; a quick one costs no request."""

        def begin() -> None:
            self._typing = asyncio.create_task(self._keep_typing())

        self.stop_typing()
        delay = TYPING_AFTER if after is None else after
        self._typing = asyncio.get_running_loop().call_later(delay, begin)

    def stop_typing(self) -> None:
        if self._typing:
            self._typing.cancel()
            self._typing = None

    async def send(self, messages: Iterable[Message]) -> None:
        """Returns when each has been sent or cannot be."""
        try:
            for message in messages:
                if message.delay > 0:
                    self.start_typing(after=0)
                    await asyncio.sleep(min(message.delay, MAX_DELAY))
                self.stop_typing()
                await self._send_message(message)
        except TelegramError as error:
            log.warning("A chat takes no replies: %s", reason(error))

    async def _send_message(self, message: Message) -> None:
        if message.media is None:
            return await self._send_text(message)
        for option in (message, *message.media.spares):
            if option.media is None:
                return await self._send_text(option)
            if await self._send_media(option, option.media):
                return None
        return await self._send_text(rendering.with_link(message, message.media))

    async def _send_media(self, message: Message, media: Media) -> bool:
        method = f"send{media.kind.title()}"
        parts = list(islice(split(message, rendering.MAX_CAPTION), 2))
        if len(parts) <= 1:
            caption = parts[0] if parts else Message(buttons=message.buttons)
            return await self._taken(method, rendering.media_fields(media, caption))
        if shown := await self._taken(method, rendering.media_fields(media, Message())):
            await self._send_text(message)
        return shown

    async def _send_text(self, message: Message) -> None:
        if message.buttons and not message.text.strip():
            message = replace(message, text=ABOVE_BUTTONS, spans=())
        for part in split(message):
            taken = await self._taken("sendMessage", rendering.text_fields(part))
            if not taken and (plainer := rendering.plainer(part)):
                await self._send_text(plainer)

    async def _taken(self, method: str, fields: dict[str, object]) -> bool:
        """False if this message was refused. Raises if any other would be too."""
        place: dict[str, object] = {"message_thread_id": self._topic}
        if self._reply_to:
            quote = {"message_id": self._reply_to, "allow_sending_without_reply": True}
            place["reply_parameters"] = quote
        try:
            await self._api.send(method, self.chat, fields | place)
        except ChatMigrated as moved:
            # Messages are numbered afresh there.
            self.chat, self._reply_to = moved.new_chat_id, None
            return await self._taken(method, fields)
        except TelegramError as error:
            if _is_closed(error):
                raise
            log.warning("Telegram refused a message: %s", reason(error))
            return False
        return True

    async def _keep_typing(self) -> None:
        fields = {"chat_id": self.chat, "message_thread_id": self._topic, "action": "typing"}
        while True:
            with suppress(TelegramError):
                await self._api.once("sendChatAction", fields)
            await asyncio.sleep(TYPING_AGAIN)


def _is_closed(error: TelegramError) -> bool:
    if isinstance(error, BadRequest):
        return any(words in reason(error).lower() for words in _CLOSED)
    return isinstance(error, Forbidden)

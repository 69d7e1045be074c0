"""The Telegram bot, from start to stop."""

import asyncio
import logging
import signal
from contextlib import suppress

from telegram import BotCommand
from telegram.error import TelegramError

from bot.conversation import Conversation
from bot.store.protocol import Store
from bot.telegram.api import Api, connect, reason
from bot.telegram.dispatcher import Dispatcher
from bot.telegram.polling import poll
from core.language import DEFAULT_LANGUAGE, LANGUAGES

log = logging.getLogger(__name__)


async def serve(
    conversation: Conversation, store: Store, *, token: str, api_url: str | None, send_rate: float
) -> None:
    """Run until SIGINT or SIGTERM, and finish the replies in flight. A second signal cuts that."""
    running = asyncio.create_task(
        run(conversation, store, token=token, api_url=api_url, send_rate=send_rate)
    )
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, running.cancel)
    with suppress(asyncio.CancelledError):
        await running
    log.info("Stopped")


async def run(
    conversation: Conversation, store: Store, *, token: str, api_url: str | None, send_rate: float
) -> None:
    """Run until cancelled."""
    async with connect(token, api_url, send_rate) as api:
        log.info("Serving as @%s", api.me.username)
        if not api.me.can_read_all_group_messages:
            log.info("Privacy mode is on: in groups I get commands and replies, but no mentions")
        dispatcher = Dispatcher(api, conversation, store)
        publishing = asyncio.create_task(_publish_menu(api, conversation))
        try:
            await dispatcher.lanes.resume()
            await poll(api, dispatcher)
        finally:
            publishing.cancel()
            await dispatcher.close()


async def _publish_menu(api: Api, conversation: Conversation) -> None:
    for language in LANGUAGES:
        try:
            await api.call(
                "setMyCommands",
                commands=[BotCommand(*entry) for entry in conversation.menu(language)],
                # The menu with no language is shown to speakers of all the others.
                language_code=None if language == DEFAULT_LANGUAGE else language,
            )
        except TelegramError as error:
            log.warning("The command menu could not be published: %s", reason(error))

"""The Telegram bot, from start to stop."""

import asyncio
import logging
import signal
from contextlib import suppress

from bot.conversation import Conversation
from bot.store.protocol import Store
from bot.telegram.api import connect
from bot.telegram.dispatcher import Dispatcher
from bot.telegram.polling import poll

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
        dispatcher = Dispatcher(api, conversation, store, flood_guard=send_rate > 0)
        chores = [
            asyncio.create_task(dispatcher.menus.publish(store)),
            asyncio.create_task(dispatcher.answering.send_notices()),
        ]
        try:
            await dispatcher.lanes.resume()
            await poll(api, dispatcher)
        finally:
            for chore in chores:
                chore.cancel()
            await dispatcher.close()

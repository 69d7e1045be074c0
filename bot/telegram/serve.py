"""The Telegram bot, from start to stop."""

import asyncio
import logging
import signal
from collections.abc import Coroutine
from contextlib import AsyncExitStack, suppress

from bot.conversation import Conversation
from bot.operation.listening import listening
from bot.operation.status import Health, status_app
from bot.store.peers import NoPeers
from bot.store.protocol import Store
from bot.telegram.api import connect
from bot.telegram.dispatcher import Dispatcher
from bot.telegram.pacing import Pacer
from bot.telegram.polling import poll
from bot.telegram.webhook import Webhook, receive

log = logging.getLogger(__name__)


async def until_signal(work: Coroutine[None, None, None]) -> None:
    """SIGINT or SIGTERM lets it finish the replies in flight. A second signal cuts that."""
    running = asyncio.create_task(work)
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, running.cancel)
    with suppress(asyncio.CancelledError):
        await running
    log.info("Stopped")


async def run(
    conversation: Conversation,
    store: Store,
    *,
    token: str,
    api_url: str | None,
    send_rate: float,
    webhook: Webhook | None = None,
    status_listen: str = "",
) -> None:
    """Run until cancelled."""
    # Telegram lets only one process poll.
    peers, health = store.peers if webhook else NoPeers(), Health(store)
    async with AsyncExitStack() as stack:
        if status_listen:
            status = listening(status_app(health), status_listen, "GOVORUN_STATUS_LISTEN")
            await stack.enter_async_context(status)
        api = await stack.enter_async_context(connect(token, api_url, Pacer(send_rate, peers)))
        log.info("Serving as @%s", api.me.username)
        if not api.me.can_read_all_group_messages:
            log.info("Privacy mode is on: in groups I get commands and replies, but no mentions")
        dispatcher = Dispatcher(api, conversation, store, peers, flood_guard=send_rate > 0)
        for chore in (dispatcher.menus.publish(store), dispatcher.answering.send_notices()):
            stack.callback(asyncio.create_task(chore).cancel)
        await dispatcher.lanes.resume()
        if webhook:
            await receive(api, dispatcher, health, webhook)
        else:
            await poll(api, dispatcher, health)

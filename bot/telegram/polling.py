"""Long polling that confirms nothing until it is stored."""

from functools import partial
from typing import Any, NoReturn

from telegram.error import EndPointNotFound, RetryAfter, TelegramError

from bot.operation.status import Health
from bot.telegram.api import WRONG_TOKEN, Api, reason, wait_out
from bot.telegram.backoff import Backoff
from bot.telegram.dispatcher import Dispatcher
from bot.telegram.updates import KINDS
from core.errors import SetupError

POLL_SECONDS = 30
SLACK_SECONDS = 10


async def poll(api: Api, dispatcher: Dispatcher, health: Health) -> NoReturn:
    ask, offset = partial(_insist, api, health), None
    try:
        await ask("deleteWebhook")
        while True:
            await dispatcher.lanes.room()
            updates = await ask(
                "getUpdates", offset=offset, timeout=POLL_SECONDS, allowed_updates=KINDS
            )
            await dispatcher.accept(updates)
            # After an idle week ids start anew, and a kept offset could confirm them unseen.
            offset = updates[-1]["update_id"] + 1 if updates else None
    finally:
        await dispatcher.close()


async def _insist(api: Api, health: Health, method: str, **fields: object) -> Any:
    """Whatever goes wrong here may be put right while the bot runs, a revoked token aside."""
    backoff = Backoff()
    while True:
        try:
            result = await api.once(method, fields, POLL_SECONDS + SLACK_SECONDS)
        except RetryAfter as error:
            await wait_out(error, backoff)
        except TelegramError as error:
            if isinstance(error, EndPointNotFound) and "Unauthorized" in str(error.__cause__):
                raise SetupError(WRONG_TOKEN) from None
            health.intake_trouble = f"Updates cannot be fetched ({reason(error)})"
            await backoff.wait("telegram", health.intake_trouble)
        else:
            health.intake_trouble = ""
            return result

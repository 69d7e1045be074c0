"""What Telegram says of the bot. Nothing is changed there, and no update is fetched."""

import asyncio
import time
from collections.abc import Iterator
from urllib.parse import urlsplit

from telegram import User, WebhookInfo
from telegram.error import TelegramError

from bot.operation.finding import Finding
from bot.store.peers import NoPeers
from bot.telegram.api import DEFAULT_URL, connect
from bot.telegram.pacing import Pacer
from core.errors import SetupError

PATIENCE = 10
RECENT = 3600
"""Seconds. Telegram goes on showing a webhook's last error long after it has passed."""
PORTS = (443, 80, 88, 8443)
"""The only ones that Telegram calls. A self-hosted Bot API server calls any, and plain HTTP too."""


async def check_telegram(token: str, api_url: str | None, webhook_url: str) -> list[Finding]:
    try:
        async with asyncio.timeout(PATIENCE), connect(token, api_url, Pacer(0, NoPeers())) as api:
            webhook = WebhookInfo.de_json(await api.call("getWebhookInfo"))
            refusal = _refusal_of(webhook_url) if api_url in (None, "", DEFAULT_URL) else None
            return [*_of_bot(api.me), refusal or _of_webhook(webhook, webhook_url)]
    except SetupError as error:
        return [Finding("error", "token", str(error))]
    except TimeoutError, TelegramError:
        advice = "Telegram does not answer. Check the network, HTTPS_PROXY and GOVORUN_API_URL."
        return [Finding("error", "token", advice)]


def _of_bot(me: User) -> Iterator[Finding]:
    yield Finding("ok", "token", f"The bot is @{me.username}.")
    if me.can_read_all_group_messages:
        yield Finding("ok", "privacy mode", "Off: the bot hears mentions in groups.")
    else:
        yield Finding(
            "note",
            "privacy mode",
            "On: in groups the bot hears no mentions and cannot /listen. Make it an admin there,"
            " or send /setprivacy to @BotFather and add it to the group again.",
        )
    if me.supports_inline_queries:
        yield Finding("ok", "inline mode", "On.")
    else:
        yield Finding("note", "inline mode", "Off. To turn it on, send /setinline to @BotFather.")


def _refusal_of(url: str) -> Finding | None:
    parts = urlsplit(url)
    if not url or (parts.scheme == "https" and parts.port in (None, *PORTS)):
        return None
    ports = ", ".join(map(str, PORTS))
    advice = f"Telegram calls only https://, on one of ports {ports}. Change GOVORUN_WEBHOOK_URL."
    return Finding("error", "webhook", advice)


def _of_webhook(webhook: WebhookInfo, wanted: str) -> Finding:
    waiting = f"Updates waiting: {webhook.pending_update_count}."
    if webhook.url != wanted:
        # The address is not shown: other programs put the token in it.
        now = "Another address is set" if webhook.url else "None is set"
        then = "set GOVORUN_WEBHOOK_URL" if wanted else "remove it, in order to poll"
        return Finding("note", "webhook", f"{now}. `govorun serve` will {then}. {waiting}")
    if not wanted:
        return Finding("ok", "webhook", f"None, since the bot polls. {waiting}")
    failed = webhook.last_error_date
    if webhook.pending_update_count and failed and time.time() - failed.timestamp() < RECENT:
        return Finding(
            "error",
            "webhook",
            f"Telegram reports: {webhook.last_error_message}. Check that the bot runs, and that"
            f" GOVORUN_WEBHOOK_URL has a valid certificate and leads to GOVORUN_LISTEN. {waiting}",
        )
    return Finding("ok", "webhook", f"Set. {waiting}")

"""Updates by webhook. One is confirmed only when it is dealt with, so Telegram is the queue."""

import asyncio
import hmac
import json
import logging
from typing import Any, NamedTuple

from aiohttp import web
from telegram.error import TelegramError
from yarl import URL

from bot.operation.listening import listening
from bot.operation.metrics import FAILURES
from bot.operation.status import Health
from bot.store.protocol import StoreError
from bot.telegram.api import Api, reason
from bot.telegram.backoff import log_once
from bot.telegram.dispatcher import Dispatcher
from bot.telegram.updates import KINDS
from core.errors import SetupError

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
MAX_BODY = 2**20
CONNECTIONS = 100
"""The most that Telegram opens. Each carries one chat's update at a time."""
PATIENCE = 25
"""Seconds, after which the work goes on but the connection is freed for another chat."""

log = logging.getLogger(__name__)


class Webhook(NamedTuple):
    url: str
    secret: str
    listen: str


def derived_secret(token: str) -> str:
    """The same on every replica, and of no use in finding the token."""
    return hmac.new(token.encode(), b"govorun webhook", "sha256").hexdigest()


async def receive(api: Api, dispatcher: Dispatcher, health: Health, webhook: Webhook) -> None:
    """Runs until cancelled. The webhook stays set, for the other replicas and the next start."""
    intake = _Intake(dispatcher, webhook.secret)
    app = web.Application(client_max_size=MAX_BODY)
    app.router.add_post(URL(webhook.url).path, intake.take)
    async with listening(app, webhook.listen, "GOVORUN_LISTEN") as site:
        try:
            await _register(api, webhook)
            log.info("Taking updates by webhook on %s", webhook.listen)
            health.intake_trouble = ""
            await asyncio.Future()
        finally:
            intake.closing = True
            await site.stop()
            await dispatcher.close(*intake.tasks.values())


class _Intake:
    def __init__(self, dispatcher: Dispatcher, secret: str) -> None:
        self.closing = False
        self.tasks: dict[int, asyncio.Task[bool]] = {}
        self._dispatcher = dispatcher
        self._secret = secret.encode()

    async def take(self, request: web.Request) -> web.Response:
        secret = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(secret, self._secret):
            raise web.HTTPForbidden
        update = _parsed(await request.read())
        if self.closing:
            raise web.HTTPServiceUnavailable
        # When Telegram tries again, it waits for the work that is under way.
        if (number := update["update_id"]) not in self.tasks:
            self.tasks[number] = asyncio.create_task(self._deal_with(update))
        await asyncio.wait([task := self.tasks[number]], timeout=PATIENCE)
        handled = task.done() and not task.cancelled() and task.result()
        return web.Response(status=200 if handled else 503)

    async def _deal_with(self, update: dict[str, Any]) -> bool:
        try:
            await self._dispatcher.handle(update)
        except StoreError as error:
            FAILURES.labels("store").inc()
            log_once(f"The store failed ({error}); Telegram will send the updates again")
            return False
        finally:
            del self.tasks[update["update_id"]]
        return True


def _parsed(body: bytes) -> dict[str, Any]:
    try:
        update = json.loads(body.decode(errors="replace"))
    except ValueError, RecursionError:
        raise web.HTTPBadRequest from None
    if not isinstance(update, dict) or not isinstance(update.get("update_id"), int):
        raise web.HTTPBadRequest
    return update


async def _register(api: Api, webhook: Webhook) -> None:
    try:
        await api.call(
            "setWebhook",
            url=webhook.url,
            secret_token=webhook.secret,
            max_connections=CONNECTIONS,
            allowed_updates=KINDS,
        )
    except TelegramError as error:
        raise SetupError(f"Telegram refuses GOVORUN_WEBHOOK_URL: {reason(error)}") from None

"""The subcommands that hold a conversation."""

import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

from bot.cli.options import NO_OPTIONS, Options
from core.errors import SetupError

if TYPE_CHECKING:
    from bot.conversation import Conversation
    from bot.settings import Settings
    from bot.store.protocol import Store


async def run(*, options: Options = NO_OPTIONS) -> None:
    """Start the bot: in Telegram if GOVORUN_TOKEN is set, or else in the terminal."""
    await (serve if options.settle().token else chat)(options=options)


async def serve(*, options: Options = NO_OPTIONS) -> None:
    """Run the bot in Telegram."""
    settings = options.settle()
    if not settings.token:
        raise SetupError("GOVORUN_TOKEN is not set: get a token from @BotFather in Telegram")
    from bot.telegram import serve, webhook

    token, url = settings.token.get_secret_value(), settings.webhook_url
    secret = settings.webhook_secret.get_secret_value() or webhook.derived_secret(token)
    async with _lasting(settings, public=True) as (conversation, store):
        bot = serve.run(
            conversation,
            store,
            token=token,
            api_url=settings.api_url or None,
            send_rate=settings.send_rate,
            webhook=webhook.Webhook(url, secret, settings.listen) if url else None,
            status_listen=settings.status_listen,
        )
        await serve.until_signal(bot)


async def chat(*, options: Options = NO_OPTIONS) -> None:
    """Talk to the bot in the terminal. The conversation is remembered."""
    from bot import terminal

    settings = options.settle()
    async with _lasting(settings, public=False) as (conversation, _):
        await terminal.chat(conversation, has_token=bool(settings.token))


async def ask(
    *text: str, json: bool = False, explain: bool = False, options: Options = NO_OPTIONS
) -> None:
    """Answer TEXT, or each line of standard input. Nothing is stored.

    Args:
        text: The message.
        json: Read {"chat": ..., "text": ...} on each line, and answer with a line of JSON.
        explain: Show why the answer won.
    """
    from bot import terminal
    from bot.app import open_app
    from bot.store.transient import TransientRecords

    message = " ".join(text).encode(errors="replace").decode()
    async with open_app(options.settle(), TransientRecords()) as app:
        if not json:
            lines = [message] if text else sys.stdin
            return await terminal.answer_lines(app.conversation, lines, explain=explain)
        if app.index:
            await app.index.ready()
        lines = [terminal.as_request(message)] if text else sys.stdin
        return await terminal.answer_requests(app.conversation, lines, explain=explain)


@asynccontextmanager
async def _lasting(
    settings: Settings, *, public: bool
) -> AsyncIterator[tuple[Conversation, Store]]:
    from bot.app import open_app
    from bot.store.open import open_store

    async with (
        open_store(settings.home, settings.redis_url.get_secret_value()) as store,
        open_app(settings, store, public=public) as app,
    ):
        if app.index:
            app.index.start()
        yield app.conversation, store

"""An HTTP server at the address that a setting names."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from core.errors import SetupError

LAST_WORDS = 0.5
"""Seconds for the responses that are still being written when it stops."""


@asynccontextmanager
async def listening(app: web.Application, address: str, setting: str) -> AsyncIterator[web.TCPSite]:
    host, _, port = address.rpartition(":")
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=LAST_WORDS)
    await runner.setup()
    try:
        site = web.TCPSite(runner, host.strip("[]"), int(port))
        try:
            await site.start()
        except OSError as error:
            reason = error.strerror
            raise SetupError(f"Cannot listen on {address} ({reason}). Change {setting}.") from None
        yield site
    finally:
        await runner.cleanup()

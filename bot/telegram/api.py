"""The Bot API, with the failures that pass waited out."""

import asyncio
import re
import warnings
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit
from urllib.request import getproxies, proxy_bypass
from uuid import uuid4

from telegram import Bot
from telegram.error import (
    BadRequest,
    EndPointNotFound,
    InvalidToken,
    NetworkError,
    RetryAfter,
    TelegramError,
)

from bot.operation.metrics import FAILURES
from bot.telegram.backoff import Backoff
from bot.telegram.pacing import Pacer
from bot.telegram.request import AiohttpRequest, UnreachableError
from core.errors import SetupError

DEFAULT_URL = "https://api.telegram.org"
WRONG_TOKEN = "Telegram does not accept GOVORUN_TOKEN. Copy the bot's token from @BotFather again."

STRIKES = 12
MEDIA_STRIKES = 3

_QUOTED = re.compile(r"""(?<!\w)(['"]).*\1""", re.DOTALL)


class Api:
    """Results are left as JSON: most are never looked at, and parsing them is dear."""

    def __init__(self, bot: Bot, pacer: Pacer) -> None:
        self.me = bot.bot
        self._bot = bot
        self._pacer = pacer
        self._delivered = 0

    async def once(self, method: str, fields: dict[str, Any], seconds: int | None = None) -> Any:
        return await self._bot.do_api_request(method, fields, read_timeout=seconds)

    async def call(self, method: str, **fields: object) -> Any:
        """Raises only what will not pass by itself."""
        backoff = Backoff()
        while True:
            try:
                return await self.once(method, fields)
            except TelegramError as error:
                await wait_out(error, backoff)

    async def download(self, file: str) -> bytes:
        path = (await self.once("getFile", {"file_id": file})).get("file_path", "")
        # A self-hosted server in local mode gives the file's place on its disk.
        if Path(path).is_absolute():
            return await asyncio.to_thread(Path(path).read_bytes)
        return await self._bot.request.retrieve(f"{self._bot.base_file_url}/{quote(path)}")

    async def send(self, method: str, chat: int, fields: dict[str, object]) -> None:
        """Like `call`, but paced, and it gives up on a message that fails where others do not."""
        backoff, strikes, delivered = Backoff(), 0, self._delivered
        media, ticket = method != "sendMessage", uuid4().hex
        while True:
            await self._pacer.wait(chat, ticket)
            try:
                await self.once(method, {"chat_id": chat, **fields})
                break
            except TelegramError as error:
                # A picture's own server may be what hangs, and there is text to send in its place.
                suspect = media or self._delivered > delivered
                strikes += suspect and not isinstance(error, RetryAfter | UnreachableError)
                if strikes == (MEDIA_STRIKES if media else STRIKES):
                    raise
                delivered = self._delivered
                await wait_out(error, backoff)
        self._delivered += 1
        await self._pacer.count(chat, ticket)


async def wait_out(error: TelegramError, backoff: Backoff) -> None:
    """Return when it is time to try again, or raise the error if that is no use."""
    if isinstance(error, RetryAfter):
        FAILURES.labels("flood_limit").inc()
        pause = error.retry_after
        await asyncio.sleep(pause.total_seconds() if isinstance(pause, timedelta) else pause)
    # The library counts a hopeless request among network errors. A revoked token, which it takes
    # for a missing method, stops the polling; until then replies wait, and stay in the inbox.
    elif isinstance(error, NetworkError | EndPointNotFound) and not isinstance(error, BadRequest):
        await backoff.wait("telegram", f"A request to Telegram failed ({reason(error)})")
    else:
        raise error


def reason(error: TelegramError) -> str:
    """For the log: without what Telegram quotes from the request."""
    return _QUOTED.sub("…", error.message)


@asynccontextmanager
async def connect(token: str, url: str | None, pacer: Pacer) -> AsyncIterator[Api]:
    url = (url or DEFAULT_URL).rstrip("/")
    if not re.fullmatch(r"https?://[^\s/?#]+(/\S*)?", url):
        raise SetupError("GOVORUN_API_URL must be an address such as http://127.0.0.1:8081.")
    if not re.fullmatch(r"[\w:-]+", token, re.ASCII):
        raise SetupError(WRONG_TOKEN)
    # The library advises its parsing methods over raw calls, and announces a change of type.
    warnings.filterwarnings("ignore", r"Please use 'Bot\.|.*attribute `retry_after`")
    proxy = _proxy_for(url)
    bot = Bot(
        token,
        base_url=f"{url}/bot",
        base_file_url=f"{url}/file/bot",
        request=AiohttpRequest(proxy),
        get_updates_request=AiohttpRequest(proxy),
    )
    try:
        await _log_in(bot)
        yield Api(bot, pacer)
    finally:
        await bot.shutdown()


async def _log_in(bot: Bot) -> None:
    backoff = Backoff()
    while True:
        try:
            return await bot.initialize()
        except InvalidToken:
            raise SetupError(WRONG_TOKEN) from None
        except BadRequest as error:
            raise SetupError(f"Telegram refuses this bot: {reason(error)}") from None
        except TelegramError as error:
            await wait_out(error, backoff)


def _proxy_for(url: str) -> str | None:
    """Looked up once: aiohttp would do it on a thread for every request."""
    address = urlsplit(url)
    direct = address.scheme == "http" or proxy_bypass(address.netloc)
    return None if direct else getproxies().get("https")

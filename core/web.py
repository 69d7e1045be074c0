"""The one web client: a deadline, a cap on size, retries, a rest for what fails, and a cache."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

import msgspec

from core.http import DAY, ProviderError, Request, Response

if TYPE_CHECKING:
    from aiohttp import ClientSession
    from cachetools import TLRUCache


MAX_BODY = 2 * 1024 * 1024
CACHE_BYTES = 8 * 1024 * 1024
RETRY_PAUSE = 0.25
FAILURES_BEFORE_REST = 3
REST = 30

log = logging.getLogger(__name__)


class _Kept(NamedTuple):
    response: Response
    lifetime: float
    size: int


class Web:
    def __init__(self, user_agent: str, deadline: float) -> None:
        self._user_agent = user_agent
        self._deadline = deadline
        self._session: ClientSession | None = None
        self._turns: dict[str, asyncio.Semaphore] = {}
        self._failures: Counter[str] = Counter()
        self._resting_until: dict[str, float] = {}

    async def fetch[T](
        self,
        request: Request,
        read: Callable[[Response], T],
        admit: Callable[[], Awaitable[None]] | None = None,
    ) -> T:
        """What `read` makes of the response, or a `ProviderError`.

        Only `read` knows a service's errors, so what it accepts is cached and what it raises
        counts against the service. `admit` may refuse a request that is about to go out.
        """
        key = msgspec.json.encode([request.url, request.query, request.json])
        if request.keep and (kept := self._cache.get(key)):
            return read(kept.response)
        if time.monotonic() < self._resting_until.get(request.provider, 0):
            raise ProviderError("resting")
        if admit:
            await admit()
        try:
            response, result = await self._insist(request, read)
        except ProviderError as error:
            self._note_failure(request.provider, error)
            raise
        del self._failures[request.provider]
        if request.keep:
            self._cache[key] = _Kept(response, request.keep, len(key) + len(response.body))
        return result

    async def aclose(self) -> None:
        if self._session:
            await self._session.close()

    async def _insist[T](
        self, request: Request, read: Callable[[Response], T]
    ) -> tuple[Response, T]:
        """Try once, and once more if that can help and there is time."""
        session = await self._open()
        turn = self._turns.setdefault(request.provider, asyncio.Semaphore(request.at_once))
        give_up = time.monotonic() + self._deadline
        try:
            async with asyncio.timeout(self._deadline), turn:
                try:
                    response = await _exchange(session, request)
                    return response, read(response)
                except ProviderError as error:
                    pause = error.rest or RETRY_PAUSE
                    in_time = time.monotonic() + pause < give_up
                    if not (error.retry and request.repeatable and in_time):
                        raise
                await asyncio.sleep(pause)
                response = await _exchange(session, request)
                return response, read(response)
        except TimeoutError:
            raise ProviderError("no answer in time") from None

    def _note_failure(self, provider: str, error: ProviderError) -> None:
        self._failures[provider] += error.outage
        failing = error.outage and self._failures[provider] >= FAILURES_BEFORE_REST
        rest = min(max(error.rest, REST if failing else 0), DAY)
        until = time.monotonic() + rest
        self._resting_until[provider] = max(until, self._resting_until.get(provider, 0))
        log.warning("%s failed: %s%s", provider, error, f"; resting {rest:.0f} s" if rest else "")

    async def _open(self) -> ClientSession:
        if self._session is None:
            await asyncio.to_thread(import_module, "aiohttp")
        import aiohttp

        # Another request may have opened it during the import.
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            headers={"User-Agent": f"{self._user_agent} aiohttp/{aiohttp.__version__}"},
            trust_env=True,
        )
        return self._session

    @cached_property
    def _cache(self) -> TLRUCache[bytes, _Kept]:
        from cachetools import TLRUCache

        return TLRUCache(
            CACHE_BYTES, lambda _, kept, now: now + kept.lifetime, getsizeof=lambda kept: kept.size
        )


async def _exchange(session: ClientSession, request: Request) -> Response:
    from aiohttp import ClientError

    try:
        async with session.request(
            request.method,
            request.url,
            params=request.query,
            headers=request.headers,
            json=request.json,
            data=request.form,
            # A redirect would take a key, and the bot, to an address that the operator never set.
            allow_redirects=False,
        ) as response:
            body = bytearray()
            async for chunk in response.content.iter_any():
                body += chunk
                if len(body) > MAX_BODY:
                    raise ProviderError("too large an answer")
            wait = _seconds(response.headers.get("Retry-After", ""))
            return Response(response.status, bytes(body), wait)
    except (ClientError, ValueError) as error:
        # The library's own text may quote the address, and some services take their key there.
        raise ProviderError(type(error).__name__, retry=True) from None


def _seconds(retry_after: str) -> float:
    from email.utils import parsedate_to_datetime

    if retry_after.isdecimal():
        return float(retry_after)
    with suppress(ValueError):
        return max(0, parsedate_to_datetime(retry_after).timestamp() - time.time())
    return 0

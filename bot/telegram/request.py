"""An aiohttp back end for the Telegram library, whose own slows down as connections grow."""

import json
from typing import Any

import aiohttp
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

TIMEOUT = 30
CONNECT_TIMEOUT = 10
CONNECTIONS = 256

_FORM = {"Content-Type": "application/x-www-form-urlencoded"}


class UnreachableError(NetworkError):
    """The connection failed, which is no fault of the request."""


class AiohttpRequest(BaseRequest):
    _session: aiohttp.ClientSession

    def __init__(self, proxy: str | None = None) -> None:
        self._proxy = proxy

    @property
    def read_timeout(self) -> float:
        return TIMEOUT

    async def initialize(self) -> None:
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=CONNECTIONS),
            cookie_jar=aiohttp.DummyCookieJar(),
            proxy=self._proxy,
        )

    async def shutdown(self) -> None:
        await self._session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        seconds = read_timeout if isinstance(read_timeout, int | float) else TIMEOUT
        timeout = aiohttp.ClientTimeout(total=seconds, sock_connect=CONNECT_TIMEOUT)
        body = _body(request_data or RequestData())
        headers = _FORM if isinstance(body, bytes) else None
        try:
            async with self._session.request(
                method, url, data=body, headers=headers, timeout=timeout
            ) as response:
                status, payload = response.status, await response.read()
        except aiohttp.ClientError as error:
            # Only the kind of error is named: its text may hold the address, and so the token.
            raise UnreachableError(type(error).__name__) from None
        except TimeoutError:
            raise TimedOut from None
        if status >= 300 and not payload.startswith(b"{"):
            # A proxy's error page is not Telegram's last word, whatever its status.
            raise NetworkError(f"HTTP {status}")
        return status, payload

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        """The library's own would log a bad payload, with people's messages in it."""
        try:
            answer = json.loads(payload.decode(errors="replace"))
        except ValueError:
            answer = None
        if not isinstance(answer, dict) or "ok" not in answer:
            raise NetworkError("The answer is not from a Bot API server")
        return answer


def _body(data: RequestData) -> bytes | aiohttp.FormData:
    if not data.contains_files:
        return data.url_encoded_parameters({"errors": "replace"}).encode()
    form = aiohttp.FormData(data.json_parameters)
    for field, (name, content, kind) in data.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=kind)
    return form

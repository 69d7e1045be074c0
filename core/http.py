"""What is sent to an outside service, what comes back, and what a status means."""

from collections.abc import Mapping

import msgspec
from msgspec import Struct

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


class ProviderError(Exception):
    """A service gave no usable answer. The text is ours, so it holds no key and no one's words."""

    def __init__(
        self, reason: str, *, retry: bool = False, rest: float = 0, outage: bool = True
    ) -> None:
        super().__init__(reason)
        self.retry = retry
        """Whether the same request may work in a moment."""
        self.rest = rest
        """Seconds for which the service is to be left alone."""
        self.outage = outage
        """False if only this request is at fault: one person's input must not rest a service."""


class Request(Struct, frozen=True):
    provider: str
    url: str
    """Made of a setting and a fixed path, never of what a user or a service said."""
    query: Mapping[str, str | float] = {}
    headers: Mapping[str, str] = {}
    method: str = "GET"
    json: object = None
    form: Mapping[str, str] | None = None
    keep: float = 0
    """Seconds to cache the answer, where the service's terms allow that."""
    at_once: int = 16
    """How many requests the service takes from us at a time."""
    repeatable: bool = True
    """False if the service may have acted on a request that seems to have failed."""


class Response(Struct, frozen=True):
    status: int
    body: bytes
    retry_after: float = 0

    def content(self) -> bytes:
        """The body of a success. Any other status is raised, with its usual meaning."""
        reason = f"HTTP {self.status}"
        match self.status:
            case 200:
                return self.body
            case 401 | 403:
                raise ProviderError(f"{reason}: the key is wrong or access is denied")
            case 429:
                wait = self.retry_after
                raise ProviderError(reason, retry=wait > 0, rest=wait or MINUTE / 6)
            case 400 | 413 | 414 | 422:
                raise ProviderError(reason, outage=False)
        transient = self.status == 408 or self.status >= 500
        raise ProviderError(reason, retry=transient, rest=self.retry_after)

    def json[T](self, shape: type[T]) -> T:
        try:
            return msgspec.json.decode(self.content(), type=shape, strict=False)
        except ValueError, msgspec.DecodeError, RecursionError:
            raise ProviderError("a malformed answer") from None

    def says(self, *phrases: str) -> bool:
        """Whether this is an error that names one of these, whatever its body's format."""
        return self.status != 200 and any(phrase.encode() in self.body for phrase in phrases)

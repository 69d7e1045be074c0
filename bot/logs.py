"""Logging to standard error, with no secret and no chat's words in it."""

import logging
import sys
import traceback
from collections.abc import Iterable, Iterator
from typing import Any
from urllib.parse import quote, quote_plus

_OWN_PACKAGES = ("bot", "core", "engines", "skills")


def configure(secrets: Iterable[str]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(secrets))
    # Below warnings, libraries log whole addresses and messages.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for package in _OWN_PACKAGES:
        logging.getLogger(package).setLevel(logging.INFO)
    logging.captureWarnings(True)
    sys.excepthook = lambda *failure: logging.critical("Stopped by a bug", exc_info=failure)


class RedactingFormatter(logging.Formatter):
    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
        spellings = {
            spelling
            for secret in secrets
            if secret
            for spelling in (secret, quote(secret), quote_plus(secret), repr(secret)[1:-1])
        }
        # Longest first, since one secret may hold another.
        self._spellings = sorted(spellings, key=len, reverse=True)

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        for spelling in self._spellings:
            text = text.replace(spelling, "[secret]")
        return text

    def formatException(self, failure: Any) -> str:  # noqa: N802
        """Frames and types only: an exception's own text often quotes what somebody wrote."""
        return "".join(_frames(failure[1], set())).rstrip()


def _frames(error: BaseException | None, seen: set[int]) -> Iterator[str]:
    if error is None or id(error) in seen:
        return
    seen.add(id(error))
    yield from _frames(error.__cause__ if error.__suppress_context__ else error.__context__, seen)
    if isinstance(error, BaseExceptionGroup):
        for member in error.exceptions:
            yield from _frames(member, seen)
    yield "Traceback (most recent call last):\n"
    yield from traceback.format_tb(error.__traceback__)
    reason = f": {error.strerror}" if isinstance(error, OSError) and error.strerror else ""
    yield f"{type(error).__qualname__}{reason}\n"

"""The forms of the settings that say where the bot is reached."""

import re
from contextlib import suppress
from typing import Annotated
from urllib.parse import unquote, urlsplit

from pydantic import AfterValidator, SecretStr

_HOST = r"(?:[\w-]{1,63}\.)*[\w-]{0,63}"
_HOST_AND_PORT = re.compile(rf"(?:(?P<host>{_HOST}|\[[\w:%]+\]):)?(?P<port>[0-9]{{1,5}})")


def _host_and_port(address: str) -> str:
    """A bare port is on loopback, and `:PORT` is on every interface."""
    if not address:
        return ""
    if not (parts := _HOST_AND_PORT.fullmatch(address)) or not 0 < int(parts["port"]) < 2**16:
        raise ValueError("give a host and a port, such as 127.0.0.1:8080")
    return f"127.0.0.1:{address}" if parts["host"] is None else address


def _webhook_url(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        # Braces are a placeholder that was never filled in, and the router's wildcards.
        if not url or (sound and not re.search("[{}]", unquote(url))):
            return url
    raise ValueError("give the bot's public address, such as https://example.org/telegram")


def _webhook_secret(secret: SecretStr) -> SecretStr:
    if not re.fullmatch(r"[\w-]{0,256}", secret.get_secret_value(), re.ASCII):
        raise ValueError("Telegram takes up to 256 Latin letters, digits, _ and -")
    return secret


Listen = Annotated[str, AfterValidator(_host_and_port)]
WebhookUrl = Annotated[str, AfterValidator(_webhook_url)]
WebhookSecret = Annotated[SecretStr, AfterValidator(_webhook_secret)]

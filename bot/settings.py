"""The operator's settings: `GOVORUN_*` variables or lines of `.env`. Flags win over both."""

import os
from pathlib import Path
from typing import Annotated, Any

import platformdirs
from pydantic import BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import NoDecode

from bot.modes import Mode
from bot.operation.addresses import Listen, WebhookSecret, WebhookUrl
from core.errors import SetupError
from engines.ranking.choices import RankingName
from engines.theming import THRESHOLD, ThemeMethod
from skills.settings import Address, Listed, SkillSettings


def _paths(value: object) -> object:
    if isinstance(value, str):
        parts = (
            [value] if Path(value).exists() else value.replace(",", os.pathsep).split(os.pathsep)
        )
        return [Path(part.strip()).expanduser() for part in parts if part.strip()]
    return value


def _lowered(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _without_percent(value: object) -> object:
    return value.rstrip("% ") if isinstance(value, str) else value


Folder = Annotated[Path, BeforeValidator(lambda path: Path(path).expanduser())]
Paths = Annotated[list[Path], NoDecode, BeforeValidator(_paths)]
Ids = Listed[int]


class Settings(SkillSettings):
    token: SecretStr = Field(SecretStr(""), description="The bot's token, from @BotFather.")
    owners: Ids = Field((), description="The user ids of those who run the bot; /id shows yours.")
    allowed: Ids = Field(
        (), description="The only users and groups that may talk to the bot, by id."
    )
    kb: Paths = Field([], description="Knowledge files or folders, with commas between them.")
    builtin: bool = Field(True, description="Whether the shipped small talk is loaded.")
    mode: Annotated[Mode, BeforeValidator(_lowered)] = Field(
        "aiml", description="A new chat's mode."
    )
    ranking: Annotated[RankingName, BeforeValidator(_lowered)] = Field(
        "learned", description="How a question that matches no pattern is ranked."
    )
    model: Paths = Field(
        [], description="Folders that `govorun train` made, with commas between them."
    )
    theme_threshold: Annotated[int, BeforeValidator(_without_percent)] = Field(
        THRESHOLD,
        ge=1,
        le=100,
        description="How well, in percent, a category with no theme must fit one to be given it.",
    )
    theme_method: Annotated[ThemeMethod | None, BeforeValidator(_lowered)] = Field(
        None,
        description="What such a category is compared by: meaning (the default under the "
        "learned ranking) or words.",
    )
    encoder: Folder | None = Field(
        None, description="A folder that holds the sentence encoders, in place of a download."
    )
    home: Folder = Field(
        platformdirs.user_data_path("govorun"), description="The folder for stored state."
    )
    cache: Folder = Field(
        platformdirs.user_cache_path("govorun"), description="The folder for what can be rebuilt."
    )
    redis_url: SecretStr = Field(
        SecretStr(""), description="Keep state in this Redis, in place of SQLite."
    )
    api_url: Address = Field("", description="A self-hosted Bot API server.")
    send_rate: float = Field(
        30, ge=0, description="Messages a second over all chats; 0 turns all pacing off."
    )
    webhook_url: WebhookUrl = Field(
        "", description="Take updates by webhook at this public address, in place of polling."
    )
    webhook_secret: WebhookSecret = Field(
        SecretStr(""),
        description="Proves an update is Telegram's; derived from the token if unset.",
    )
    listen: Listen = Field("127.0.0.1:8080", description="The host and port of the webhook.")
    status_listen: Listen = Field("", description="A host and port for /healthz and /metrics.")


def read_settings(**flags: Any) -> Settings:
    """A flag that was not given is None."""
    try:
        return Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as invalid:
        error = invalid.errors()[0]
        name = f"GOVORUN_{error['loc'][0]}: ".upper() if error["loc"] else ""
        raise SetupError(name + error["msg"].removeprefix("Value error, ")) from None
    except OSError, UnicodeError:
        raise SetupError(".env cannot be read; it should be a text file in UTF-8") from None

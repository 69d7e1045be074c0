"""The operator's choices about outside services."""

from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from skills import NAMES


def _split(value: object) -> object:
    if isinstance(value, str):
        return [name.lstrip("/") for name in value.lower().replace(",", " ").split()]
    return value


def _check_address(url: str) -> str:
    parts = urlsplit(url)
    if url and not (parts.scheme in ("http", "https") and parts.hostname):
        raise ValueError("give a scheme and a host, such as https://example.org")
    return url.rstrip("/")


def _check_skill(name: str) -> str:
    if name not in NAMES:
        raise ValueError(f"the skills are {', '.join(NAMES)}")
    return name


type Listed[T] = Annotated[tuple[T, ...], NoDecode, BeforeValidator(_split)]
Address = Annotated[str, AfterValidator(_check_address)]


def _key(what: str) -> Any:
    return Field(SecretStr(""), description=what)


def _url(service: str, default: str) -> Any:
    return Field(default, description=f"The address of {service}.")


def _order(skill: str, *default: str) -> Any:
    return Field(default, description=f"The providers of /{skill}, in the order they are tried.")


class SkillSettings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="GOVORUN_",
        env_file=".env",
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
        str_strip_whitespace=True,
    )

    skills_off: Listed[Annotated[str, AfterValidator(_check_skill)]] = Field(
        (), description="Skills to switch off, such as image,music."
    )
    requests_per_minute: int = Field(
        10, ge=0, description="One person's requests to one provider in a minute; 0 is no limit."
    )
    requests_per_day: int = Field(
        40, ge=0, description="One person's requests to one provider in a day; 0 is no limit."
    )
    provider_deadline: float = Field(
        8, gt=0, description="Seconds that a provider gets to answer, a retry included."
    )
    contact: str = Field(
        "", description="Your e-mail or site, sent in User-Agent; Wikipedia asks for one."
    )
    auto_translate: bool = Field(
        True, description="Translate answers, if Yandex, Azure or LibreTranslate is set up."
    )

    weather_providers: Listed[Literal["open_meteo", "wolfram"]] = _order(
        "weather", "open_meteo", "wolfram"
    )
    time_providers: Listed[Literal["open_meteo", "wolfram"]] = _order(
        "time", "open_meteo", "wolfram"
    )
    rate_providers: Listed[Literal["frankfurter", "cbr", "wolfram"]] = _order(
        "rate", "frankfurter", "cbr", "wolfram"
    )
    calc_providers: Listed[Literal["local", "wolfram"]] = _order("calc", "local", "wolfram")
    translate_providers: Listed[Literal["yandex", "azure", "libretranslate", "mymemory"]] = _order(
        "translate", "yandex", "azure", "libretranslate", "mymemory"
    )
    fact_providers: Listed[Literal["google_kg", "wikipedia"]] = _order(
        "fact", "google_kg", "wikipedia"
    )
    image_providers: Listed[Literal["brave", "searxng", "openverse"]] = _order(
        "image", "brave", "searxng", "openverse"
    )
    music_providers: Listed[Literal["soundcloud", "itunes"]] = _order(
        "music", "soundcloud", "itunes"
    )

    wolfram_key: SecretStr = _key("A Wolfram|Alpha AppID for the Full Results API.")
    open_meteo_key: SecretStr = _key("An Open-Meteo key, which commercial use needs.")
    yandex_key: SecretStr = _key("The API key of a Yandex Cloud service account.")
    yandex_folder: str = Field("", description="A Yandex Cloud folder id, if the key needs one.")
    azure_key: SecretStr = _key("An Azure Translator key.")
    azure_region: str = Field("", description="The Azure resource's region, unless it is global.")
    libretranslate_key: SecretStr = _key("A LibreTranslate key, if the server asks for one.")
    mymemory_email: SecretStr = _key("Your e-mail, which raises MyMemory's daily allowance.")
    google_kg_key: SecretStr = _key("A Google Cloud API key for Knowledge Graph Search.")
    brave_key: SecretStr = _key("A Brave Search subscription token.")
    soundcloud_client_id: SecretStr = _key("The client id of a SoundCloud app.")
    soundcloud_client_secret: SecretStr = _key("The client secret of that SoundCloud app.")
    pandorabots_botkey: SecretStr = _key("The botkey of your bot, for /mode pandorabots.")

    open_meteo_url: Address = _url("Open-Meteo's forecasts", "https://api.open-meteo.com")
    open_meteo_geocoding_url: Address = _url(
        "Open-Meteo's place search", "https://geocoding-api.open-meteo.com"
    )
    wolfram_url: Address = _url("Wolfram|Alpha", "https://api.wolframalpha.com")
    frankfurter_url: Address = _url("Frankfurter", "https://api.frankfurter.dev")
    cbr_url: Address = _url("the Bank of Russia", "https://www.cbr.ru")
    yandex_url: Address = _url("Yandex Translate", "https://translate.api.cloud.yandex.net")
    azure_url: Address = _url("Azure Translator", "https://api.cognitive.microsofttranslator.com")
    libretranslate_url: Address = _url("your LibreTranslate server", "")
    mymemory_url: Address = _url("MyMemory", "https://api.mymemory.translated.net")
    google_kg_url: Address = _url("Google Knowledge Graph", "https://kgsearch.googleapis.com")
    wikipedia_url: Address = _url("Wikipedia", "https://{language}.wikipedia.org")
    brave_url: Address = _url("Brave Search", "https://api.search.brave.com")
    searxng_url: Address = _url("your SearXNG server", "")
    openverse_url: Address = _url("Openverse", "https://api.openverse.org")
    soundcloud_url: Address = _url("SoundCloud's search", "https://api.soundcloud.com")
    soundcloud_auth_url: Address = _url("SoundCloud's tokens", "https://secure.soundcloud.com")
    itunes_url: Address = _url("iTunes Search", "https://itunes.apple.com")
    pandorabots_url: Address = _url("Pandorabots", "https://api.pandorabots.com")

    @model_validator(mode="after")
    def _follow_keys(self) -> Self:
        """A key implies its paid host, and half a SoundCloud key is a slip."""
        for name in {"open_meteo_url", "open_meteo_geocoding_url"} - self.model_fields_set:
            if self.open_meteo_key:
                setattr(self, name, getattr(self, name).replace("://", "://customer-"))
        if self.libretranslate_key and not self.libretranslate_url:
            raise ValueError("GOVORUN_LIBRETRANSLATE_KEY needs GOVORUN_LIBRETRANSLATE_URL")
        if bool(self.soundcloud_client_id) != bool(self.soundcloud_client_secret):
            raise ValueError(
                "set both GOVORUN_SOUNDCLOUD_CLIENT_ID and GOVORUN_SOUNDCLOUD_CLIENT_SECRET"
            )
        return self

    def providers(self, skill: str) -> list[str]:
        """A skill's providers in order, without those that lack their key or address."""
        needs = {
            "wolfram": self.wolfram_key,
            "yandex": self.yandex_key,
            "azure": self.azure_key,
            "libretranslate": self.libretranslate_url,
            "google_kg": self.google_kg_key,
            "brave": self.brave_key,
            "searxng": self.searxng_url,
            "soundcloud": self.soundcloud_client_id,
        }
        return [name for name in getattr(self, f"{skill}_providers") if needs.get(name, True)]

    def secrets(self) -> list[str]:
        return [
            value.get_secret_value() for _, value in self if isinstance(value, SecretStr) and value
        ]

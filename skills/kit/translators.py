"""The translation services. Each gives nothing for a language that it does not have."""

import html
import re
from typing import NamedTuple

from msgspec import Struct

from core.errors import UserError
from core.http import HOUR, MINUTE, ProviderError, Request, Response
from skills.kit.call import Call

MYMEMORY_BYTES = 500
MYMEMORY_CHARACTERS_PER_REQUEST = 30
"""Its quota is in characters, so a long text weighs as several requests."""

_CHINESE = {"zh": "zh-Hans"}
_MYMEMORY_WAIT = re.compile(rb"(\d+) HOURS (\d+) MINUTES")


class Passage(NamedTuple):
    text: str
    target: str
    source: str = ""
    """A guess, for a service that cannot be relied on to tell."""
    is_html: bool = False


class Translation(NamedTuple):
    text: str
    service: str


class Text(Struct):
    text: str


class Translations(Struct):
    translations: list[Text]

    @property
    def text(self) -> str:
        return _not_blank("".join(translation.text for translation in self.translations))


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ProviderError("a blank translation", outage=False)
    return text


async def yandex(call: Call, passage: Passage) -> Translation | None:
    def read(response: Response) -> Translation | None:
        if response.status == 400 and response.says("language"):
            return None
        return Translation(response.json(Translations).text, "Yandex Translate")

    settings = call.settings
    body = {
        "texts": [passage.text],
        "targetLanguageCode": passage.target,
        "format": "HTML" if passage.is_html else "PLAIN_TEXT",
        **({"folderId": settings.yandex_folder} if settings.yandex_folder else {}),
    }
    headers = {"Authorization": f"Api-Key {settings.yandex_key.get_secret_value()}"}
    url = f"{settings.yandex_url}/translate/v2/translate"
    return await call.fetch(Request("yandex", url, {}, headers, "POST", body), read)


async def azure(call: Call, passage: Passage) -> Translation | None:
    def read(response: Response) -> Translation | None:
        if response.says("400019", "400035", "400036"):
            return None
        if response.says("400050", "400077"):
            raise UserError("translate-too-long")
        if response.says("403001"):
            raise ProviderError("the free quota is spent", rest=HOUR)
        text = "".join(result.text for result in response.json(list[Translations]))
        return Translation(_not_blank(text), "Azure Translator")

    settings = call.settings
    query = {
        "api-version": "3.0",
        "to": _CHINESE.get(passage.target, passage.target),
        "textType": "html" if passage.is_html else "plain",
    }
    headers = {
        "Ocp-Apim-Subscription-Key": settings.azure_key.get_secret_value(),
        "Content-Type": "application/json; charset=UTF-8",
    }
    if settings.azure_region:
        headers["Ocp-Apim-Subscription-Region"] = settings.azure_region
    url, body = f"{settings.azure_url}/translate", [{"Text": passage.text}]
    return await call.fetch(Request("azure", url, query, headers, "POST", body), read)


class Translated(Struct, rename="camel"):
    translated_text: str | None = None


async def libretranslate(call: Call, passage: Passage) -> Translation | None:
    def read(response: Response) -> Translation | None:
        # The wording may be localised; then this passes for any other refusal.
        if response.status == 400 and response.says("not supported", "not available"):
            return None
        text = response.json(Translated).translated_text or ""
        return Translation(_not_blank(text), "LibreTranslate")

    body = {
        "q": passage.text,
        "source": "auto",
        "target": _CHINESE.get(passage.target, passage.target),
        "format": "html" if passage.is_html else "text",
    }
    if key := call.settings.libretranslate_key.get_secret_value():
        body["api_key"] = key
    url = f"{call.settings.libretranslate_url}/translate"
    return await call.fetch(Request("libretranslate", url, {}, {}, "POST", body, keep=HOUR), read)


class Match(Struct, rename="camel"):
    response_data: Translated
    response_status: int
    quota_finished: bool | None = None


async def mymemory(call: Call, passage: Passage) -> Translation | None:
    if len(passage.text.encode()) > MYMEMORY_BYTES:
        raise UserError("translate-too-long")
    target = {"zh": "zh-CN"}.get(passage.target, passage.target)
    query = {"q": passage.text, "langpair": f"{passage.source or 'autodetect'}|{target}"}
    if email := call.settings.mymemory_email.get_secret_value():
        query["de"] = email
    request = Request("mymemory", f"{call.settings.mymemory_url}/get", query)
    cost = 1 + len(passage.text) // MYMEMORY_CHARACTERS_PER_REQUEST
    return await call.fetch(request, _read_match, cost)


def _read_match(response: Response) -> Translation | None:
    """Failures come as HTTP 200, with their sentence in the place of the translation."""
    spent = response.says("MYMEMORY WARNING")
    if not spent:
        match = response.json(Match)
        text = match.response_data.translated_text or ""
        # Anyone can have the warning's words echoed, so they alone do not rest the service.
        spent = match.response_status == 429 or bool(match.quota_finished)
    if spent:
        wait = _MYMEMORY_WAIT.search(response.body)
        rest = int(wait[1]) * HOUR + (int(wait[2]) + 1) * MINUTE if wait else HOUR
        raise ProviderError("the day's allowance is spent", rest=rest)
    if match.response_status == 200 and not text.startswith("MYMEMORY WARNING"):
        return Translation(_not_blank(html.unescape(text)), "MyMemory")
    if "DISTINCT LANGUAGES" in text:
        raise UserError("translate-same")
    if "LENGTH LIMIT" in text:
        raise UserError("translate-too-long")
    if "IS AN INVALID" in text:
        return None
    raise ProviderError("the text was refused", outage=False)


TRANSLATORS = {
    "yandex": yandex,
    "azure": azure,
    "libretranslate": libretranslate,
    "mymemory": mymemory,
}

"""/image: a picture, with safe search on. Telegram fetches it; the bot never does."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from core.errors import UserError
from core.http import HOUR, MINUTE, ProviderError, Request, Response
from core.reply import Media, Message, Reply
from skills.kit.call import Call
from skills.kit.wording import Piece, clip, compose, is_web_address, link

RESULTS = 20
SPARES = 2

# "cats »3" is the third picture. A button carries all of that, so it works for anyone, any time.
_NUMBERED = re.compile(r"(.+) »([1-9]\d?)")
_NEXT = "»"
_SEARXNG_OPERATOR = re.compile(r"(?<!\S)[!:<?]+")


class Picture(NamedTuple):
    url: str
    title: str
    page: str
    credit: list[Piece]


async def run(call: Call) -> Reply:
    text = call.note("image") if call.query() == _NEXT else call.query()
    if not text:
        return call.ask()
    numbered = _NUMBERED.fullmatch(text)
    subject, number = (numbered[1], int(numbered[2])) if numbered else (text, 1)
    pictures = await call.first(PROVIDERS, subject)
    if number > len(pictures):
        raise UserError("image-no-more")

    def show(number: int) -> Message:
        picture = pictures[number - 1]
        title = clip(picture.title, 150) or call.text("image-untitled")
        more = call.button(call.text("image-more"), f"{subject} {_NEXT}{number + 1}")
        return compose(
            link(title, picture.page if is_web_address(picture.page) else picture.url),
            picture.credit,
            buttons=[more] if number < len(pictures) else [],
            media=Media("photo", picture.url),
        )

    message = show(number)
    following = range(number + 1, min(number + SPARES, len(pictures)) + 1)
    spares = (*map(show, following), replace(message, media=None))
    message = replace(message, media=Media("photo", pictures[number - 1].url, spares=spares))
    return Reply((message,), memory=call.noting({"image": f"{subject} {_NEXT}{number + 1}"}))


def _usable(pictures: Iterable[Picture]) -> list[Picture]:
    return [picture for picture in pictures if is_web_address(picture.url)][:RESULTS]


class BraveFile(Struct):
    url: str | None = None
    src: str | None = None


class BraveResult(Struct):
    title: str | None = None
    url: str | None = None
    properties: BraveFile | None = None
    thumbnail: BraveFile | None = None


class BraveNotes(Struct):
    might_be_offensive: bool | None = None


class BraveAnswer(Struct):
    results: list[BraveResult] | None = None
    extra: BraveNotes | None = None


async def brave(call: Call, subject: str) -> list[Picture]:
    key = call.settings.brave_key.get_secret_value()
    request = Request(
        "brave",
        f"{call.settings.brave_url}/res/v1/images/search",
        {"q": subject, "count": RESULTS, "safesearch": "strict", "search_lang": call.language},
        {"X-Subscription-Token": key, "Accept": "application/json"},
    )
    answer = await call.fetch(request, _read_brave)
    if answer.extra and answer.extra.might_be_offensive:
        return []
    return _usable(
        Picture(
            (hit.properties and hit.properties.url) or (hit.thumbnail and hit.thumbnail.src) or "",
            hit.title or "",
            hit.url or "",
            [link("Powered by Brave", "https://search.brave.com/")],
        )
        for hit in answer.results or ()
    )


def _read_brave(response: Response) -> BraveAnswer:
    if response.says("SUBSCRIPTION_TOKEN_INVALID", "OPTION_NOT_IN_PLAN"):
        raise ProviderError("the key is wrong or its plan has no image search")
    if response.says("QUOTA_LIMITED"):
        raise ProviderError("the month's quota is spent", rest=HOUR)
    if response.says("RATE_LIMITED"):
        raise ProviderError("too many requests in a second", retry=True, rest=1)
    return response.json(BraveAnswer)


class SearxngResult(Struct):
    img_src: str | None = None
    title: str | None = None
    url: str | None = None


class SearxngAnswer(Struct):
    results: list[SearxngResult]
    unresponsive_engines: list[object] = []


async def searxng(call: Call, subject: str) -> list[Picture]:
    query = {
        # An operator such as "!engine" could pick an engine that has no safe search.
        "q": _SEARXNG_OPERATOR.sub("", subject),
        "format": "json",
        "categories": "images",
        "safesearch": "2",
        "language": call.language,
    }
    request = Request("searxng", f"{call.settings.searxng_url}/search", query, keep=10 * MINUTE)
    return _usable(
        Picture(hit.img_src or "", hit.title or "", hit.url or "", [])
        for hit in await call.fetch(request, _read_searxng)
    )


def _read_searxng(response: Response) -> list[SearxngResult]:
    if response.status == 403:
        raise ProviderError("HTTP 403: add json to search.formats in its settings.yml")
    answer = response.json(SearxngAnswer)
    if answer.unresponsive_engines and not answer.results:
        raise ProviderError("its search engines do not answer")
    return answer.results


class Work(Struct):
    url: str | None = None
    title: str | None = None
    foreign_landing_url: str | None = None
    creator: str | None = None
    license: str | None = None
    license_version: str | None = None
    license_url: str | None = None
    mature: bool | None = None


class Works(Struct):
    results: list[Work]


async def openverse(call: Call, subject: str) -> list[Picture]:
    query = {"q": subject, "page_size": str(RESULTS), "mature": "false"}
    request = Request("openverse", f"{call.settings.openverse_url}/v1/images/", query, keep=HOUR)
    return _usable(
        Picture(
            work.url or "", work.title or "", work.foreign_landing_url or "", _credit(call, work)
        )
        for work in (await call.get(Works, request)).results
        if not work.mature
    )


def _credit(call: Call, work: Work) -> list[Piece]:
    kind = (work.license or "").upper()
    licence = f"{'CC ' if kind.startswith('BY') else ''}{kind} {work.license_version or ''}"
    return [
        f"{clip(work.creator, 100)} · " if work.creator else "",
        link(licence.strip(), work.license_url),
        "\n" + call.text("image-openverse"),
    ]


PROVIDERS = {"brave": brave, "searxng": searxng, "openverse": openverse}

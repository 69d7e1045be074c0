"""/fact: what an encyclopedia says of a person, place or thing."""

import re

from msgspec import Struct, field

from core.http import DAY, MINUTE, ProviderError, Request, Response
from core.language import DEFAULT_LANGUAGE, LANGUAGES
from core.reply import Message, Reply
from skills.kit.call import Call
from skills.kit.wording import Styled, clip, compose, link

SUMMARY_LENGTH = 700
WIKIPEDIA_LICENCE = "https://creativecommons.org/licenses/by-sa/4.0/"

_SEARCH_OPERATOR = re.compile(r'[:"*?~\\/]|(?<!\S)[-!]+')


async def run(call: Call) -> Reply:
    return await call.answer(PROVIDERS)


class Article(Struct, rename="camel"):
    article_body: str = ""
    url: str = ""
    license: str = ""


class Entity(Struct, rename="camel"):
    name: str = ""
    description: str = ""
    detailed_description: Article = field(default_factory=Article)


class Hit(Struct):
    result: Entity = field(default_factory=Entity)


class Entities(Struct, rename="camel"):
    item_list_element: list[Hit] = []


async def google_kg(call: Call, subject: str) -> Message | None:
    key = call.settings.google_kg_key.get_secret_value()
    query = {"key": key, "query": subject, "languages": call.language, "limit": "1"}
    request = Request("google_kg", f"{call.settings.google_kg_url}/v1/entities:search", query)
    hits = (await call.get(Entities, request)).item_list_element
    entity = hits[0].result if hits else Entity()
    article = entity.detailed_description
    if not (summary := article.article_body or entity.description):
        return None
    source = [link(call.text("fact-source"), article.url), " · "] if article.url else []
    licence = [" · ", link(call.text("fact-licence"), article.license)] if article.license else []
    return compose(
        Styled(clip(entity.name, 200), "bold"),
        clip(summary, SUMMARY_LENGTH),
        [*source, "Google Knowledge Graph", *licence],
    )


class Page(Struct):
    title: str
    index: int = 0
    fullurl: str = ""
    extract: str = ""
    pageprops: dict[str, object] = {}


class Pages(Struct):
    pages: list[Page] = []


class Search(Struct):
    query: Pages = field(default_factory=Pages)
    error: object = None


async def wikipedia(call: Call, subject: str) -> Message | None:
    if not (words := " ".join(_SEARCH_OPERATOR.sub(" ", subject).split())):
        return None
    language = call.language if call.language in LANGUAGES else DEFAULT_LANGUAGE
    url = call.settings.wikipedia_url.replace("{language}", language) + "/w/api.php"
    query = {
        "action": "query",
        "format": "json",
        "formatversion": "2",
        "generator": "search",
        "gsrsearch": words,
        "gsrlimit": "4",
        "prop": "extracts|info|pageprops",
        "exintro": "1",
        "explaintext": "1",
        "exlimit": "max",
        "exchars": str(SUMMARY_LENGTH),
        "inprop": "url",
        "ppprop": "disambiguation",
    }
    pages = await call.fetch(Request("wikipedia", url, query, keep=DAY, at_once=3), _read_pages)
    if not pages:
        return None
    best, *others = pages
    source = link(call.text("fact-wikipedia"), best.fullurl)
    return compose(
        Styled(best.title, "bold"),
        clip(best.extract, SUMMARY_LENGTH),
        [source, " · ", link("CC BY-SA 4.0", WIKIPEDIA_LICENCE)],
        buttons=[call.button(page.title, page.title) for page in others],
    )


def _read_pages(response: Response) -> list[Page]:
    if response.status == 503 and not response.retry_after:
        raise ProviderError("HTTP 503", rest=MINUTE / 6)
    search = response.json(Search)
    if search.error:
        raise ProviderError("the search was refused", outage=False)
    ranked = sorted(search.query.pages, key=lambda page: page.index)
    return [page for page in ranked if page.extract and "disambiguation" not in page.pageprops]


PROVIDERS = {"google_kg": google_kg, "wikipedia": wikipedia}

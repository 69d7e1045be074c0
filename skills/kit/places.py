"""Finding a place by name, and the place that a chat remembers."""

import asyncio
import re
from collections.abc import Sequence

import msgspec
from msgspec import Struct

from core.errors import UserError
from core.http import DAY, HOUR, MINUTE, ProviderError, Request, Response
from core.reply import Reply
from core.words import words
from skills.kit.call import MAX_QUERY, Call
from skills.kit.place_names import Mention, spellings
from skills.kit.wording import Piece, compose, link

NOTE = "place/1"
"""The name of a remembered place, with the version of its format."""
MAX_WORDS = 5
MAX_CHOICES = 4
CLEAR_LEAD = 5
"""A place this many times more populous than its namesakes is taken without asking."""

_RESTS = {"Minutely": MINUTE, "Hourly": HOUR / 4, "Daily": HOUR}


class Place(Struct, frozen=True, omit_defaults=True):
    latitude: float
    longitude: float
    name: str = ""
    admin1: str = ""
    country: str = ""
    timezone: str = ""
    population: int = 0

    @property
    def label(self) -> str:
        return ", ".join(dict.fromkeys(filter(None, (self.name, self.admin1, self.country))))

    def encode(self) -> str:
        return msgspec.json.encode(self).decode()


class Found(Struct):
    results: list[Place] = []


class Whereabouts(Struct, frozen=True):
    """What was said of a place and, if that needs no search, the place itself."""

    mention: Mention
    known: Place | None

    async def places(self, call: Call) -> list[Place]:
        """The place; or several to choose from, if none stands out."""
        return [self.known] if self.known else await _search(call, self.mention)


def whereabouts(call: Call, mention: Mention) -> Whereabouts | None:
    """A place that was shared, named, just spoken of or remembered by the chat, in that order."""
    if location := call.question.location:
        # About a kilometre: enough for a forecast, and no one's address.
        return Whereabouts(mention, Place(round(location[0], 2), round(location[1], 2)))
    if mention.place:
        name = mention.place.partition(",")[0]
        if not 0 < len(name.split()) <= MAX_WORDS:
            raise UserError("place-not-found")
        return Whereabouts(mention, None)
    recent = call.note(NOTE) if mention.follow_up else ""
    note = recent or call.question.memory.preferences.notes.get(NOTE)
    return Whereabouts(mention, msgspec.json.decode(note, type=Place)) if note else None


def offer(call: Call, places: Sequence[Place], suffix: str = "") -> Reply:
    # The comma marks the name as chosen, even if the place has no region to put after it.
    buttons = [
        call.button(place.label, f"{place.name}, {_region(place)} {suffix}".strip())
        for place in places
    ]
    return Reply((compose(call.text("place-which"), credit(call), buttons=buttons),))


def credit(call: Call) -> Piece:
    return link(call.text("place-credit"), "https://www.geonames.org/")


async def open_meteo[T](
    call: Call, shape: type[T], provider: str, url: str, query: dict[str, str | float], keep: float
) -> T:
    def read(response: Response) -> T:
        for period, rest in _RESTS.items():
            if response.says(f"{period} API request limit"):
                raise ProviderError(f"the {period.lower()} limit is spent", rest=rest)
        return response.json(shape)

    if key := call.settings.open_meteo_key.get_secret_value():
        query = {**query, "apikey": key}
    return await call.fetch(Request(provider, url, query, keep=keep, at_once=2), read)


async def forecast[T](call: Call, shape: type[T], place: Place, **variables: str) -> T:
    point = {"latitude": place.latitude, "longitude": place.longitude}
    query: dict[str, str | float] = {**point, "timezone": "auto", **variables}
    url = f"{call.settings.open_meteo_url}/v1/forecast"
    return await open_meteo(call, shape, "open_meteo", url, query, keep=10 * MINUTE)


async def _search(call: Call, mention: Mention) -> list[Place]:
    name, *regions = re.split(r"\s*,\s*", mention.place)
    near_misses: list[Place] = []
    for spelling in await asyncio.to_thread(spellings, name, mention.inflected):
        places = await _look_up(call, spelling, regions)
        if any(words(place.name) == words(spelling) for place in places):
            return _shortlist(_namesakes(places, spelling), bool(regions))
        # A guess at a base form may be off by an ending, but no more.
        longest = len(name) + 1 if mention.inflected and not name.isascii() else MAX_QUERY
        near_misses = near_misses or [place for place in places if len(place.name) <= longest]
    if not near_misses:
        raise UserError("place-not-found")
    return _shortlist(near_misses, bool(regions))


async def _look_up(call: Call, name: str, regions: list[str]) -> list[Place]:
    async def search(text: str) -> list[Place]:
        url = f"{call.settings.open_meteo_geocoding_url}/v1/search"
        query: dict[str, str | float] = {"name": text, "language": call.language}
        return (await open_meteo(call, Found, "open_meteo_geocoding", url, query, DAY)).results

    def within(places: list[Place]) -> list[Place]:
        wanted = set(words(" ".join(regions)))
        return [place for place in places if wanted <= set(words(_region(place)))]

    if not regions:
        return await search(name)
    # The service knows "CA" for California, but not a part of a region's name.
    places = await search(f"{name}, {regions[0]}")
    return within(places) or places or within(await search(name))


def _namesakes(places: list[Place], name: str) -> list[Place]:
    """Without "Bathurst" for "Bath". "Frankfurt am Main" stays, and so does "Kyiv" for "Kiev"."""
    typed = words(name)
    return [
        place
        for place in places
        if (found := words(place.name))[: len(typed)] == typed
        or (place is places[0] and not " ".join(found).startswith(" ".join(typed)))
    ]


def _shortlist(places: list[Place], region_given: bool) -> list[Place]:
    distinct: dict[str, Place] = {}
    for place in sorted(places, key=lambda place: -place.population):
        distinct.setdefault(place.label, place)
    largest = max(place.population for place in places)
    rivals = [place for place in distinct.values() if place.population * CLEAR_LEAD >= largest]
    return rivals[: 1 if region_given else MAX_CHOICES]


def _region(place: Place) -> str:
    return ", ".join(filter(None, (place.admin1, place.country))) or place.name

"""/time: the time in a place, from this machine's clock and the place's zone."""

import asyncio
import re
from datetime import datetime, timedelta, timezone, tzinfo
from typing import Annotated
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from babel.dates import format_date
from msgspec import Meta, Struct

from core.http import DAY
from core.reply import Message, Reply
from skills.kit import places
from skills.kit.call import Call
from skills.kit.place_names import read_mention
from skills.kit.places import Whereabouts
from skills.kit.wolfram_alpha import wolfram
from skills.kit.wording import Piece, Styled, compose

_UTC = re.compile(
    r"(?i)(?:UTC|GMT)(?: ?(?P<sign>[-−+]) ?(?P<hours>[01]?\d)(?::(?P<minutes>[0-5]\d))?)?"
)


class Zone(Struct):
    utc_offset_seconds: Annotated[int, Meta(gt=-DAY, lt=DAY)]


async def run(call: Call) -> Reply:
    mention = read_mention(call.query(or_quoted=False))
    if offset := _UTC.fullmatch(mention.place):
        ahead = timedelta(hours=int(offset["hours"] or 0), minutes=int(offset["minutes"] or 0))
        zone = timezone(ahead if offset["sign"] == "+" else -ahead)
        return Reply((await asyncio.to_thread(_clock, call, str(zone), zone, ""),))
    if not (where := places.whereabouts(call, mention)):
        return call.ask()
    return await call.first(PROVIDERS, where)


async def open_meteo(call: Call, where: Whereabouts) -> Reply:
    place, *others = await where.places(call)
    if any(other.timezone != place.timezone for other in others):
        return places.offer(call, [place, *others])
    zone: tzinfo
    try:
        zone = ZoneInfo(place.timezone)
    except ZoneInfoNotFoundError, ValueError, OSError:
        offset = (await places.forecast(call, Zone, place)).utc_offset_seconds
        zone = timezone(timedelta(seconds=offset))
    name = place.label or call.text("place-shared")
    credit = places.credit(call) if place.name else ""
    clock = await asyncio.to_thread(_clock, call, name, zone, credit)
    return Reply((clock,), memory=call.noting({places.NOTE: place.encode()}))


async def wolfram_time(call: Call, where: Whereabouts) -> Reply | None:
    known = where.known
    question = f"time in {(known.label or 'my location') if known else where.mention.place}"
    answer = await wolfram(call, question, known)
    return Reply((answer,)) if answer else None


def _clock(call: Call, name: str, zone: tzinfo, credit: Piece) -> Message:
    now = datetime.now(zone)
    offset = timezone(now.utcoffset() or timedelta()).tzname(None)
    return compose(
        [f"{name}: ", Styled(f"{now:%H:%M}", "bold")],
        f"{format_date(now, 'full', call.language)} ({offset})",
        credit,
    )


PROVIDERS = {"open_meteo": open_meteo, "wolfram": wolfram_time}

"""/weather: now and the next days, for a place that the chat then remembers."""

import asyncio
from datetime import date
from decimal import Decimal
from itertools import zip_longest
from typing import NamedTuple

from babel.dates import format_date, format_skeleton
from msgspec import Struct
from msgspec.structs import replace

from core.memory import Memory
from core.reply import Media, Message, Reply
from skills.kit import places
from skills.kit.call import Call
from skills.kit.chart import Column, degrees, draw_chart
from skills.kit.numbers import write_number
from skills.kit.place_names import Mention, read_mention
from skills.kit.places import Place, Whereabouts
from skills.kit.vocabulary import table
from skills.kit.wolfram_alpha import wolfram
from skills.kit.wording import Styled, compose, link

DAYS_IN_OVERVIEW = 3

_DAY_NOTE = "weather-day"
_DAYS_AHEAD = ("today", "tomorrow", "overmorrow")
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


class Current(Struct):
    temperature_2m: float | None = None
    apparent_temperature: float | None = None
    relative_humidity_2m: float | None = None
    wind_speed_10m: float | None = None
    weather_code: int | None = None


class Daily(Struct):
    time: list[date]
    temperature_2m_max: list[float | None] = []
    temperature_2m_min: list[float | None] = []
    weather_code: list[int | None] = []
    precipitation_sum: list[float | None] = []
    precipitation_probability_max: list[float | None] = []


class Forecast(Struct):
    current: Current
    daily: Daily


class Day(NamedTuple):
    date: date
    high: float | None
    low: float | None
    sky: int | None
    precipitation: float | None
    chance: float | None


async def run(call: Call) -> Reply:
    mention = read_mention(call.query(or_quoted=False))
    if mention.follow_up and not mention.day:
        mention = mention._replace(day=call.note(_DAY_NOTE))
    if not (where := places.whereabouts(call, mention)):
        return call.ask()
    return await call.first(PROVIDERS, where)


async def open_meteo(call: Call, where: Whereabouts) -> Reply | None:
    when = where.mention.day
    place, *others = await where.places(call)
    if others:
        phrase = next((text for text, day in table("places", "days").items() if day == when), "")
        return places.offer(call, [place, *others], phrase)
    forecast = await places.forecast(
        call,
        Forecast,
        place,
        current=",".join(Current.__struct_fields__),
        daily=",".join(Daily.__struct_fields__[1:]),
        wind_speed_unit="ms",
    )
    columns = (getattr(forecast.daily, name) for name in Daily.__struct_fields__)
    days = [Day(*row) for row in zip_longest(*columns) if row[0]]
    report = await asyncio.to_thread(_report, call, place, forecast.current, days, when)
    return Reply((report,), memory=_remembering(call, place, where.mention)) if report else None


async def wolfram_weather(call: Call, where: Whereabouts) -> Reply | None:
    known, mention = where.known, where.mention
    when = {"overview": "", "overmorrow": "in 2 days"}.get(mention.day, mention.day)
    question = " ".join(f"weather {known.label if known else mention.place} {when}".split())
    answer = await wolfram(call, question, known)
    return Reply((answer,), memory=_remembering(call, known, mention)) if answer else None


def _remembering(call: Call, place: Place | None, mention: Mention) -> Memory:
    note = place.encode() if place else ""
    memory = call.noting({places.NOTE: note, _DAY_NOTE: mention.day})
    # "And in Paris?" is a passing question, not a move.
    if mention.follow_up or not place:
        return memory
    notes = {**memory.preferences.notes, places.NOTE: note}
    return replace(memory, preferences=replace(memory.preferences, notes=notes))


def _report(call: Call, place: Place, now: Current, days: list[Day], when: str) -> Message | None:
    overview = when in ("", "overview")
    lines = [_now_line(call, now)] if overview or when == "today" else []
    lines += [
        _day_line(call, day, ahead)
        for ahead, day in enumerate(days)
        if (ahead < DAYS_IN_OVERVIEW if overview else _is_meant(when, day.date, ahead))
    ]
    if not any(lines):
        return None
    weather_credit = link(call.text("weather-credit"), "https://open-meteo.com/")
    return compose(
        Styled(place.label or call.text("place-shared"), "bold"),
        *lines,
        [weather_credit, " · ", places.credit(call)] if place.name else weather_credit,
        media=Media("photo", content=_chart(call, days)) if overview and days else None,
    )


def _is_meant(when: str, day: date, ahead: int) -> bool:
    if when in _DAYS_AHEAD:
        return ahead == _DAYS_AHEAD.index(when)
    if when == "weekend":
        # On a Sunday, the Saturday at the far end belongs to another weekend.
        return day.weekday() >= 5 and ahead <= day.weekday()
    return _WEEKDAYS[day.weekday()] == when


def _now_line(call: Call, now: Current) -> str:
    parts = []
    if now.temperature_2m is not None:
        parts.append(f"{degrees(now.temperature_2m)}C")
    if now.weather_code is not None:
        parts.append(call.text("weather-sky", code=now.weather_code))
    if (feels := now.apparent_temperature) is not None:
        parts.append(call.text("weather-feels", temperature=f"{degrees(feels)}C"))
    if now.wind_speed_10m is not None:
        parts.append(call.text("weather-wind", speed=round(now.wind_speed_10m)))
    if now.relative_humidity_2m is not None:
        parts.append(call.text("weather-humidity", percent=round(now.relative_humidity_2m)))
    return f"{call.text('weather-now')}: {', '.join(parts)}" if parts else ""


def _day_line(call: Call, day: Day, ahead: int) -> str:
    parts = []
    if ends := [degrees(end) for end in (day.low, day.high) if end is not None]:
        parts.append(f"{'…'.join(dict.fromkeys(ends))}C")
    if day.sky is not None:
        parts.append(call.text("weather-sky", code=day.sky))
    if day.chance:
        parts.append(call.text("weather-chance", percent=round(day.chance)))
    if ahead < 2:
        name = call.text(f"weather-{_DAYS_AHEAD[ahead]}")
    else:
        name = format_date(day.date, "cccc", call.language).capitalize()
    return f"{name}: {', '.join(parts)}" if parts else ""


def _chart(call: Call, days: list[Day]) -> bytes:
    columns = [
        Column(
            format_date(day.date, "ccc", call.language).capitalize(),
            format_skeleton("MMMd", day.date, locale=call.language),
            day.high,
            day.low,
            day.precipitation,
            write_number(Decimal(f"{abs(day.precipitation or 0):.3g}"), call.language),
        )
        for day in days
    ]
    titles = call.text("weather-chart-temperature"), call.text("weather-chart-precipitation")
    return draw_chart(columns, *titles)


PROVIDERS = {"open_meteo": open_meteo, "wolfram": wolfram_weather}

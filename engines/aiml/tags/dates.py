"""`<date>` and `<interval>`."""

import re
from datetime import datetime, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo

from engines.aiml.template import Node, tag
from engines.aiml.turn import Scope

_WORK = 500
_SECONDS = {"seconds": 1, "minutes": 60, "hours": 3600, "days": 86_400, "weeks": 604_800}
_JAVA_FIELD = re.compile(r"'[^']*'|([a-zA-Z])\1*|%")
_JAVA_TO_STRPTIME = {
    "y": "%Y", "yy": "%y", "Y": "%Y", "M": "%m", "MMM": "%b", "MMMM": "%B", "d": "%d", "D": "%j",
    "E": "%a", "EEEE": "%A", "H": "%H", "h": "%I", "m": "%M", "s": "%S", "S": "%f", "a": "%p",
    "Z": "%z", "%": "%%",
}  # fmt: skip
_NAME_FIELDS = {"%A": "EEEE", "%a": "EEE", "%B": "MMMM", "%b": "MMM"}


@tag("date", attributes=("format", "jformat", "locale", "timezone"))
async def date(node: Node, scope: Scope) -> str:
    from babel import UnknownLocaleError
    from babel.dates import format_datetime

    scope.turn.spend(_WORK)
    locale = (await scope.attribute(node, "locale", scope.turn.question.language)).replace("-", "_")
    layout, is_java = await _layout(node, scope)
    try:
        now = datetime.now().astimezone(_zone(await scope.attribute(node, "timezone")))
        if not layout:
            return format_datetime(now, "d MMMM y, HH:mm", locale=locale)
        if is_java:
            return format_datetime(now, _JAVA_FIELD.sub(_at_most_four, layout), locale=locale)

        def named(field: re.Match[str]) -> str:
            name = _NAME_FIELDS.get(field[0])
            # A Russian month is "4 января" beside a day, and "январь" alone.
            alone = name and not re.search("%-?[de]", layout) and name.replace("M", "L")
            return format_datetime(now, alone or name, locale=locale) if name else field[0]

        return now.strftime(re.sub("%.", named, layout))
    except ValueError, KeyError, OverflowError, OSError, UnknownLocaleError:
        return scope.turn.brain.default("get")


@tag("interval", attributes=("format", "jformat", "style", "from", "to"))
async def interval(node: Node, scope: Scope) -> str:
    from dateutil.relativedelta import relativedelta

    scope.turn.spend(2 * _WORK)
    layout, is_java = await _layout(node, scope)
    layout = _JAVA_FIELD.sub(_as_strptime, layout) if is_java else layout
    style = (await scope.attribute(node, "style", "days")).lower()
    texts = await scope.attribute(node, "from"), await scope.attribute(node, "to")
    try:
        start, end = (_read(text, layout) for text in texts)
        if style in _SECONDS:
            return str(int((end - start).total_seconds() / _SECONDS[style]))
        apart = relativedelta(end, start)
        return str({"years": apart.years, "months": apart.years * 12 + apart.months}[style])
    except ValueError, KeyError, OverflowError, TypeError, re.error:
        return scope.turn.brain.default("get")


async def _layout(node: Node, scope: Scope) -> tuple[str, bool]:
    """The format, and whether it is Java's. Program AB bots put those in `format` too."""
    layout = await scope.attribute(node, "jformat") or await scope.attribute(node, "format")
    return layout, "jformat" in node.attributes or "%" not in layout


def _zone(name: str) -> tzinfo | None:
    if re.fullmatch(r"[-+]?\d+(\.\d+)?", name):
        return timezone(-timedelta(hours=float(name)))
    if east := re.fullmatch(r"(?:GMT|UTC)?([-+])(\d+)(?::(\d+))?", name.upper()):
        hours, minutes = (int(east[1] + (part or "0")) for part in east.groups()[1:])
        return timezone(timedelta(hours=hours, minutes=minutes))
    return ZoneInfo(name) if name else None


def _at_most_four(field: re.Match[str]) -> str:
    """Java reads five letters or more as four; the Unicode patterns do not."""
    return field[0][:4] if field[1] else field[0]


def _as_strptime(field: re.Match[str]) -> str:
    letters = _at_most_four(field)
    return _JAVA_TO_STRPTIME.get(letters) or _JAVA_TO_STRPTIME.get(letters[0], letters.strip("'"))


def _read(text: str, layout: str) -> datetime:
    from dateutil.parser import parse

    if not text:
        return datetime.now()
    text = re.sub(r"[а-я]+\.?", lambda word: _in_english().get(word[0], word[0]), text.lower())
    return (
        datetime.strptime(text, layout)
        if layout
        else parse(text[:100], dayfirst=bool(re.match(r"\d\d?\.", text)))
    )


@cache
def _in_english() -> dict[str, str]:
    """The Russian names of months and days, which `strptime` does not know."""
    from babel.dates import get_day_names, get_month_names

    return {
        name: names(width, context, "en")[number]
        for width in ("abbreviated", "wide")
        for names in (get_month_names, get_day_names)
        for context in ("format", "stand-alone")
        for number, name in names(width, context, "ru").items()
    }

"""A date or a time as its Excel format shows it.

A whole date in figures is 2027-01-31 unless its format spells out 31.01.2027, since the order of
its parts depends on the reader's locale. A date in words, or a part of one, follows its format.
"""

import re
from datetime import datetime, timedelta

# Windows locale numbers end in 19 for Russian and in 09 for English.
_LOCALES = {"ru": r"\[\$-(\w*19\]|ru)", "en": r"\[\$-(\w*09\]|en)"}
_SYSTEM_DATE = re.compile(r"\[\$-(F800|x-sysdate)\]", re.IGNORECASE)
# Excel's codes as Babel spells them.
_FIELDS = {
    "d": "d",
    "dd": "dd",
    "ddd": "EEE",
    "dddd": "EEEE",
    "m": "M",
    "mm": "MM",
    "mmm": "MMM",
    "mmmm": "MMMM",
    "mmmmm": "MMMMM",
    "y": "yy",
    "yy": "yy",
    "yyy": "yyyy",
    "yyyy": "yyyy",
}


def show_moment(
    seconds: int, epoch: datetime, number_format: str, tokens: list[tuple[str, str]], language: str
) -> str:
    signs = "".join(text for kind, text in tokens if kind in ("sign", "elapsed")).lower()
    hours = seconds // 3600 if "[" in signs else seconds // 3600 % 24
    clock = f"{hours:02}:{seconds // 60 % 60:02}:{seconds % 60:02}".removesuffix(":00")
    if re.search("[hs[]", signs) and not re.search("[dy]|mmm", signs):
        return clock
    moment = epoch + timedelta(seconds=seconds)
    if re.search("mmm|ddd", signs) or not set("dmy") <= set(signs):
        date = _spelled(moment, number_format, tokens, language)
        return f"{date} {clock}" if "h" in signs else date
    dotted = re.search(r"d\\?\.m", number_format, re.IGNORECASE)
    date = moment.strftime("%d.%m.%Y" if dotted else "%Y-%m-%d")
    return f"{date} {clock}" if seconds % 86400 else date


def _spelled(
    moment: datetime, number_format: str, tokens: list[tuple[str, str]], language: str
) -> str:
    from babel.dates import format_date

    named = (each for each, code in _LOCALES.items() if re.search(code, number_format))
    language = next(named, language)
    if _SYSTEM_DATE.search(number_format):
        return format_date(moment, "long", language)
    codes = [text.lower() if kind == "sign" else "" for kind, text in tokens]
    # Russian has "31 января" but "январь 2027"; L is the month that stands alone.
    month = "M" if {"d", "dd"}.intersection(codes) else "L"
    parts: list[str] = []
    for code, (_, text) in zip(codes, tokens, strict=True):
        if code == "h":
            if any(parts):
                break
            # The clock comes first here, and is added after the date all the same.
            return format_date(moment, "long", language)
        field = _FIELDS.get(code, "").replace("M", month)
        parts.append(format_date(moment, field, language) if field else text)
    return "".join(parts).strip()

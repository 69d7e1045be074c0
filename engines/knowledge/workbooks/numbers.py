"""A number as its Excel format shows it: 15%, 300 ₽, 09:30, 007.

A file does not record its author's locale, so thousands are not grouped and the decimal mark is a
point.
"""

import operator
import re
from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal

from engines.knowledge.workbooks.dates import show_moment

# The formats that files refer to by number alone, as far as they matter here.
BUILT_IN = {
    **dict.fromkeys((1, 3, 5, 6, 37, 38), "0"),
    **dict.fromkeys((2, 4, 7, 8, 39, 40), "0.00"),
    9: "0%",
    10: "0.00%",
    **dict.fromkeys((14, 22), "yyyy-mm-dd"),
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    **dict.fromkeys((18, 19, 20, 21, 45, 47), "h:mm"),
    46: "[h]:mm",
}

_TOKEN = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^\]-]*)[^\]]*\]'
    r"|(?P<elapsed>\[(?:h+|m+|s+)\])|\[(?P<condition>(?:[<>]=?|<>|=)-?\d+(?:\.\d+)?)\]"
    r"|\[[^\]]*\]|[_*]."
    r"|(?P<digits>general|@|[0#?][0#?,.]*)|(?P<sign>d+|m+|y+|.)",
    re.IGNORECASE,
)
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "<>": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}
_LONGEST_FORMAT = 255
_LAST_DAY = 2_957_000


def show(
    value: float, number_format: str, counts_from_1904: bool = False, language: str = "en"
) -> str:
    """`language` names months and weekdays where the format has no locale of its own."""
    # Excel keeps 15 digits, which is what hides the noise in 0.1 + 0.2.
    number = Decimal(f"{value:.15g}")
    if not number.is_finite() or abs(number.adjusted()) > 20:
        return f"{value:g}"
    tokens = _section(number_format[:_LONGEST_FORMAT], value)
    signs = "".join(text for kind, text in tokens if kind in ("sign", "elapsed")).lower()
    if re.search("[dmyhs]", signs):
        if not 0 <= value <= _LAST_DAY:
            return f"{number:f}"
        epoch = datetime(1904, 1, 1) if counts_from_1904 else datetime(1899, 12, 30)
        return show_moment(round(value * 86400), epoch, number_format, tokens, language)
    if "%" in signs:
        number = (number * 100).normalize()
    masks = [text for kind, text in tokens if kind == "digits"]
    if len(masks) == 1:
        parts = [_rounded(abs(number), text) if kind == "digits" else text for kind, text in tokens]
        return "-" * (number < 0) + "".join(parts).strip()
    if masks and value > 0 and value.is_integer() and not re.search("[e/]", signs):
        return _masked(f"{number:f}", tokens)
    return f"{number:f}"


def _section(number_format: str, value: float) -> list[tuple[str, str]]:
    """The tokens of the first section that has no condition, or one that the value meets."""
    sections: list[list[tuple[str, str]]] = [[]]
    for token in _TOKEN.finditer(number_format):
        if token["sign"] == ";":
            sections.append([])
        elif token.lastgroup:
            sections[-1].append((token.lastgroup, token[token.lastgroup]))
    for tokens in sections:
        if all(_meets(value, text) for kind, text in tokens if kind == "condition"):
            return [(kind, text) for kind, text in tokens if kind != "condition"]
    return []


def _meets(value: float, condition: str) -> bool:
    bound = condition.lstrip("<=>")
    return bool(_COMPARISONS[condition.removesuffix(bound)](value, float(bound)))


def _rounded(number: Decimal, mask: str) -> str:
    if mask[0] not in "0#?":
        return f"{number:f}"
    # Each comma that no digit follows divides by a thousand.
    number = number.scaleb(-3 * len(re.findall(r",(?=,*(?:\.|$))", mask)))
    mask = mask.replace(",", "")
    whole_mask, _, fraction_mask = mask.partition(".")
    places = len(fraction_mask)
    rounded = number.scaleb(places).to_integral_value(ROUND_HALF_UP).scaleb(-places)
    whole, _, fraction = f"{rounded:f}".partition(".")
    fraction = fraction.rstrip("0").ljust(fraction_mask.count("0"), "0")
    return f"{whole.zfill(whole_mask.count('0'))}.{fraction}".rstrip(".")


def _masked(digits: str, tokens: list[tuple[str, str]]) -> str:
    """Deal the digits out from the right, as in a telephone number."""
    first = next(index for index, (kind, _) in enumerate(tokens) if kind == "digits")
    parts = [text for _, text in tokens]
    for index in reversed(range(len(tokens))):
        if tokens[index][0] == "digits":
            cut = 0 if index == first else -len(parts[index])
            parts[index], digits = digits[cut:].zfill(parts[index].count("0")), digits[:cut]
    return "".join(parts).strip()

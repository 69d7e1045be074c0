"""What has a meaning of its own inside a pattern or a template."""

import html
import re

from core.words import IDEOGRAPH

# Patterns are written as people write, so the signs in "C#", "user_name", "2*2", "$5", ":*" and
# "^_^" are not wildcards.
SPECIAL = re.compile(
    r"("
    r'<set>[^<]*</set>|<bot name="[^"]*"/>'
    r"|\$(?<!\S\$)[^\W\d_]+\w*"
    rf"|[_#^](?<![^\s{IDEOGRAPH}].)(?![^\s?!.,{IDEOGRAPH}])"
    r"|\*(?<![:;_]\*)(?!_|(?<=\d\*)\d)"
    r")"
)

_UNSPOKEN = re.compile(r"<(think|srai|sraix|oob|learnf?)\b.*?</\1>|<[^>]*>", re.DOTALL | re.I)


def name_in(tag: str) -> str:
    """The set or the property that a pattern's `<set>` or `<bot>` names."""
    return (
        tag.removeprefix("<set>")
        .removeprefix('<bot name="')
        .removesuffix("</set>")
        .removesuffix('"/>')
        .lower()
    )


def without_specials(pattern: str) -> str:
    """The pattern's own words: "* $price of *" gives "price of"."""
    kept = SPECIAL.sub(lambda special: special[0][1:] if special[0][0] == "$" else " ", pattern)
    return " ".join(kept.split())


def without_markup(template: str) -> str:
    return " ".join(html.unescape(_UNSPOKEN.sub(" ", template)).split())

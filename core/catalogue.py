"""Everything the bot says in its own voice, from the Fluent files in `data/locales`."""

from functools import cache
from typing import TYPE_CHECKING

import data

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle


def translate(language: str, key: str, /, **arguments: object) -> str:
    bundle = _bundle(language)
    pattern = bundle.get_message(key).value
    if pattern is None:
        raise LookupError(key)
    text, errors = bundle.format_pattern(pattern, arguments)
    if errors:
        raise errors[0]
    return str(text)


@cache
def _bundle(language: str) -> "FluentBundle":
    from fluent.runtime import FluentBundle, FluentResource

    bundle = FluentBundle([language], use_isolating=False)
    for path in sorted((data.ROOT / "locales" / language).glob("*.ftl")):
        bundle.add_resource(FluentResource(path.read_text("utf-8")))
    return bundle

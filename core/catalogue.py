"""Everything the bot says in its own voice, from the Fluent files in `data/locales`."""

from functools import cache
from typing import TYPE_CHECKING

import data

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

# Fluent refuses a longer one.
_LONGEST_ARGUMENT = 2500


def translate(language: str, key: str, /, **arguments: object) -> str:
    bundle = _bundle(language)
    pattern = bundle.get_message(key).value
    if pattern is None:
        raise LookupError(key)
    arguments = {
        name: value[:_LONGEST_ARGUMENT] if isinstance(value, str) else value
        for name, value in arguments.items()
    }
    text, errors = bundle.format_pattern(pattern, arguments)
    if errors:
        raise errors[0]
    return str(text)


@cache
def _bundle(language: str) -> FluentBundle:
    from fluent.runtime import FluentBundle, FluentResource

    bundle = FluentBundle([language], use_isolating=False)
    for path in sorted((data.ROOT / "locales" / language).glob("*.ftl")):
        bundle.add_resource(FluentResource(path.read_text("utf-8")))
    return bundle

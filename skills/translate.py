"""/translate [language] text, or in reply to a message."""

import asyncio
import re
from functools import cache
from typing import NamedTuple

import simplemma
from babel import Locale

from core.language import LANGUAGES, language_of
from core.reply import Reply
from core.words import fold
from skills.kit.call import Call
from skills.kit.translators import TRANSLATORS, Passage
from skills.kit.wording import Styled, compose

_TARGET_NOTE = "translate-into"
_INTO = r"(?:(?:to|into|in|на)\s+|по-)"
_LEADING = re.compile(rf"(?P<into>{_INTO})?(?P<name>\w+)(?:\s+языке?)?(?:\s*[:,]\s*|\s+|$)")
_TRAILING = re.compile(rf"\s{_INTO}(?P<name>\w{{3,}})(?:\s+языке?)?[?.!]*$")
_ADJECTIVE_ENDING = re.compile("(?<=к)(?:ий|ом|и)$")
_OTHER_CYRILLIC = re.compile("[ђѓєѕіїјљњћќўџґ-ӿ]")
# Language codes with which an English or a Romance sentence may well begin.
_ALSO_A_WORD = re.compile("am|an|as|be|he|hi|id|is|it|la|lo|mr|ms|my|no|or|so|to")
_POINTERS = ("", "this", "that", "it", "это")


class Order(NamedTuple):
    text: str
    target: str = ""
    other_reading: str = ""
    """The language that the text's first word would name, were it a code."""


async def run(call: Call) -> Reply:
    question = call.question
    order = await asyncio.to_thread(_read_order, question.text.strip(), bool(question.quoted))
    text = order.text or question.quoted.strip()
    if not text:
        return call.ask(call.noting({_TARGET_NOTE: order.target}))
    source = await asyncio.to_thread(_guess_language, text)
    usual = call.language if source != call.language else {"en": "ru"}.get(source, "en")
    target = order.target or call.note(_TARGET_NOTE) or usual
    passage = Passage(text, target, "" if source == target else source)
    translation = await call.first(TRANSLATORS, passage)
    names = Locale(call.language).languages
    buttons = []
    if code := order.other_reading:
        label = call.text("translate-into", language=names[code])
        buttons.append(call.button(label, f"{code}: {text.split(maxsplit=1)[1]}"))
    credit = call.text("translate-credit", language=names[target], service=translation.service)
    # As code it is copied by a tap, and automatic translation will not turn it back.
    message = compose(Styled(translation.text, "code"), credit, buttons=buttons)
    return Reply((message,), memory=call.noting({_TARGET_NOTE: ""}))


def _read_order(argument: str, has_quote: bool) -> Order:
    folded = fold(argument)
    order = Order(argument)
    if (found := _LEADING.match(folded)) and (code := _language(found["name"])):
        rest = argument[found.end() :]
        marked = ":" in found[0] or language_of(rest) == "ru" or (has_quote and not rest)
        # "English is hard" is all text.
        if ":" not in found[0] and len(found["name"]) > 2 and _guess_language(rest) == code:
            return order
        if marked or not _ALSO_A_WORD.fullmatch(found["name"]):
            order = Order(rest, code)
        elif rest and not found["into"]:
            order = Order(argument, other_reading=code)
    if not order.target and (found := _TRAILING.search(folded)):
        text, code = argument[: found.start()].strip(), _language(found["name"])
        # "I write in English" is all text.
        if code and (code != _guess_language(text) or (has_quote and fold(text) in _POINTERS)):
            order = Order(text, code)
    return order._replace(text="") if has_quote and fold(order.text) in _POINTERS else order


def _language(name: str) -> str:
    return _codes().get(_ADJECTIVE_ENDING.sub("", name), "")


@cache
def _codes() -> dict[str, str]:
    """Two-letter language codes, by themselves and by the stem of their name."""
    return {
        _ADJECTIVE_ENDING.sub("", fold(spelling)): code
        for language in LANGUAGES
        for code, name in Locale(language).languages.items()
        if len(code) == 2
        for spelling in (code, name)
    }


def _guess_language(text: str) -> str:
    """`ru`, `en`, or nothing for any other language."""
    language = language_of(text)
    if language == "ru":
        return "" if _OTHER_CYRILLIC.search(text.lower()) else language
    return language if language and simplemma.in_target_language(text, "en") > 0.6 else ""

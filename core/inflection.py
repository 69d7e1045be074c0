"""Russian phrases put into another case."""

import re
from typing import Any

from core.lemmas import LONGEST_WORD, russian

_NAMES = {
    "nomn": "nom nominative именительный им",
    "gent": "gen genitive родительный род",
    "datv": "dat dative дательный дат",
    "accs": "acc accusative винительный вин",
    "ablt": "ins inst instrumental творительный твор",
    "loct": "loc pre prep prepositional locative предложный пред",
}
CASES = {name: case for case, names in _NAMES.items() for name in (case, *names.split())}
"""Every accepted name of a case, with the dictionary's own name for it."""

_LONGEST_PHRASE = 6
_WORD = re.compile(rf"(?<!\S)[а-яёА-ЯЁ][а-яёА-ЯЁ-]{{0,{LONGEST_WORD}}}(?![\w-]) ?")
_AGREEING = {"ADJF", "PRTF"}
_PERSONAL = {"Name", "Surn", "Patr"}

Parse = Any


def inflect(phrase: str, form: str) -> str:
    """Inflect the first noun with the adjectives before it, or a person's whole name.

    What depends on the noun stays: "большая чашка чая" becomes "большую чашку чая".
    """
    typed = _leading_words(phrase)
    readings = [russian().parse(word.strip()) for word in typed]
    chosen = _person(typed, readings) or _noun_phrase(typed, readings)
    if not chosen:
        return phrase
    head = chosen[-1].tag
    inflected = []
    for word, reading in zip(typed, chosen, strict=False):
        changed = reading.inflect({form})
        # In the accusative some adjectives follow their noun's animacy.
        if changed and changed.tag.animacy and head.animacy:
            changed = reading.inflect({form, head.animacy}) or changed
        inflected.append(_spelled_like(word, changed.word) if changed else word)
    return "".join(inflected) + phrase[sum(map(len, typed[: len(chosen)])) :]


def _leading_words(phrase: str) -> list[str]:
    words: list[str] = []
    while len(words) < _LONGEST_PHRASE and (found := _WORD.match(phrase, sum(map(len, words)))):
        words.append(found[0])
    return words


def _person(typed: list[str], readings: list[list[Parse]]) -> list[Parse]:
    """The parts of a name, which share their case and their gender."""
    for first in readings[0] if readings else ():
        if not _PERSONAL & first.tag.grammemes or first.tag.number != "sing":
            continue
        parts = [first]
        for options in readings[1:]:
            named = (each for each in options if _PERSONAL & each.tag.grammemes)
            if not (part := next((each for each in named if _agree(each, first)), None)):
                break
            parts.append(part)
        if len(parts) > 1 or (len(typed) == 1 and typed[0].istitle() and first.tag.case == "nomn"):
            return parts
    return []


def _noun_phrase(typed: list[str], readings: list[list[Parse]]) -> list[Parse]:
    for place, options in enumerate(readings):
        describes = options[0].tag.POS in _AGREEING or _agrees_with_next(
            options, readings[place + 1 :]
        )
        if describes and place + 1 < len(readings):
            continue
        # "Розы" is roses rather than "of a rose", but "Казани" is no plural.
        if not {"Geox", *_PERSONAL} & options[0].tag.grammemes:
            options = sorted(options, key=lambda each: each.tag.case not in ("nomn", "accs"))
        likeliest = max(each.score for each in options)
        for noun in options:
            if noun.tag.POS in ("NOUN", "NPRO", *_AGREEING) and noun.score * 20 >= likeliest:
                before = [_adjective_for(noun, earlier) for earlier in readings[:place]]
                if all(before):
                    return [*before, noun]
        break
    return []


def _agrees_with_next(options: list[Parse], following: list[list[Parse]]) -> bool:
    nouns = [each for each in (following[0] if following else ()) if each.tag.POS == "NOUN"]
    return any(_adjective_for(noun, options) for noun in nouns)


def _adjective_for(noun: Parse, options: list[Parse]) -> Parse | None:
    return next(
        (each for each in options if each.tag.POS in _AGREEING and _agree(each, noun)), None
    )


def _agree(one: Parse, other: Parse) -> bool:
    a, b = one.tag, other.tag
    same_gender = a.gender == b.gender or not a.gender or not b.gender
    return bool(a.case == b.case and a.number == b.number and same_gender)


def _spelled_like(typed: str, word: str) -> str:
    """Keep the typed capitals, the typed е for ё, and the space that followed."""
    word = word if "ё" in typed.lower() else word.replace("ё", "е")
    parts = [
        new.upper()
        if old.isupper() and len(old) > 1
        else new.capitalize()
        if old.istitle()
        else new
        for old, new in zip(typed.split("-"), word.split("-"), strict=False)
    ]
    return "-".join(parts) + typed[len(typed.rstrip()) :]

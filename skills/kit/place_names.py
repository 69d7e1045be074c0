"""From "а завтра в Нижнем Новгороде?" to a day and the spellings that a gazetteer may know."""

import re
from typing import Any, NamedTuple

from core.lemmas import russian
from core.words import compose, fold
from skills.kit.vocabulary import pattern, table

_PUNCTUATION = ' ,.?!…:;"«»“”()'
_RUSSIAN_NAME = re.compile("[а-яё -]+", re.IGNORECASE)
_ON_A_RIVER = re.compile(r"[ -]на[ -](?=\w+$)", re.IGNORECASE)
_CASE_ENDING = re.compile("(?<=...)(?:ах|ях|ом|ой|[аеиуыюя])$")
_HOUR = re.compile(r"(?i)\b(?:at|в) \d\d?(?::\d\d)?(?: ?[ap]m| час\w*)?(?: утра| дня| вечера)?\b")
_NOT_IN_A_NAME = ("VERB", "INFN", "PRED", "NPRO")
_CASES = ("loct", "loc2", "gent", "accs", "datv")


class Mention(NamedTuple):
    place: str
    day: str
    """A meaning from the table of days, or nothing."""
    inflected: bool
    """Whether a preposition came before the place."""
    follow_up: bool


def read_mention(text: str) -> Mention:
    text, day = _HOUR.sub("", compose(text)), ""
    while found := pattern("places", "days").search(fold(text)):
        day = day or table("places", "days")[found[0]]
        text = text[: found.start()] + text[found.end() :]
    around, before = pattern("places", "around"), set()
    text = " ".join(text.split()).strip(_PUNCTUATION)
    while found := around.match(fold(text)):
        before.add(table("places", "around")[found[0]])
        text = text[found.end() :].strip(_PUNCTUATION)
    for found in reversed(list(around.finditer(fold(text)))):
        # "Gary, IN" ends with a state.
        if found.end() == len(text) and not re.search(", [A-Z]{2}$", text):
            text = text[: found.start()].strip(_PUNCTUATION)
    return Mention(text, day, "preposition" in before, "follow-up" in before)


def spellings(name: str, inflected: bool) -> list[str]:
    """What to look up, the likeliest first. The first call loads a dictionary."""
    if full_name := table("places", "nicknames").get(fold(name)):
        return [full_name]
    if not _RUSSIAN_NAME.fullmatch(name):
        return list(dict.fromkeys([name, re.sub("(?i)^the ", "", name)]))
    if _is_a_sentence(name):
        return []
    town, *river = _ON_A_RIVER.split(name, maxsplit=1)
    base, is_known = _nominative(town)
    forms = [base, town] if inflected or is_known else [town, base]
    unique = {fold(form): "-на-".join([form, *river]) for form in forms}
    # A search matches the start of a name, which finds those that the dictionary guesses wrong.
    stem = _CASE_ENDING.sub("", name)
    return list(dict.fromkeys([*unique.values(), stem if inflected else unique[fold(town)]]))


def _is_a_sentence(name: str) -> bool:
    """The "кредит можно" of "а в кредит можно?" is not for a gazetteer."""
    return any(
        word.islower() and all(parse.tag.POS in _NOT_IN_A_NAME for parse in russian().parse(word))
        for word in name.split()[1:]
    )


def _nominative(name: str) -> tuple[str, bool]:
    """The name's base form, and whether the dictionary knows it for a place."""
    parts = re.split("([ -]+)", name)
    # In "Нью-Йорке" only the end is declined, but in "Каменске-Уральском" all of it is.
    ends_in_adjective = bool(re.search("ск(?:ом|ого|ой)$", name))
    readings = {
        index: reading
        for index, word in enumerate(parts)
        if word.isalpha() and (parts[index + 1 : index + 2] != ["-"] or ends_in_adjective)
        if (reading := _reading(word, alone=len(parts) == 1))
    }
    noun = next((each for each in readings.values() if each.tag.POS == "NOUN"), None)
    for index, reading in readings.items():
        wanted = {"nomn"}
        if noun and reading.tag.POS == "ADJF":
            wanted.add("plur" if noun.tag.number == "plur" else noun.tag.gender or "masc")
        word = (reading.inflect(wanted) or reading).word
        if fold(word) != fold(parts[index]):
            parts[index] = word.capitalize()
    return "".join(parts), bool(noun and "Geox" in noun.tag and noun.is_known)


def _reading(word: str, alone: bool) -> Any:
    """The parse that best suits a place name, or nothing if the word is to stay as it is."""
    parses = russian().parse(word)
    places = [parse for parse in parses if "Geox" in parse.tag and parse.is_known]
    adjectives = [parse for parse in parses if parse.tag.POS == "ADJF" and not alone]
    for case in ("nomn", *_CASES) if places and not adjectives else _CASES:
        for parse in adjectives or places or parses:
            if parse.tag.case == case and (case != "nomn" or parse.tag.number == "sing"):
                return parse
    return None

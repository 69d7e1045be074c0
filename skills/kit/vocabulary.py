"""The words that skills understand, from the tables and sets in `data/skills`."""

import re
import tomllib
from functools import cache

import data
from core.words import fold

_FOLDER = data.ROOT / "skills"


@cache
def entries(file: str, section: str) -> dict[str, str]:
    found: dict[str, str] = tomllib.loads((_FOLDER / f"{file}.toml").read_text("utf-8"))[section]
    return found


@cache
def table(file: str, section: str) -> dict[str, str]:
    """Each phrase, folded, with what it means. The file lists the phrases under their meaning."""
    return {
        fold(phrase): meaning
        for meaning, phrases in entries(file, section).items()
        for phrase in phrases.split(", ")
    }


@cache
def pattern(file: str, section: str) -> re.Pattern[str]:
    """Finds a table's phrases in folded text, the longest first, and never inside a word."""
    phrases = "|".join(map(re.escape, sorted(table(file, section), key=len, reverse=True)))
    return re.compile(rf"(?<![^\W\d])(?<![^\W\d]-)(?:{phrases})(?![^\W\d]|-[^\W\d])")


def members(name: str) -> list[str]:
    """One of the sets that the plain-words patterns use."""
    lines = (_FOLDER / "aiml" / "sets" / f"skill-{name}.txt").read_text("utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


def essence(request: str) -> str:
    """The "2 + 2" of "Could you calculate 2 + 2, please?"."""
    request = re.sub(r"(?i)\b(what)['’]s\b", r"\1 is", request)
    found = _courtesies().fullmatch(fold(request))
    return request[found.start(1) : found.end(1)] if found else request


@cache
def _courtesies() -> re.Pattern[str]:
    def any_of(name: str) -> str:
        longest_first = sorted(members(name), key=len, reverse=True)
        return "|".join("[ ,]+".join(fold(member).split()) for member in longest_first)

    opening, closing = rf"(?:{any_of('opening')})\b[ ,:]*", rf"[ ,—]+(?:{any_of('closing')})!*"
    return re.compile(rf"(?:{opening})?(.*?)(?:{closing})?[ ?.=]*", re.DOTALL)

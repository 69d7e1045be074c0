"""The words that skills understand, from the tables in `data/skills`."""

import re
import tomllib
from functools import cache

import data
from core.words import fold


@cache
def table(file: str, section: str) -> dict[str, str]:
    """Each phrase, folded, with what it means. The file lists the phrases under their meaning."""
    meanings = tomllib.loads((data.ROOT / "skills" / f"{file}.toml").read_text("utf-8"))[section]
    return {
        fold(phrase): meaning
        for meaning, phrases in meanings.items()
        for phrase in phrases.split(", ")
    }


@cache
def pattern(file: str, section: str) -> re.Pattern[str]:
    """Finds a table's phrases in folded text, the longest first, and never inside a word."""
    phrases = "|".join(map(re.escape, sorted(table(file, section), key=len, reverse=True)))
    return re.compile(rf"(?<![^\W\d])(?<![^\W\d]-)(?:{phrases})(?![^\W\d]|-[^\W\d])")

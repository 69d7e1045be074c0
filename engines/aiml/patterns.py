"""From patterns as they are written to paths in the graph."""

import re
from collections.abc import Mapping

from core.words import WORD
from engines.aiml.graph import PRIORITY, SET, THAT, TOPIC, Path
from engines.aiml.sentences import Normaliser
from engines.knowledge.model import Category
from engines.knowledge.syntax import SPECIAL, name_in

MAX_PATTERN_WORDS = 200
"""For a pattern with a wildcard, a `<that>` or a topic: the matcher recurses once for each."""

_STAND_IN = "ªª"
"""A word that takes a wildcard's place, so that "Hi! *" is two sentences."""
_ANYTHING = ("", "*")
# Old bots are written in this style, already normalised, and need no more than splitting.
_CLASSIC_WORDS = re.compile(r"[A-Z0-9]++(?: [A-Z0-9]++)*+").fullmatch
_CLASSIC = re.compile(r"(?:(?:[A-Z0-9]++|[*_])(?: |\Z))++").fullmatch


def is_too_long(path: Path) -> bool:
    return not isinstance(path, str) and len(path) > MAX_PATTERN_WORDS


class PatternReader:
    def __init__(self, normaliser: Normaliser, properties: Mapping[str, str]) -> None:
        self._normaliser = normaliser
        self._properties = properties

    def path(self, pattern: str, category: Category) -> Path:
        if category.that in _ANYTHING and category.topic in _ANYTHING:
            if _CLASSIC_WORDS(pattern):
                return pattern.lower()
            if _CLASSIC(pattern) and not category.answers:
                return pattern.lower().split()
            return (
                self._normaliser.key(pattern) if category.is_plain(pattern) else self.keys(pattern)
            )
        path = [*self.keys(pattern), THAT, *self.keys(self._last_sentence(category.that) or "*")]
        return path if category.topic in _ANYTHING else [*path, TOPIC, *self.keys(category.topic)]

    def keys(self, pattern: str) -> list[str]:
        if _CLASSIC(pattern):
            return pattern.lower().split()
        parts = SPECIAL.split(pattern)
        if len(parts) == 1:
            return self._normaliser.whole(pattern).words
        keys: list[str] = []
        for index, part in enumerate(parts):
            keys += self._special(part) if index % 2 else self._words(part)
        return keys

    def spans_sentences(self, pattern: str) -> bool:
        return (
            self._normaliser.has_splitter(pattern, 0, len(pattern) - 1) is not None
            and len(self._sentences(pattern)) > 1
        )

    def _special(self, part: str) -> list[str]:
        if part.startswith(SET):
            return [SET, name_in(part)]
        if part.startswith("<bot"):
            return self._words(self._properties.get(name_in(part), "")) or ["unknown"]
        if part.startswith(PRIORITY):
            return [key for word in self._words(part[1:]) for key in (PRIORITY, word)]
        return [part]

    def _words(self, text: str) -> list[str]:
        return self._normaliser.whole(text).words if WORD.search(text) else []

    def _sentences(self, pattern: str) -> list[str]:
        specials = iter(SPECIAL.findall(pattern))
        sentences = self._normaliser.sentences(SPECIAL.sub(f" {_STAND_IN} ", pattern))
        return [re.sub(_STAND_IN, lambda _: next(specials, ""), each.text) for each in sentences]

    def _last_sentence(self, that: str) -> str:
        """Only the last sentence of a reply is matched, however much of it `<that>` quotes."""
        return that if _CLASSIC(that) else self._sentences(that)[-1]

"""Signs are not words, so they take no part in matching. Yet "2+2" is not "2-2"."""

import re
from collections import Counter
from collections.abc import Iterator

from core.words import WORD, words
from engines.knowledge.model import Category
from engines.knowledge.syntax import without_specials

_SIGN = re.compile(r"[-+*/=<>%$€£₽¥[\]\u2600-\u27bf\U0001f300-\U0001faff]")
_BESIDE_NUMBER = re.compile(r"[-+*/=%$€£₽¥](?:(?<=\d.)|(?<=\d .)|(?= ?\d))")
_MAY_MATTER = re.compile(r"[-+/=%$€£₽¥]|\*(?=\d)")


def signs_of(pattern: str, category: Category) -> list[str]:
    return _SIGN.findall(pattern if category.answers else without_specials(pattern))


def may_contradict(pattern: str) -> bool:
    return bool(_MAY_MATTER.search(pattern))


def contradicts(typed: str, category: Category) -> bool:
    """Whether each of its patterns that has the typed words has signs that say something else."""
    clashes = [_clash(pattern, typed) for pattern in _with_words_of(typed, category)]
    return bool(clashes) and all(clashes)


def signs_shared(typed: str, category: Category) -> int:
    """The most signs in one of its patterns that has none but those that were typed."""
    allowed = Counter(_SIGN.findall(typed))
    own = (signs_of(pattern, category) for pattern in category.patterns)
    return max((len(signs) for signs in own if not signs or Counter(signs) <= allowed), default=-1)


def _with_words_of(typed: str, category: Category) -> Iterator[str]:
    if any(map(may_contradict, category.patterns)):
        said = set(words(typed))
        for pattern in (
            category.patterns if category.answers else map(without_specials, category.patterns)
        ):
            if said.issuperset(words(pattern)):
                yield pattern


def _clash(pattern: str, typed: str) -> bool:
    if not WORD.search(pattern):
        # The sign in "* + *" is all that there is to it.
        return not set(_SIGN.findall(pattern)) <= set(typed)
    given = Counter(_BESIDE_NUMBER.findall(typed))
    return bool(given) and not Counter(_BESIDE_NUMBER.findall(pattern)) <= given

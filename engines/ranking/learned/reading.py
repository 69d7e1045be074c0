"""What a message was meant to say: in the right layout and alphabet, and without slips."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations, islice, product

from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne

from core.lemmas import LONGEST_WORD, russian
from core.words import fold
from engines.ranking.learned.texts import plain

_LATIN_KEYS = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`{}:\"<>~"
_RUSSIAN_KEYS = "йцукенгшщзхъфывапролджэячсмитьбюехъжэбюе"
_TO_RUSSIAN_KEYS = str.maketrans(_LATIN_KEYS, _RUSSIAN_KEYS)
_TO_LATIN_KEYS = str.maketrans(_RUSSIAN_KEYS[:32], _LATIN_KEYS[:32])

# How Russian is spelled in Latin letters, the commonest reading first.
_SOUNDS = {
    sound: readings.split("/")
    for sound, readings in re.findall(
        r"(\S+)=(\S+)",
        """shch=щ sch=щ/сч/ш shh=щ zh=ж kh=х ch=ч/чь sh=ш/щ/шь ts=ц/тс/тьс tz=ц
        ya=я/ья/ъя ja=я/ья yu=ю/ью ju=ю/ью yo=е/йо/ье jo=е/йо ye=е/ые/ье/ъе je=е/же/ье
        ia=ия/я/иа iu=ию/ю a=а b=б c=ц/к/с d=д/дь e=е/э/ье f=ф g=г/ж h=х i=и/й/ы j=й/ж k=к
        l=л/ль m=м/мь n=н/нь o=о p=п q=к/я r=р/рь s=с/сь t=т/ть u=у/ю v=в/вь w=в/ш/щ x=х/кс
        y=ы/й/у/и/ый z=з/ж '=ь/ъ 4=ч 6=ш""",
    )
}
_SOUND = re.compile("|".join(_SOUNDS))
_LATIN_WORD = re.compile(r"[46]?[a-z][a-z'46]*")
_MAX_SPELLINGS = 48

_JUDGED_BY = 100
"""Characters that tell how a message is typed."""
_IN_DICTIONARY = 0.7
"""What a real word counts for, against 1 for a word of the knowledge."""
_PLAUSIBLE = 0.45
_CLEARLY_BETTER = 0.25
_MAX_CORRECTIONS = 3


class Reader:
    def __init__(self, texts: Iterable[str]) -> None:
        """`texts` are the knowledge's wordings, in plain form."""
        self._words = dict.fromkeys(word for text in texts for word in text.split())
        self._by_initial: dict[str, list[str]] = {}
        for word in filter(_correctable, self._words):
            self._by_initial.setdefault(word[0], []).append(word)

    def read(self, message: str) -> str:
        """The message in plain form."""
        start = fold(message[:_JUDGED_BY])
        as_typed = self.sense(plain(start))
        if as_typed < 1 - _CLEARLY_BETTER:
            ways = (_other_layout, self._in_cyrillic)
            sense, way = max(
                ((self.sense(plain(way(start))), way) for way in ways), key=lambda pair: pair[0]
            )
            if sense >= max(_PLAUSIBLE, as_typed + _CLEARLY_BETTER):
                message = way(fold(message[: 5 * _JUDGED_BY]))
        words = plain(message).split()
        unknown = (word for word in words if _correctable(word) and not self._worth(word))
        meant = {word: self._correct(word) for word in islice(unknown, _MAX_CORRECTIONS)}
        return " ".join(meant.get(word, word) for word in words)

    def sense(self, text: str) -> float:
        """How much of a plain text is made of Russian or English words, from 0 to 1."""
        words = [word for word in text.split() if not word.isdigit()]
        # One letter is a word in any layout, so it tells nothing.
        known = sum(self._worth(word) * (len(word) - 1) for word in words)
        return known / (sum(len(word) - 1 for word in words) or 1)

    def _worth(self, word: str) -> float:
        return 1 if word in self._words else _IN_DICTIONARY * _is_word(word)

    def _correct(self, word: str) -> str:
        slips = 1 if len(word) < 8 else 2
        known = self._by_initial.get(word[0], ())
        found = extractOne(word, known, scorer=OSA.distance, score_cutoff=slips)
        return found[0] if found else word

    def _in_cyrillic(self, text: str) -> str:
        return _LATIN_WORD.sub(lambda match: self._word_in_cyrillic(match[0]), text)

    def _word_in_cyrillic(self, word: str) -> str:
        spellings = list(islice(_spellings(word[:LONGEST_WORD]), _MAX_SPELLINGS))
        for is_known in (self._words.__contains__, _is_word):
            if found := next(filter(is_known, spellings), None):
                return found
        return spellings[0]


def _correctable(word: str) -> bool:
    return len(word) >= 4 and word.isalpha()


def _other_layout(text: str) -> str:
    cyrillic = sum("а" <= letter <= "я" for letter in text)
    latin = sum("a" <= letter <= "z" for letter in text)
    return text.translate(_TO_LATIN_KEYS if cyrillic > latin else _TO_RUSSIAN_KEYS)


def _spellings(word: str) -> Iterator[str]:
    """The Cyrillic words that a Latin one may stand for, the plainest first."""
    sounds = [_SOUNDS[sound] for sound in _SOUND.findall(word)]
    unsure = [place for place, readings in enumerate(sounds) if len(readings) > 1]
    for count in range(3):
        for places in combinations(unsure, count):
            choices = (one[1:] if at in places else one[:1] for at, one in enumerate(sounds))
            yield from map("".join, product(*choices))


@lru_cache(maxsize=10_000)
def _is_word(word: str) -> bool:
    if not 2 < len(word) <= LONGEST_WORD:
        return False
    if word.isascii():
        import simplemma

        return simplemma.is_known(word, lang="en")
    return bool(russian().word_is_known(word))

"""Russian and English words in their base forms. The dictionaries load on first use."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING

import data
from core.words import fold, words

if TYPE_CHECKING:
    from pymorphy3 import MorphAnalyzer

LONGEST_WORD = 40


@cache
def russian() -> MorphAnalyzer:
    from pymorphy3 import MorphAnalyzer

    return MorphAnalyzer()


@lru_cache(maxsize=100_000)
def lemma(word: str) -> str:
    """The base form of a folded word. An unknown word is its own lemma."""
    if len(word) > LONGEST_WORD or not word.isalpha():
        return word
    if word.isascii():
        import simplemma

        return simplemma.lemmatize(word, lang="en").lower()
    return fold(russian().parse(word)[0].normal_form)


def lemmas(text: str) -> list[str]:
    return [lemma(word) for word in words(text)]


@cache
def function_words() -> frozenset[str]:
    """Lemmas that say nothing of a text's subject."""
    return frozenset((data.ROOT / "function_words.txt").read_text("utf-8").split())

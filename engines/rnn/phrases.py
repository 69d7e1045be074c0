"""What is watched for in messages and replies: self-harm, swearing and dullness."""

import re
import tomllib
from functools import cache

import msgspec
from msgspec import Struct

import data
from core.words import words
from engines.encoder import Encoder
from engines.rnn.meaning import meaning_of, meanings, plain

_SAME_MEANING = 0.74
_DULL_SLACK = 1
"""Words that a reply may add to a dull phrase and be no better."""


class _Phrases(Struct, frozen=True):
    swearing: list[str]
    self_harm: list[str]
    grave: list[str]
    harmless: list[str]
    dull: dict[str, list[str]]


class Alarm:
    """Tells talk of self-harm by its words and, with an encoder, by its meaning too."""

    def __init__(self, encoder: Encoder | None) -> None:
        self._encoder = encoder
        self._grave = meanings(encoder, _phrases().grave, keep=True)
        self._harmless = meanings(encoder, _phrases().harmless, keep=True)

    def hears(self, message: str) -> bool:
        if _expression("self_harm").search(plain(message)):
            return True
        [meaning] = meaning_of(self._encoder, message)
        return bool((self._grave @ meaning).max() > max(_SAME_MEANING, *self._harmless @ meaning))


def swears(text: str) -> bool:
    return _expression("swearing").search(plain(text)) is not None


def dull_replies(language: str) -> list[str]:
    return _phrases().dull[language]


def is_dull(reply: str) -> bool:
    said = words(reply)
    return not said or any(
        len(said) <= len(phrase) + _DULL_SLACK and f" {' '.join(phrase)} " in f" {' '.join(said)} "
        for phrases in _phrases().dull.values()
        for phrase in map(words, phrases)
    )


@cache
def _phrases() -> _Phrases:
    table = tomllib.loads((data.ROOT / "rnn_phrases.toml").read_text("utf-8"))
    return msgspec.convert(table, _Phrases)


@cache
def _expression(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{'|'.join(getattr(_phrases(), name))})")

"""Putting stored questions forward as "did you mean", and reading the person's choice."""

from collections.abc import Sequence

from core.catalogue import translate
from core.language import LANGUAGES
from core.reply import Button, Message
from core.words import words


def offer(questions: Sequence[str], language: str) -> Message:
    lines = [translate(language, "did-you-mean")]
    lines += [f"{number}. {question}" for number, question in enumerate(questions, start=1)]
    return Message("\n".join(lines), buttons=tuple(Button(each, each) for each in questions))


def accepted(text: str, offers: Sequence[str]) -> str | None:
    """The question that a button, a number or a "yes" stands for."""
    if text in offers:
        return text
    for number, question in enumerate(offers, start=1):
        if _is_one_of(text, f"offer-words-{number}"):
            return question
    return offers[0] if _is_one_of(text, "offer-words-yes") else None


def declined(text: str) -> bool:
    return _is_one_of(text, "offer-words-no")


def _is_one_of(text: str, key: str) -> bool:
    phrases = ",".join(translate(language, key) for language in LANGUAGES).split(",")
    said = words(text)
    return said in map(words, phrases) if said else text in map(str.strip, phrases)

"""A model talking to itself, until it turns dull or goes round in circles."""

from collections.abc import Sequence

from core.words import words
from engines.rnn.phrases import is_dull
from engines.rnn.talker import Prompt, Talker

MOST_TURNS = 8
_SAME_WORDS = 0.8


def is_over(turns: Sequence[str]) -> bool:
    """Whether the last turn is dull, or says again what its speaker said last time."""
    if is_dull(turns[-1]):
        return True
    now, before = set(words(turns[-1])), set(words(turns[-3]) if len(turns) > 2 else ())
    return len(now & before) > _SAME_WORDS * max(len(now), len(before))


def play(talker: Talker, opener: str, language: str) -> tuple[str, ...]:
    """The turns that follow the opener, without the one that ends the talk."""
    turns: tuple[str, ...] = (opener,)
    while len(turns) <= MOST_TURNS:
        proposals = talker.propose(Prompt(turns, language))
        if not proposals or is_over((*turns, proposals[0].text)):
            break
        turns += (proposals[0].text,)
    return turns[1:]

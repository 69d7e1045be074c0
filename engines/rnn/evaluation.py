"""How good a conversation model is on dialogues that it was not trained on."""

import math
import random
from collections.abc import Iterable, Sequence
from statistics import fmean

from msgspec import Struct

from core.words import words
from engines.rnn.corpus import Pair
from engines.rnn.phrases import is_dull
from engines.rnn.selfplay import play
from engines.rnn.talker import LstmTalker, Prompt, Talker

_PAIRS_PER_OPENER = 5


class Report(Struct, frozen=True):
    pairs: int
    perplexity: float | None
    """Per token. The word-index network gives no probabilities."""
    reproduced: float
    """The share of replies that are, word for word, a true reply to that context."""
    distinct_1: float
    distinct_2: float
    dull: float
    self_play_turns: float


def sample(pairs: Sequence[Pair], most: int) -> list[Pair]:
    return random.Random(0).sample(pairs, min(len(pairs), most))


def prompt_of(pair: Pair) -> Prompt:
    return Prompt(pair.context, pair.language, pair.speaker)


def perplexity(talker: LstmTalker, pairs: Iterable[Pair]) -> float:
    losses = (talker.surprise(prompt_of(pair), pair.reply) for pair in pairs)
    return math.exp(fmean(loss for reply in losses for loss in reply))


def distinct(replies: Iterable[str], size: int) -> float:
    """Different runs of so many words, over all the words said."""
    said = [words(reply) for reply in replies]
    runs = {tuple(one[at : at + size]) for one in said for at in range(len(one) - size + 1)}
    return len(runs) / max(sum(map(len, said)), 1)


def replies_to(talker: Talker, pairs: Iterable[Pair]) -> list[str]:
    proposed = (talker.propose(prompt_of(pair)) for pair in pairs)
    return [proposals[0].text if proposals else "" for proposals in proposed]


def self_play_turns(talker: Talker, openers: Iterable[Pair]) -> float:
    return fmean(len(play(talker, pair.context[-1], pair.language)) for pair in openers)


def evaluate(talker: Talker, pairs: Sequence[Pair], most: int) -> Report:
    true = {(pair.context, *words(pair.reply)) for pair in pairs}
    pairs = sample(pairs, most)
    replies = replies_to(talker, pairs)
    return Report(
        len(pairs),
        perplexity(talker, pairs) if isinstance(talker, LstmTalker) else None,
        fmean(
            (pair.context, *words(one)) in true for pair, one in zip(pairs, replies, strict=True)
        ),
        distinct(replies, 1),
        distinct(replies, 2),
        fmean(map(is_dull, replies)),
        self_play_turns(talker, pairs[::_PAIRS_PER_OPENER]),
    )

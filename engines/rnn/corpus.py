"""Dialogues as pairs of context and reply, and a network sized to fit them."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from core.language import DEFAULT_LANGUAGE, language_of
from engines.dialogues import Dialogue
from engines.rnn.design import MOST_CONTEXT, Design, Switches
from engines.rnn.meaning import plain
from engines.rnn.vocabulary import Vocabulary, learn_vocabulary

ENOUGH_TO_GENERALISE = 3000
"""With fewer pairs a network learns no grammar, so it is made to learn the replies by heart."""
LONGEST_RECITED, LONGEST_COMPOSED = 1000, 64

_HELD_OUT_SHARE, _MOST_HELD_OUT = 0.05, 1000
_FEWEST_LINES, _MOST_SPEAKERS = 10, 200
_LEAST_LANGUAGE_SHARE = 0.02
_VOCABULARY_SAMPLE = 200_000
# Up to so many characters of distinct replies: tokens, embedding, encoder and decoder sizes.
# Matrices whose sides are powers of two fit a processor's cache badly, and multiply half as fast.
_SIZES = (
    (30_000, (1500, 96, 48, 208)),
    (1_000_000, (3000, 112, 48, 288)),
    (20_000_000, (4000, 144, 72, 304)),
    (float("inf"), (8000, 208, 144, 528)),
)


class Pair(Struct, frozen=True, gc=False):
    context: tuple[str, ...]
    reply: str
    language: str = ""
    speaker: str = ""
    recited: bool = False


class Corpus(Struct, frozen=True):
    pairs: list[Pair]
    held_out: list[Pair]
    """From dialogues that are never trained on. Pairs learned by heart are never among them."""


def pairs_of(dialogue: Dialogue, *, recited: bool = False) -> list[Pair]:
    pairs = []
    for at in range(dialogue.given, len(dialogue.turns)):
        context, reply = dialogue.turns[max(at - MOST_CONTEXT, 0) : at], dialogue.turns[at]
        language = language_of(reply) or language_of(context[-1])
        speaker = dialogue.speakers[at] if dialogue.speakers else ""
        pairs.append(Pair(context, reply, language, speaker, recited))
    return pairs


def split(dialogues: Sequence[Dialogue]) -> Corpus:
    pairs = [pair for one in dialogues if one.scripted for pair in pairs_of(one, recited=True)]
    talk = [one for one in dialogues if not one.scripted]
    size = sum(len(one.turns) - one.given for one in talk)
    if size < ENOUGH_TO_GENERALISE:
        return Corpus(pairs + [pair for one in talk for pair in pairs_of(one, recited=True)], [])
    random.Random(0).shuffle(talk)
    wanted = min(int(size * _HELD_OUT_SHARE), _MOST_HELD_OUT)
    held_out: list[Pair] = []
    for dialogue in talk:
        # Of a dialogue that is too long to spare, only the end is held out.
        own = pairs_of(dialogue)
        kept = max(len(own) - (wanted - len(held_out)), 0)
        pairs += own[:kept]
        held_out += own[kept:]
    seen = {(pair.context[-1], pair.reply) for pair in pairs}
    return Corpus(pairs, [pair for pair in held_out if (pair.context[-1], pair.reply) not in seen])


def design_for(
    pairs: Sequence[Pair], switches: Switches, *, has_meaning: bool
) -> tuple[Design, Vocabulary]:
    replies = list(dict.fromkeys(pair.reply for pair in pairs))
    characters = sum(map(len, replies))
    tokens, embedding, encoder, decoder = next(one for most, one in _SIZES if characters <= most)
    texts = [*replies, *dict.fromkeys(plain(pair.context[-1]) for pair in pairs)]
    vocabulary = learn_vocabulary(texts[:: len(texts) // _VOCABULARY_SAMPLE + 1], tokens)
    recited = {pair.reply for pair in pairs if pair.recited}
    longest = max((len(vocabulary.encode(reply)) + 1 for reply in recited), default=0)
    languages = Counter(pair.language for pair in pairs if pair.language)
    design = Design(
        len(vocabulary),
        embedding,
        encoder,
        decoder,
        max(min(longest, LONGEST_RECITED), LONGEST_COMPOSED),
        _frequent(languages.elements(), _LEAST_LANGUAGE_SHARE * languages.total())
        or (DEFAULT_LANGUAGE,),
        _frequent((pair.speaker for pair in pairs), _FEWEST_LINES)[:_MOST_SPEAKERS],
        2 * sum(pair.recited for pair in pairs) > len(pairs),
        has_meaning,
        switches,
    )
    return design, vocabulary


def too_long_to_recite(pairs: Iterable[Pair], vocabulary: Vocabulary) -> list[str]:
    """The search stops before it reaches the end of these replies."""
    replies = dict.fromkeys(pair.reply for pair in pairs)
    return [reply for reply in replies if len(vocabulary.encode(reply)) >= LONGEST_RECITED]


def _frequent(names: Iterable[str], least: float) -> tuple[str, ...]:
    return tuple(name for name, count in Counter(names).most_common() if name and count >= least)

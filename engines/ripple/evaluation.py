"""Rank each true reply among nine from other dialogues."""

from collections.abc import Iterable, Sequence

import numpy as np
from msgspec import Struct

from core.errors import SetupError
from core.memory import REMEMBERED_TURNS, Mood
from engines.dialogues.model import Dialogue
from engines.encoder.vectors import Floats, Indices
from engines.ripple import feelings
from engines.ripple.reading import Reader, Reading
from engines.ripple.satisfaction import EVIDENCE, Judge

CANDIDATES = 10


class Exchange(Struct, frozen=True, gc=False):
    dialogue: int
    context: Sequence[Reading]
    mood: Mood
    """Of the one who is being answered."""
    reply: Reading


def exchanges_of(dialogues: Sequence[Dialogue], reader: Reader) -> list[Exchange]:
    texts = list(dict.fromkeys(turn for each in dialogues for turn in each.turns))
    readings = dict(zip(texts, reader.read(texts, keep=True), strict=True))
    exchanges = []
    for number, dialogue in enumerate(dialogues):
        turns = [readings[text] for text in dialogue.turns]
        moods: dict[object, Mood] = {}
        for place in range(1, len(turns)):
            speaker = dialogue.speakers[place - 1] if dialogue.speakers else place % 2
            moods[speaker] = feelings.after(moods.get(speaker, Mood()), turns[place - 1].point)
            if place >= dialogue.given:
                context = turns[max(place - REMEMBERED_TURNS, 0) : place]
                exchanges.append(Exchange(number, context, moods[speaker], turns[place]))
    return exchanges


def draw_lists(exchanges: Sequence[Exchange], random: np.random.Generator) -> Indices:
    """For each exchange, its own place, and then those of nine from other dialogues."""
    owners = np.array([exchange.dialogue for exchange in exchanges])
    sizes = np.bincount(owners)[owners]
    if sizes[0] == len(owners):
        raise SetupError("ranking replies needs two dialogues or more")
    lists = []
    for place, (start, size) in enumerate(zip(np.searchsorted(owners, owners), sizes, strict=True)):
        others = len(owners) - int(size)
        rivals = random.choice(others, CANDIDATES - 1, replace=others < CANDIDATES - 1)
        lists.append([place, *(rivals + size * (rivals >= start))])
    return np.array(lists)


def evidence_for(exchanges: Sequence[Exchange], lists: Indices, judge: Judge) -> Floats:
    return np.stack(
        [
            judge.judge(one.context, one.mood, [exchanges[n].reply for n in places]).evidence
            for one, places in zip(exchanges, lists, strict=True)
        ]
    )


def true_ranks(scores: Floats) -> list[list[int]]:
    """The true reply is first in each row. Ties fall at random."""
    lots = np.random.default_rng(0).random(scores.shape)
    ahead = (scores > scores[:, :1]) | ((scores == scores[:, :1]) & (lots > lots[:, :1]))
    return [[rank] for rank in (1 + ahead.sum(axis=1)).tolist()]


def mean_reciprocal_rank(ranks: Iterable[Sequence[int]]) -> float:
    """Each query is the ranks of its relevant replies, ascending."""
    return float(np.mean([1 / query[0] for query in ranks]))


def mean_average_precision(ranks: Iterable[Sequence[int]]) -> float:
    precisions = ([found / rank for found, rank in enumerate(query, 1)] for query in ranks)
    return float(np.mean([sum(each) / len(each) for each in precisions]))


def evaluate(evidence: Floats, judge: Judge) -> dict[str, dict[str, float]]:
    parts = judge.parts(evidence)
    scores = {
        "cosine": evidence[..., EVIDENCE.index("last turn")],
        **parts,
        # Its weight may be nil, and alone it needs none.
        "emotion": evidence[..., EVIDENCE.index("tone")],
        "ripple": np.sum(list(parts.values()), axis=0),
    }
    ranks = {name: true_ranks(each) for name, each in scores.items()}
    return {
        "mrr": {name: round(mean_reciprocal_rank(each), 4) for name, each in ranks.items()},
        "map": {name: round(mean_average_precision(each), 4) for name, each in ranks.items()},
    }

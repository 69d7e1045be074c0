"""Pairs as arrays: in batches of like length, with the noise that makes a network general."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engines.encoder import Encoder
from engines.encoder.vectors import Floats, Indices, unit
from engines.rnn.corpus import Pair
from engines.rnn.design import Design
from engines.rnn.meaning import meanings
from engines.rnn.vocabulary import END, PAD, Vocabulary, source_of

Tokens = NDArray[np.int32]

_POOL = 4096
"""Pairs that are sorted by length together."""
_LENGTH_STEP = 4
_MOST_ROWS = 256
_OPENING = 8
"""Once so many tokens of a recited reply are chosen, the rest follows from them."""
_WHOLE = 2**30

# How often a pair is shown changed.
_NO_CONTEXT = 0.05  # Teaches what is likely to be said whatever was heard.
_NO_MEANING = 0.08  # Teaches to do without the encoder.
_NO_SPEAKER = 0.1
_NO_EARLIER_TURNS = 0.05
_STRAY_TURN = 0.5  # A written question may come after anything.
_LOST_TOKEN = 0.15
_STRAY_TOKEN = 0.1
_REWORDING = 0.8


class Batch(NamedTuple):
    source: Tokens
    meaning: Floats
    language: Tokens
    speaker: Tokens
    reply: Tokens
    span: int = _WHOLE
    """How many tokens of each reply to score."""


def padded(rows: Sequence[Sequence[int]]) -> Tokens:
    table = np.full((len(rows), max(map(len, rows))), PAD, np.int32)
    for at, row in enumerate(rows):
        table[at, : len(row)] = row
    return table


class Examples:
    def __init__(
        self, pairs: Sequence[Pair], design: Design, vocabulary: Vocabulary, encoder: Encoder | None
    ) -> None:
        self.pairs = pairs
        self._switches = switches = design.switches
        self._heard = heard = cache(vocabulary.heard)
        self._turns = [[heard(turn) for turn in one.context[-switches.context :]] for one in pairs]
        self._replies = [
            [*vocabulary.encode(pair.reply), END][: design.longest_reply] for pair in pairs
        ]
        self.lengths = np.array([len(reply) for reply in self._replies])
        self._source_lengths = np.array([len(source_of(one, switches)) for one in self._turns])
        self.meanings = meanings(encoder, [pair.context[-1] for pair in pairs], keep=True)
        self._languages = np.array([design.language_id(pair.language) for pair in pairs], np.int32)
        self._speakers = np.array([design.speaker_id(pair.speaker) for pair in pairs], np.int32)
        self.recited = np.array([pair.recited for pair in pairs])
        self._rewordings = self._departures()

    def groups(self, rows: Indices, tokens: int) -> Iterator[Indices]:
        """The rows in groups of like length, each with about so many tokens of reply."""
        for start in range(0, len(rows), _POOL):
            pool = rows[start : start + _POOL]
            pool = pool[
                np.lexsort((self._source_lengths[pool], self.lengths[pool] // _LENGTH_STEP))
            ]
            groups = np.cumsum(np.maximum(self.lengths[pool], tokens // _MOST_ROWS)) // tokens
            yield from np.split(pool, np.flatnonzero(np.diff(groups)) + 1)

    def epoch(self, tokens: int, random: np.random.Generator) -> Iterator[Batch]:
        # A corpus of a few pairs is shown several times over, each time with other noise.
        copies = max(4 * tokens // int(self.lengths.sum()), 1)
        rows = random.permutation(np.tile(np.arange(len(self.pairs)), copies))
        groups = list(self.groups(rows, tokens))
        for at in random.permutation(len(groups)):
            yield self.noisy(groups[at], random)
            # Learning which of many wordings leads to a reply takes more than learning the reply.
            if len(self._rewordings) > len(self.pairs) / 2:
                rows = random.choice(np.flatnonzero(self.recited), tokens // _OPENING)
                yield self.noisy(rows, random)._replace(span=_OPENING)

    def clean(self, rows: Indices) -> Batch:
        return Batch(
            padded([source_of(self._turns[row], self._switches) for row in rows]),
            self.meanings[rows],
            self._languages[rows],
            self._speakers[rows],
            padded([self._replies[row] for row in rows]),
        )

    def noisy(self, rows: Indices, random: np.random.Generator) -> Batch:
        def sometimes(chance: float) -> NDArray[np.bool_]:
            return random.random(len(rows)) < chance

        batch, blank = self.clean(rows), sometimes(_NO_CONTEXT)
        sources = [
            source_of([] if empty else self._noisy_turns(row, random), self._switches)
            for row, empty in zip(rows, blank, strict=True)
        ]
        shifts = self._rewordings[random.integers(len(self._rewordings), size=(2, len(rows)))]
        reach = self.recited[rows] * random.uniform(0, _REWORDING, (2, len(rows)))
        meaning = unit(batch.meaning + (shifts * reach[..., None]).sum(axis=0, dtype=np.float32))
        meaning[blank | ~batch.meaning.any(axis=1) | sometimes(_NO_MEANING)] = 0
        speaker = np.where(sometimes(_NO_SPEAKER), 0, batch.speaker)
        return batch._replace(source=padded(sources), meaning=meaning, speaker=speaker)

    def _noisy_turns(self, row: int, random: np.random.Generator) -> list[list[int]]:
        *earlier, message = self._turns[row]
        if not self.recited[row]:
            return [message] if random.random() < _NO_EARLIER_TURNS else [*earlier, message]
        other = int(random.integers(len(self.pairs)))
        if not earlier and random.random() < _STRAY_TURN:
            earlier = [self._heard(self.pairs[other].reply)]
        reworded = []
        for token, lost, stray in zip(message, *random.random((2, len(message))), strict=True):
            reworded += [token] * bool(lost > _LOST_TOKEN)
            if stray < _STRAY_TOKEN and (strays := self._turns[other][-1]):
                reworded.append(strays[random.integers(len(strays))])
        return [*earlier, reworded or message]

    def _departures(self) -> Floats:
        """What rewording looks like: how the wordings of one question depart from their mean."""
        wordings: dict[str, list[int]] = {}
        for row in np.flatnonzero(self.recited).tolist():
            wordings.setdefault(self.pairs[row].reply, []).append(row)
        groups = [self.meanings[rows] for rows in wordings.values() if len(rows) > 1]
        departures = [group - group.mean(axis=0) for group in groups]
        return np.concatenate([np.zeros_like(self.meanings[:1]), *departures])

"""A trained network at work, on onnxruntime."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from engines.encoder import Encoder
from engines.encoder.vectors import Floats
from engines.rnn.batches import padded
from engines.rnn.design import MATCHER, READER, SHARPNESS, WRITER, Design
from engines.rnn.meaning import meaning_of
from engines.rnn.search import Search, beam_search
from engines.rnn.vocabulary import END, START, Vocabulary, source_of
from engines.rnn.wordings import Wordings

Graph = Callable[[dict[str, NDArray[Any]]], Sequence[Floats]]

COMPOSING = Search(against_dull=0.7, plausible=0.1, backward=1, per_token=0.6)
RECITING = Search(backward=1, sure_repeat=0.7)


class Prompt(Struct, frozen=True):
    turns: tuple[str, ...]
    """Oldest first. The last is the message to answer."""
    language: str = ""
    speaker: str = ""


class Proposal(Struct, frozen=True):
    text: str
    score: float


class Talker(Protocol):
    def propose(self, prompt: Prompt) -> list[Proposal]:
        """Replies, best first."""


class LstmTalker(Struct, frozen=True):
    """Safe to use from several threads."""

    design: Design
    vocabulary: Vocabulary
    graphs: Mapping[str, Graph]
    encoder: Encoder | None
    search: Search
    wordings: Wordings | None = None

    def plain(self) -> LstmTalker:
        """The same, with no mutual information in its search."""
        search = Search(self.search.beam, sure_repeat=self.search.sure_repeat)
        return replace(self, search=search, wordings=None)

    def propose(self, prompt: Prompt) -> list[Proposal]:
        if self.wordings is None or self.encoder is not None:
            return self.propose_given(prompt, meaning_of(self.encoder, prompt.turns[-1]))
        borrowed = self.wordings.spelled_like(prompt.turns[-1])
        return [] if borrowed is None else self.propose_given(prompt, borrowed)

    def propose_given(self, prompt: Prompt, meaning: Floats) -> list[Proposal]:
        if self.wordings is None:
            proposals = self._search(prompt, meaning)
        else:
            closeness = self.wordings.closeness(meaning, self.design.language_id(prompt.language))
            found = self._search(prompt, self.wordings.familiar(meaning, closeness))
            fits = self.wordings.backward([one.text for one in found], closeness)
            proposals = [
                Proposal(one.text, one.score + fit) for one, fit in zip(found, fits, strict=True)
            ]
        return sorted(proposals, key=lambda one: -one.score)

    def _search(self, prompt: Prompt, meaning: Floats) -> list[Proposal]:
        blind = informed = _Writing(self, prompt, meaning)
        if self.search.against_dull:
            blind = _Writing(self, Prompt((), prompt.language, prompt.speaker), meaning * 0)
        found = beam_search(informed, blind, self.search, self.design.longest_reply)
        scores = np.array([one.score for one in found])
        if found and self.search.backward:
            [keys] = self.graphs[MATCHER]({"reply": padded([one.tokens for one in found])})
            scores += self.search.backward * SHARPNESS * (keys @ informed.key)
        texts = [self.vocabulary.decode(one.tokens) for one in found]
        return [one for one in map(Proposal, texts, scores.tolist(), strict=True) if one.text]

    def surprise(self, prompt: Prompt, reply: str) -> list[float]:
        """-log p of each token of a reply, its end included."""
        writing = _Writing(self, prompt, meaning_of(self.encoder, prompt.turns[-1]))
        tokens = [*self.vocabulary.encode(reply), END]
        steps = zip([START, *tokens], tokens, strict=False)
        return [-float(np.log(writing([0], [last])[0, token] + 1e-30)) for last, token in steps]


class _Writing:
    """The decoder's state over the replies to one context."""

    def __init__(self, talker: LstmTalker, prompt: Prompt, meaning: Floats) -> None:
        design = talker.design
        turns = [talker.vocabulary.heard(one) for one in prompt.turns[-design.switches.context :]]
        source = padded([source_of(turns, design.switches)])
        self._memory, state, self._cue, [self.key] = talker.graphs[READER](
            {
                "source": source,
                "meaning": meaning,
                "language": np.array([design.language_id(prompt.language)], np.int32),
                "speaker": np.array([design.speaker_id(prompt.speaker)], np.int32),
            }
        )
        self._state = state[None]
        self._write = talker.graphs[WRITER]
        self._copied = np.unique(source)
        self._copying = np.equal(source.T, self._copied).astype(np.float32)

    def __call__(self, parents: list[int], last: list[int]) -> Floats:
        [chances], [copies], self._state = self._write(
            {
                "token": np.array([last], np.int32),
                "state": self._state.take(parents, axis=1),
                "memory": self._memory,
                "cue": self._cue,
            }
        )
        chances[:, self._copied] += copies @ self._copying
        return np.asarray(chances)

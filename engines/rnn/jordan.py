"""The word-index network: one neuron in, one out, and the last output as its whole memory."""

import re
from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from core.words import fold
from engines.rnn.talker import Graph, Prompt, Proposal

END = "__end__"
LONGEST_REPLY = 20

_WORD_OR_MARK = re.compile(r"\w+(?:['’-]\w+)*|[^\w\s]")
_SPACE_BEFORE_MARK = re.compile(r" (?=[.,!?:;])")


def split(text: str) -> list[str]:
    return _WORD_OR_MARK.findall(text)


def code(index: int, size: int) -> float:
    return (index + 0.5) / size


def index_of(output: float, size: int) -> int:
    return min(size - 1, int(output * size))


def heard(message: str, words: Sequence[str]) -> list[int]:
    """The indices of a message's known words, and then of `__end__`."""
    indices = {fold(word): index for index, word in reversed(list(enumerate(words)))}
    return [*(indices[word] for word in split(fold(message)) if word in indices), 0]


class JordanTalker(Struct, frozen=True):
    words: tuple[str, ...]
    step: Graph

    def propose(self, prompt: Prompt) -> list[Proposal]:
        output, said = 0.0, list[str]()
        for index in heard(prompt.turns[-1], self.words):
            output = self._next(index, output)
        while (index := index_of(output, len(self.words))) and len(said) < LONGEST_REPLY:
            said.append(self.words[index])
            output = self._next(index, output)
        return [Proposal(_SPACE_BEFORE_MARK.sub("", " ".join(said)), 0)] if said else []

    def _next(self, index: int, context: float) -> float:
        inputs = np.array([[code(index, len(self.words)), context]], np.float32)
        return float(self.step({"neurons": inputs})[0][0, 0])

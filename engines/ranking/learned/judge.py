"""From measures to chances: which candidate is meant, and whether any is."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec
import numpy as np
from msgspec import Struct

from engines.encoder.vectors import Floats

WEIGHTS = Path(__file__).with_name("weights.json")


class Scorer(Struct, frozen=True):
    """Log-odds from a row of measures: a linear term plus one small hidden layer."""

    weights: Floats
    """A row for each measure and a last one of biases; the first column is the linear term."""
    outputs: Floats

    def __call__(self, table: Floats) -> Floats:
        sums = table @ self.weights[:-1] + self.weights[-1]
        return np.asarray(sums[..., 0] + np.tanh(sums[..., 1:]) @ self.outputs, np.float32)


class Judge(Struct, frozen=True):
    """`benchmarks/calibrate.py` fits these."""

    measures: tuple[str, ...]
    choice: Scorer
    """Weighs the candidates against each other."""
    trust: Scorer
    """Whether the winner is right, from its measures and then its share."""
    offer: Scorer
    """Whether the right one is among the offers, from the same of the first of them."""

    def shares(self, table: Floats, pull: Floats) -> Floats:
        """Context moves the choice, and adds no trust of its own."""
        return softmax(self.choice(table) + pull)

    def chances(self, table: Floats, shares: Floats) -> Floats:
        """That each candidate is right."""
        return np.asarray(shares / shares.max() * _chance(self.trust, table, shares), np.float32)

    def worth_asking(self, table: Floats, shares: Floats) -> float:
        """The chance that a "did you mean" helps. What cannot be offered has no share."""
        return _chance(self.offer, table, shares)


def _chance(scorer: Scorer, table: Floats, shares: Floats) -> float:
    best = shares.argmax()
    return float(1 / (1 + np.exp(-scorer(np.append(table[best], shares[best])))))


def softmax(odds: Floats) -> Floats:
    shares = np.exp(odds - odds.max(axis=-1, keepdims=True))
    return np.asarray(shares / shares.sum(axis=-1, keepdims=True), np.float32)


@cache
def judges() -> Mapping[str, Judge]:
    """By the name of the view that they judge."""
    return msgspec.json.decode(
        WEIGHTS.read_bytes(),
        type=dict[str, Judge],
        dec_hook=lambda _, numbers: np.array(numbers, np.float32),
    )

"""From measures to chances: which candidate is meant, and whether any is."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec
import numpy as np
from msgspec import Struct

from engines.encoder.vectors import Floats

WEIGHTS = Path(__file__).with_name("weights.json")


class Judge(Struct, frozen=True):
    """Two logistic models. `benchmarks/calibrate.py` fits their weights."""

    choice: dict[str, float]
    """Weighs candidates against each other."""
    trust: dict[str, float]
    """Gives the log-odds that the winner is right."""

    def shares(self, measures: Mapping[str, Floats], fit: Floats) -> Floats:
        """Each candidate's chance, if one of them is meant."""
        table = np.array([measures[name] for name in self.choice])
        odds = np.array(list(self.choice.values())) @ table + fit
        shares = np.exp(odds - odds.max())
        return np.asarray(shares / shares.sum(), np.float32)

    def confidence(self, measures: Mapping[str, Floats], shares: Floats) -> float:
        signs = signs_of_winner(measures, shares)
        odds = sum(weight * signs[name] for name, weight in self.trust.items())
        return float(1 / (1 + np.exp(-odds)))


def signs_of_winner(measures: Mapping[str, Floats], shares: Floats) -> dict[str, float]:
    winner = shares.argmax()
    signs = {name: float(values[winner]) for name, values in measures.items()}
    return signs | {"base": 1, "share": float(shares[winner])}


@cache
def judges() -> Mapping[str, Judge]:
    """By what they go by: `english` vectors, `multilingual` vectors or `words` alone."""
    return msgspec.json.decode(WEIGHTS.read_bytes(), type=dict[str, Judge])

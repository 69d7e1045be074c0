"""Fit the learned ranker's judges on validation questions, and write their weights.

Run it after changing a measure, the encoder or its blend of layers.

Usage: python -m benchmarks.calibrate DATA
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from unittest.mock import patch

import msgspec
import numpy as np
from msgspec import Struct
from platformdirs import user_cache_path
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.calibration_cases import calibration_cases
from engines.encoder import Encoder, load_encoder
from engines.encoder.vectors import Floats
from engines.ranking.learned import LearnedRanker
from engines.ranking.learned.evidence import Evidence
from engines.ranking.learned.families import families
from engines.ranking.learned.judge import WEIGHTS, Judge, Scorer, softmax

HIDDEN = 10
DECAY = 6e-4
STEPS = 200

# Every kind of case counts the same, unless its name holds one of these.
SHARES = {"abroad": 0.25, "variants": 0.5, "small talk": 0.4, "paraphrases": 0.7, "hint3": 0.5}
# A wrong answer costs more where the measures alone would be too sure of themselves.
COSTS = {"one wording": 2}
SMALLEST_KIND = 800
# Few sizes of knowledge are seen, so the hidden layer would learn to tell the sets apart by it.
LINEAR_ONLY = "breadth"

Loss = Callable[[Floats], tuple[float, Floats]]


class Example(Struct, frozen=True):
    kind: str
    evidence: Evidence
    expected: int | None


def examples(data: Path, encoder: Encoder | None) -> Iterator[tuple[str, Example]]:
    for kind, case, lenders in list(calibration_cases(data)):
        with patch.dict(families(), lenders, clear=True):
            ranker = LearnedRanker(case.entries, encoder)
        for query, expected in case.questions:
            for judge, evidence in ranker.evidence(query):
                yield judge, Example(kind, evidence, expected)


def fit_judge(seen: list[Example], sizes: Counter[str]) -> Judge:
    weights = np.array(
        [_by_kind(SHARES, one.kind) / max(sizes[one.kind], SMALLEST_KIND) for one in seen]
    )
    counts = np.array([len(one.evidence.entries) for one in seen])
    present = np.arange(counts.max()) < counts[:, None]
    table = np.vstack([one.evidence.table for one in seen])
    right = np.zeros(present.shape, bool)
    right[present] = np.hstack([one.evidence.entries == one.expected for one in seen])

    def shares_from(odds: Floats) -> Floats:
        padded = np.full(present.shape, -np.inf, np.float32)
        padded[present] = odds
        return softmax(padded)

    def choice_loss(odds: Floats) -> tuple[float, Floats]:
        shares, solvable = shares_from(odds), right.any(axis=1)
        counted = weights * solvable / weights[solvable].sum()
        loss = -counted[solvable] @ np.log(shares[right] + 1e-12)
        return loss, ((shares - right) * counted[:, None])[present]

    names = seen[0].evidence.names
    choice = fit_scorer(table, choice_loss, names.index(LINEAR_ONLY))
    shares = shares_from(choice(table))
    winners = shares.argmax(axis=1)
    won = right[np.arange(len(seen)), winners]
    costs = weights * np.where(won, 1, [_by_kind(COSTS, one.kind) for one in seen])
    costs /= costs.sum()

    def trust_loss(odds: Floats) -> tuple[float, Floats]:
        return costs @ (np.logaddexp(0, odds) - won * odds), costs * (expit(odds) - won)

    signs = np.column_stack([table[np.cumsum(counts) - counts + winners], shares.max(axis=1)])
    return Judge(names, choice, fit_scorer(signs, trust_loss, names.index(LINEAR_ONLY)))


def fit_scorer(table: Floats, loss: Loss, linear_only: int) -> Scorer:
    """`loss` gives its value and its slope for the scores of the table's rows."""
    mean, spread = table.mean(axis=0), table.std(axis=0) + 0.02
    inputs = np.column_stack([(table - mean) / spread, np.ones(len(table))]).astype(np.float32)

    def unpack(numbers: Floats) -> tuple[Floats, Floats]:
        weights = numbers[HIDDEN:].astype(np.float32).reshape(-1, HIDDEN + 1)
        weights[linear_only, 1:] = 0
        return weights, numbers[:HIDDEN].astype(np.float32)

    def objective(numbers: Floats) -> tuple[float, Floats]:
        weights, outputs = unpack(numbers)
        hidden = np.tanh(inputs @ weights[:, 1:])
        value, slope = loss(inputs @ weights[:, 0] + hidden @ outputs)
        slope = slope.astype(np.float32)
        through = (inputs * slope[:, None]).T @ (1 - hidden**2) * outputs
        through[linear_only] = 0
        slopes = np.append(slope @ hidden, np.column_stack([slope @ inputs, through]))
        return value + DECAY * numbers @ numbers, slopes + 2 * DECAY * numbers

    start = np.random.default_rng(0).normal(0, 0.1, HIDDEN + inputs.shape[1] * (HIDDEN + 1))
    found = minimize(objective, start, jac=True, method="L-BFGS-B", options={"maxiter": STEPS})
    weights, outputs = unpack(found.x)
    weights[:-1] /= spread[:, None]
    weights[-1] -= mean @ weights[:-1]
    return Scorer(weights, outputs)


def write_weights(found: list[tuple[str, Example]]) -> None:
    judges = {}
    for name in sorted({judge for judge, _ in found}):
        seen = [example for judge, example in found if judge == name]
        judges[name] = fit_judge(seen, Counter(example.kind for example in seen))
    encoded = msgspec.json.encode(
        judges, enc_hook=lambda array: array.astype(float).round(4).tolist()
    )
    WEIGHTS.write_bytes(encoded + b"\n")


def _by_kind(factors: dict[str, float], kind: str) -> float:
    return next((factor for part, factor in factors.items() if part in kind), 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds faq/")
    parser.add_argument("--cache", type=Path, default=user_cache_path("govorun"))
    options = parser.parse_args()
    encoder = load_encoder(options.cache)
    if encoder is None or encoder.english is None:
        parser.error("both encoders are needed")
    write_weights([*examples(options.data, encoder), *examples(options.data, None)])


if __name__ == "__main__":
    main()

"""Write the learned ranker's atlas, and fit its judges on validation questions.

Run it after changing the families, a measure, the encoder or its blend of layers.

Usage: python -m benchmarks.calibrate DATA
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import groupby, product, repeat
from operator import itemgetter
from pathlib import Path
from unittest.mock import patch

import msgspec
import numpy as np
from msgspec import Struct
from numpy.typing import ArrayLike
from platformdirs import user_cache_path
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.calibration_atlas import draw_atlas, write_atlas
from benchmarks.calibration_cases import calibration_cases
from engines.encoder import Encoder, load_encoder
from engines.encoder.vectors import Floats
from engines.ranking.interface import MAX_OFFERS
from engines.ranking.learned import LearnedRanker, atlas
from engines.ranking.learned.evidence import Evidence
from engines.ranking.learned.families import families
from engines.ranking.learned.judge import WEIGHTS, Judge, Scorer, softmax

NETWORKS = 3
HIDDEN = 10
DECAY = 4e-4
STEPS = 150

# Every kind of case counts the same, unless its name holds one of these.
SHARES = {
    "abroad": 0.35,
    "variants": 0.5,
    "siblings": 0.5,
    "crossed": 0.5,
    "small talk": 0.7,
    "terse": 1.2,
    "paraphrases": 1.5,
    "hint3": 0.5,
}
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


def examples(data: Path, encoder: Encoder) -> Iterator[tuple[str, Example]]:
    for lenders, cases in groupby(list(calibration_cases(data)), key=itemgetter(2)):
        # The atlas must not have seen the wordings that the families are asked in.
        with (
            patch.dict(families(), lenders, clear=True),
            patch.object(atlas, "_read", repeat(draw_atlas(lenders, encoder)).__next__),
        ):
            for (kind, case, _), one in product(cases, (encoder, None)):
                ranker = LearnedRanker(case.entries, one)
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
    firsts = np.cumsum(counts) - counts

    def fit_chance(shares: Floats, depth: int, cost: ArrayLike) -> Scorer:
        """That the right candidate is among the `depth` with the largest shares."""
        best = np.argsort(-shares, axis=1, kind="stable")[:, :depth]
        won = np.take_along_axis(right & (shares > 0), best, axis=1).any(axis=1)
        costs = weights * np.where(won, 1, cost)
        costs /= costs.sum()

        def loss(odds: Floats) -> tuple[float, Floats]:
            return costs @ (np.logaddexp(0, odds) - won * odds), costs * (expit(odds) - won)

        signs = np.column_stack([table[firsts + best[:, 0]], shares.max(axis=1)])
        return fit_scorer(signs, loss, names.index(LINEAR_ONLY))

    trust = fit_chance(shares, 1, [_by_kind(COSTS, one.kind) for one in seen])
    shares[present] *= 1 - table[:, names.index("shipped")]
    return Judge(names, choice, trust, fit_chance(shares, MAX_OFFERS, 1))


def fit_scorer(table: Floats, loss: Loss, linear_only: int) -> Scorer:
    """The mean of several networks, as one: each alone is a matter of luck on a new FAQ."""
    fitted = [fit_network(table, loss, linear_only, seed) for seed in range(NETWORKS)]
    linear = np.mean([one.weights[:, 0] for one in fitted], axis=0)
    weights = np.column_stack([linear, *(one.weights[:, 1:] for one in fitted)])
    return Scorer(weights, np.hstack([one.outputs / NETWORKS for one in fitted]))


def fit_network(table: Floats, loss: Loss, linear_only: int, seed: int) -> Scorer:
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

    start = np.random.default_rng(seed).normal(0, 0.1, HIDDEN + inputs.shape[1] * (HIDDEN + 1))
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
    write_atlas(draw_atlas(families(), encoder))
    write_weights(list(examples(options.data, encoder)))


if __name__ == "__main__":
    main()

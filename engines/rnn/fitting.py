"""Supervised training: as long as the corpus needs or the clock allows, keeping the best."""

import logging
import math
import time
from collections.abc import Iterator
from typing import Never

import numpy as np
from msgspec import Struct
from tqdm import tqdm

from engines.rnn.batches import Batch, Examples
from engines.rnn.checkpoint import Check, Checkpoint, Standing
from engines.rnn.learner import Learner

_EPOCHS = 8
_RECITALS = 60
"""Times that a reply is seen before it is known by heart."""
_FEWEST_STEPS = 300
_BATCH_TOKENS = (600, 2000)
_RATE = 0.007
_WARM_UP_STEPS = 20
_COOLING = 0.7
"""The last share of a run, over which the rate falls to nothing."""
_CHECKS = 15
_MOST_SECONDS_UNSAVED = 180

log = logging.getLogger(__name__)


class Plan(Struct, frozen=True):
    steps: int
    batch_tokens: int
    seconds: float
    seed: int

    def share_done(self, standing: Standing) -> float:
        return min(max(standing.step / self.steps, standing.seconds / self.seconds), 1)


def plan_for(examples: Examples, epochs: float | None, minutes: float, seed: int) -> Plan:
    tokens = int(examples.lengths.sum())
    batch = int(np.clip(tokens // 250, *_BATCH_TOKENS))
    if epochs is not None:
        return Plan(math.ceil(epochs * tokens / batch), batch, minutes * 60, seed)
    recited = [pair.reply for pair in examples.pairs if pair.recited]
    needed = _RECITALS * len(set(recited)) / len(examples.pairs)
    steps = math.ceil(max(needed, _EPOCHS) * tokens / batch)
    return Plan(max(steps, _FEWEST_STEPS), batch, minutes * 60, seed)


def fit(
    learner: Learner, examples: Examples, checking: list[Batch], plan: Plan, checkpoint: Checkpoint
) -> list[Check]:
    """Leaves the network with the weights that did best on `checking`."""
    network = learner.network
    standing, best = Standing(), network.get_weights()
    if saved := checkpoint.read():
        standing, current, best = saved
        for variable, value in zip(learner.variables, current, strict=True):
            variable.assign(value)
        log.info("Going on from step %d, where the last run stopped", standing.step)
    batches = _batches(examples, plan, np.random.default_rng([plan.seed, standing.step]))
    form = "{desc}: {percentage:3.0f}%|{bar}| {elapsed}, {remaining} left{postfix}"
    done = plan.share_done(standing)
    with tqdm(desc="Training", total=1, initial=done, bar_format=form, disable=None) as bar:
        while done < 1:
            loss = _stretch(learner, batches, plan, standing, bar)
            check = Check(standing.step, loss, learner.loss(checking))
            if all(check.checked < earlier.checked for earlier in standing.checks):
                best = network.get_weights()
            standing.checks.append(check)
            checkpoint.write(standing, [one.numpy() for one in learner.variables], best)
            done = plan.share_done(standing)
            bar.set_postfix_str(f"perplexity {math.exp(check.checked):.2f}")
            if bar.disable:
                left = standing.seconds * (1 - done) / done / 60
                message = "%.0f%%, step %d, %.1f min left, perplexity %.2f"
                log.info(message, 100 * done, standing.step, left, math.exp(check.checked))
    network.set_weights(best)
    return standing.checks


def _stretch(
    learner: Learner, batches: Iterator[Batch], plan: Plan, standing: Standing, bar: tqdm[Never]
) -> float:
    """Train until the next check is due, and give the mean loss."""
    losses: list[float] = []
    until = min(plan.share_done(standing) + 1 / _CHECKS, 1)
    before, began = standing.seconds, time.monotonic()
    while (done := plan.share_done(standing)) < until:
        rate = _RATE * min((standing.step + 1) / _WARM_UP_STEPS, (1 - done) / _COOLING, 1)
        losses.append(learner.learn(next(batches), rate))
        standing.step += 1
        standing.seconds = before + time.monotonic() - began
        bar.update(max(plan.share_done(standing) - bar.n - 1e-9, 0))
        if standing.seconds - before > _MOST_SECONDS_UNSAVED:
            break
    return float(np.mean(losses))


def _batches(examples: Examples, plan: Plan, random: np.random.Generator) -> Iterator[Batch]:
    while True:
        yield from examples.epoch(plan.batch_tokens, random)

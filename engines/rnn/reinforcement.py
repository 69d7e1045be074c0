"""Fine-tuning by self-play: REINFORCE, between steps on true replies that keep the grammar."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import keras
import numpy as np
import tensorflow as tf  # type: ignore[import-untyped, import-not-found, unused-ignore]
from msgspec import Struct
from tqdm import tqdm

from core.errors import SetupError
from engines.dialogues import Dialogue
from engines.encoder import Encoder
from engines.encoder.vectors import Floats
from engines.rnn.batches import Batch, Examples, padded
from engines.rnn.corpus import LONGEST_COMPOSED, Pair, split
from engines.rnn.design import KIND, SHARPNESS, VERSION, VOCABULARY, Design
from engines.rnn.export import export, restore
from engines.rnn.learner import BATCH, Learner
from engines.rnn.loading import read_design
from engines.rnn.meaning import meanings
from engines.rnn.network import Tensor
from engines.rnn.phrases import dull_replies
from engines.rnn.rewards import reward
from engines.rnn.selfplay import is_over
from engines.rnn.vocabulary import END, PAD, START, Vocabulary, source_of
from engines.trained.folder import TrainedModel, write_model

_OPENERS, _TRIES = 6, 5
_OWN_OPENERS = 3
"""Of the openers, those that the last round's talk ended on. Circles form late in a talk."""
_FEWEST_TURNS, _MOST_TURNS = 2, 4
_TEMPERATURE = 0.5
"""Beam search says what is likeliest, so that is where the dullness is to be looked for."""
_DULL_SAMPLE = 3
_ENDING_COST = 3
_SAME_MEANING = 0.75
"""A turn this near to any earlier one costs as much as an ending. By words alone, the network
learns to go round in circles of "Goodbye" and "bye"."""
_RATE = 0.0008
_TRUE_REPLIES = 40


class _Turn(Struct, frozen=True):
    """One turn of each of the dialogues that are played side by side."""

    batch: Batch
    rewards: Floats
    said: list[str]


class _Players:
    def __init__(
        self, model: TrainedModel, design: Design, encoder: Encoder | None, seed: int
    ) -> None:
        self.policy, self._judge = Learner(restore(model, design)), Learner(restore(model, design))
        self.vocabulary = Vocabulary(model.read(VOCABULARY))
        self.random = np.random.default_rng(seed)
        self._design, self._encoder = design, encoder
        self._sample = tf.function(self._sampled, input_signature=[BATCH])

    def play(self, openers: Sequence[Pair], length: int) -> Iterator[_Turn]:
        design, vocabulary = self._design, self.vocabulary
        talks = [[pair.context[-1]] for pair in openers for _ in range(_TRIES)]
        languages = np.repeat([design.language_id(one.language) for one in openers], _TRIES)
        languages, nobody = languages.astype(np.int32), np.zeros(len(talks), np.int32)
        vectors = [self._meanings(talks)]
        for _ in range(length):
            sources = self._sources(talks)
            batch = Batch(sources, vectors[-1], languages, nobody, sources)
            batch = batch._replace(reply=self._sample(batch).numpy())
            asked = np.array([len(vocabulary.heard(talk[-1])) + 1 for talk in talks], np.float32)
            for talk, tokens in zip(talks, batch.reply, strict=True):
                talk.append(vocabulary.decode(tokens))
            vectors.append(self._meanings(talks))
            likelihood, context_keys, reply_keys = self._judge.score(batch)
            own = np.einsum("ij,ij->i", vectors[-1], vectors[-3 if len(vectors) > 2 else -1])
            rewards = reward(
                self._dullness(talks, batch._replace(meaning=vectors[-1])),
                own,
                likelihood / np.count_nonzero(batch.reply, axis=1),
                SHARPNESS * np.einsum("ij,ij->i", context_keys, reply_keys) / asked,
            )
            nearest = np.einsum("tij,ij->ti", vectors[:-1], vectors[-1]).max(axis=0)
            rewards[(nearest > _SAME_MEANING) | np.array([*map(is_over, talks)])] -= _ENDING_COST
            yield _Turn(batch, rewards, [talk[-1] for talk in talks])

    def _sources(self, talks: Sequence[Sequence[str]]) -> Tensor:
        turns = ([self.vocabulary.heard(turn) for turn in talk] for talk in talks)
        return padded([source_of(one, self._design.switches) for one in turns])

    def _meanings(self, talks: Sequence[Sequence[str]]) -> Floats:
        texts, rows = np.unique([talk[-1] for talk in talks], return_inverse=True)
        return meanings(self._encoder, texts.tolist())[rows]

    def _dullness(self, talks: Sequence[Sequence[str]], batch: Batch) -> Floats:
        batch = batch._replace(source=self._sources([talk[-1:] for talk in talks]))
        dull = [dull_replies(self._design.languages[language]) for language in batch.language]
        scores = []
        for at in self.random.choice(len(dull[0]), _DULL_SAMPLE, replace=False):
            reply = padded([[*self.vocabulary.encode(phrases[at]), END] for phrases in dull])
            likelihood, _, _ = self._judge.score(batch._replace(reply=reply))
            scores.append(likelihood / np.count_nonzero(reply, axis=1))
        return np.asarray(np.mean(scores, axis=0))

    def _sampled(self, batch: Batch) -> Tensor:
        network, heard = self.policy.network, tf.not_equal(batch.source, PAD)
        memory, state, cue, _ = network.read(*batch[:4], heard)
        copying = tf.one_hot(batch.source, self._design.tokens)

        def step(tokens: Tensor, state: Tensor, over: Tensor) -> tuple[Tensor, Tensor, Tensor]:
            chances, copies, state = network.write(tokens[:, -1:], state, memory, cue, heard)
            logits = tf.math.log((chances + copies @ copying)[:, 0, END:]) / _TEMPERATURE
            token = tf.where(over, PAD, tf.random.categorical(logits, 1, tf.int32) + END)
            return tf.concat([tokens, token], 1), state, over | tf.equal(token, END)

        start = tf.fill(tf.shape(batch.source[:, :1]), START)
        tokens, _, _ = tf.while_loop(
            lambda tokens, state, over: ~tf.reduce_all(over),
            step,
            (start, state[:, None], tf.zeros_like(start, tf.bool)),
            tuple(tf.TensorShape([None] * rank) for rank in (2, 3, 2)),
            maximum_iterations=LONGEST_COMPOSED,
        )
        return tokens[:, 1:]


def reinforce(
    model: TrainedModel,
    dialogues: Sequence[Dialogue],
    encoder: Encoder | None,
    rounds: int,
    seed: int,
    out: Path,
) -> None:
    design = read_design(model)
    if not isinstance(design, Design):
        raise SetupError("--rl needs a model of --arch lstm")
    if design.has_meaning and encoder is None:
        raise SetupError(f"{model.folder} needs the sentence encoder, which could not be loaded")
    encoder = encoder if design.has_meaning else None
    keras.utils.set_random_seed(seed)
    players = _Players(model, design, encoder, seed)
    pairs, random = split(dialogues).pairs, players.random
    own: list[Pair] = []
    for done in tqdm(range(rounds), "Self-play", mininterval=0.1 if sys.stderr.isatty() else 30):
        rate = _RATE * min(2 * (1 - done / rounds), 1)
        length = _FEWEST_TURNS + (_MOST_TURNS - _FEWEST_TURNS + 1) * done // rounds
        chosen = [pairs[at] for at in random.integers(len(pairs), size=_OPENERS + _TRUE_REPLIES)]
        openers = [*chosen[: _OPENERS - len(own)], *own]
        turns = list(players.play(openers, length))
        endings = zip(openers[:_OWN_OPENERS], turns[-1].said[::_TRIES], strict=False)
        own = [Pair((said,), "", opener.language) for opener, said in endings]
        players.policy.reinforce(_joined([turn.batch for turn in turns]), rate, _advantages(turns))
        examples = Examples(chosen[_OPENERS:], design, players.vocabulary, encoder)
        players.policy.learn(examples.noisy(np.arange(len(examples.pairs)), random), rate)
    kept = {name: model.read(name) for name in model.manifest.files}
    write_model(out, KIND, VERSION, kept | export(players.policy.network))


def _advantages(turns: Sequence[_Turn]) -> Floats:
    """A turn's reward and half of what follows, against the other tries from the same opener."""
    returns = np.array([turn.rewards for turn in turns]).reshape(len(turns), -1, _TRIES)
    for at in reversed(range(len(turns) - 1)):
        returns[at] += returns[at + 1] / 2
    returns -= returns.mean(axis=-1, keepdims=True)
    return np.asarray(returns.ravel() / (returns.std() + 1e-6), np.float32)


def _joined(batches: Sequence[Batch]) -> Batch:
    return Batch(
        padded([row for one in batches for row in one.source]),
        np.concatenate([one.meaning for one in batches]),
        np.concatenate([one.language for one in batches]),
        np.concatenate([one.speaker for one in batches]),
        padded([row for one in batches for row in one.reply]),
    )

"""Train the word-index network, by squared error against the code of each next word."""

from collections.abc import Sequence
from pathlib import Path

import keras
import msgspec
import numpy as np
import tensorflow as tf  # type: ignore[import-untyped, import-not-found, unused-ignore]
from keras import layers, ops

from core.errors import SetupError
from engines.dialogues import Dialogue
from engines.rnn import jordan
from engines.rnn.checkpoint import Check
from engines.rnn.corpus import pairs_of
from engines.rnn.design import DESIGN, KIND, PLOT, VERSION, WRITER, JordanDesign
from engines.rnn.network import Tensor
from engines.rnn.plot import plot
from engines.trained.export import to_onnx
from engines.trained.folder import write_model

MOST_PAIRS = 100
_HIDDEN = 64
_ROUNDS, _ROUND_STEPS = 20, 300
_RATE = 0.01


class _Cell(layers.Layer):  # type: ignore[misc]
    state_size = 1

    def __init__(self, step: keras.Model) -> None:
        super().__init__()
        self.step = step

    def call(self, word: Tensor, states: list[Tensor]) -> tuple[Tensor, list[Tensor]]:
        output = self.step(ops.concatenate([word, states[0]], axis=-1))
        return output, [output]


def train_jordan(dialogues: Sequence[Dialogue], seed: int, out: Path) -> int:
    """Returns how many of the replies it has by heart."""
    pairs = [pair for dialogue in dialogues for pair in pairs_of(dialogue)]
    if len(pairs) > MOST_PAIRS:
        raise SetupError(
            f"--arch jordan is a demonstration that takes up to {MOST_PAIRS} replies, and these "
            f"sources have {len(pairs)}; leave the flag out"
        )
    keras.utils.set_random_seed(seed)
    spoken = [word for one in pairs for word in jordan.split(f"{one.context[-1]} {one.reply}")]
    words = tuple(dict.fromkeys([jordan.END, *spoken]))
    questions = [jordan.heard(pair.context[-1], words) for pair in pairs]
    replies = [[*map(words.index, jordan.split(pair.reply)), 0] for pair in pairs]
    longest = max(len(one) + len(other) for one, other in zip(questions, replies, strict=True))
    codes, answering = np.zeros((2, len(pairs), longest, 1), np.float32)
    for row, (question, reply) in enumerate(zip(questions, replies, strict=True)):
        stream = [jordan.code(index, len(words)) for index in (*question, *reply)]
        codes[row, : len(stream), 0] = stream
        answering[row, len(question) : len(stream)] = 1

    neurons = keras.Input((2,), name="neurons")
    hidden = layers.Dense(_HIDDEN, "tanh")
    step = keras.Model(
        [neurons], layers.Dense(1, "sigmoid", kernel_initializer="zeros")(hidden(neurons))
    )
    # Neighbouring codes stand for unrelated words, so each unit starts as a step between two.
    steepness = np.full(_HIDDEN, 2 * len(words))
    feedback = hidden.get_weights()[0][1]
    hidden.set_weights([np.stack([steepness, feedback]), -steepness * np.linspace(0, 1, _HIDDEN)])
    network = keras.Sequential([layers.RNN(_Cell(step), return_sequences=True)])
    rate = keras.optimizers.schedules.CosineDecay(_RATE, _ROUNDS * _ROUND_STEPS)
    optimizer = keras.optimizers.Adam(rate, global_clipnorm=1)
    network.compile(optimizer, "mse", steps_per_execution=_ROUND_STEPS, jit_compile=False)
    batch = codes[:, :-1], codes[:, 1:], answering[:, 1:, 0]
    batches = tf.data.Dataset.from_tensors(batch).repeat(_ROUND_STEPS)

    checks: list[Check] = []
    known = 0
    while known < len(pairs) and len(checks) < _ROUNDS:
        loss = network.fit(batches, shuffle=False, verbose=0).history["loss"][0]
        checks.append(Check((len(checks) + 1) * _ROUND_STEPS, loss, loss))
        misses = np.abs(network(batch[0]).numpy() - batch[1]) * answering[:, 1:]
        known = int((misses.max(axis=(1, 2)) < 0.5 / len(words)).sum())
    files = {DESIGN: msgspec.json.encode(JordanDesign(words)), PLOT: plot(checks)}
    write_model(out, KIND, VERSION, files | {WRITER: to_onnx(step)})
    return known

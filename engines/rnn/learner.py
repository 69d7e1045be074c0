"""Gradient steps on a network."""

from collections.abc import Iterable
from typing import Any

import keras
import numpy as np
import tensorflow as tf  # type: ignore[import-untyped, import-not-found, unused-ignore]
from keras import ops

from engines.encoder import WIDTH
from engines.encoder.vectors import Floats
from engines.rnn.batches import Batch
from engines.rnn.design import SHARPNESS
from engines.rnn.network import Network, Tensor
from engines.rnn.vocabulary import PAD

_MATCHER_WEIGHT = 0.2

_TABLE, _COLUMN = tf.TensorSpec((None, None), tf.int32), tf.TensorSpec((None,), tf.int32)
_WEIGHTS, _SCALAR = tf.TensorSpec((None,)), tf.TensorSpec(())
BATCH = Batch(
    _TABLE, tf.TensorSpec((None, WIDTH)), _COLUMN, _COLUMN, _TABLE, tf.TensorSpec((), tf.int32)
)


class Learner:
    def __init__(self, network: Network) -> None:
        self.network = network
        # Muon evens out the directions of a matrix's update, so rare replies are learned too.
        self.optimizer = keras.optimizers.Muon(
            adam_beta_2=0.98,
            momentum=0.9,
            weight_decay=0.05,
            global_clipnorm=1.0,
            ns_steps=4,
            adam_lr_ratio=2,
        )
        self.optimizer.build(network.trainable_weights)
        self._learn = tf.function(self._step, input_signature=[BATCH, _WEIGHTS, _SCALAR])
        self._score = tf.function(lambda batch: network(*batch), input_signature=[BATCH])

    def learn(self, batch: Batch, rate: float) -> float:
        """Make true replies likelier. Returns the loss per token."""
        self.optimizer.learning_rate = rate
        return float(self._learn(batch, np.ones(len(batch.reply), np.float32), _MATCHER_WEIGHT))

    def reinforce(self, batch: Batch, rate: float, advantages: Floats) -> None:
        """Make the network's own replies more or less likely. The matcher learns nothing."""
        self.optimizer.learning_rate = rate
        self._learn(batch, advantages, 0.0)

    def score(self, batch: Batch) -> tuple[Floats, Floats, Floats]:
        """Each reply's log probability, and the keys of its context and of itself."""
        chances, context_keys, reply_keys = self._score(batch)
        return chances.numpy().sum(axis=1), context_keys.numpy(), reply_keys.numpy()

    def loss(self, batches: Iterable[Batch]) -> float:
        sums = [(self.score(one)[0].sum(), np.count_nonzero(one.reply)) for one in batches]
        total, tokens = np.sum(sums, axis=0)
        return float(-total / tokens)

    @property
    def variables(self) -> list[Any]:
        """All that must be kept to go on later."""
        return [*self.network.weights, *self.optimizer.variables]

    def _step(self, batch: Batch, weights: Tensor, matching: Tensor) -> Tensor:
        with tf.GradientTape() as tape:
            chances, context_keys, reply_keys = self.network(*batch, training=True)
            tokens = ops.sum(ops.cast(ops.not_equal(batch.reply[:, : batch.span], PAD), "float32"))
            loss = -ops.sum(chances * weights[:, None]) / tokens
            total = loss + matching * _mismatch(context_keys, reply_keys)
        variables = self.network.trainable_weights
        gradients = [tf.convert_to_tensor(one) for one in tape.gradient(total, variables)]
        self.optimizer.apply(gradients, variables)
        return loss


def _mismatch(context_keys: Tensor, reply_keys: Tensor) -> Tensor:
    """The loss of telling each reply's context from the others in the batch: -log p(M|R)."""
    logits = SHARPNESS * ops.matmul(reply_keys, ops.transpose(context_keys))
    own = ops.arange(ops.shape(logits)[0])
    return ops.mean(ops.sparse_categorical_crossentropy(own, logits, from_logits=True))
